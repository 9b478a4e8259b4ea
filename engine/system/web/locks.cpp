#include "engine/system/locks.hpp"

#include "engine/system/web/page.hpp"

namespace engine {
namespace {

class SlotLock : public Lock {
public:
    explicit SlotLock(std::int64_t slot) : slot_(slot) {}
    ~SlotLock() override { page_unlock_slot(slot_); }

private:
    std::int64_t slot_;
};

}  // namespace

std::unique_ptr<Lock> try_lock_slot(const std::filesystem::path&, std::int64_t slot) {
    return page_lock_slot(slot) ? std::make_unique<SlotLock>(slot) : nullptr;
}

// The data workers' jobs already have the folder to themselves.
std::unique_ptr<Lock> lock_folder(const std::filesystem::path&, Sharing) { return std::make_unique<Lock>(); }

}  // namespace engine
