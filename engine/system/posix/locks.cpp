#include "engine/system/locks.hpp"

#include <sys/file.h>

#include <cerrno>

#include "engine/system/posix/descriptor.hpp"

namespace engine {
namespace {

// Both kinds of lock belong to the descriptor and not to the process, so closing another leaves them alone.
struct OpenFolder : Lock {
    explicit OpenFolder(const std::filesystem::path& folder) : descriptor(folder, O_DIRECTORY) {}

    Descriptor descriptor;
};

using ByteLock = struct flock;

ByteLock lock_at(std::int64_t offset, short type) {
    ByteLock lock{};
    lock.l_type = type;
    lock.l_whence = SEEK_SET;
    lock.l_start = offset;
    lock.l_len = 1;
    return lock;
}

}  // namespace

// A slot is the folder's byte at that offset. A folder takes only shared byte locks, so ours is set before
// looking for another: of two that try at once, both may fail, but never both succeed.
std::unique_ptr<Lock> try_lock_slot(const std::filesystem::path& folder, std::int64_t slot) {
    auto lock = std::make_unique<OpenFolder>(folder);
    ByteLock ours = lock_at(slot, F_RDLCK);
    ByteLock other = lock_at(slot, F_WRLCK);
    if (fcntl(lock->descriptor.number, F_OFD_SETLK, &ours) != 0 ||
        fcntl(lock->descriptor.number, F_OFD_GETLK, &other) != 0 || other.l_type != F_UNLCK)
        return nullptr;
    return lock;
}

std::unique_ptr<Lock> lock_folder(const std::filesystem::path& folder, Sharing sharing) {
    auto lock = std::make_unique<OpenFolder>(folder);
    while (flock(lock->descriptor.number, sharing == Sharing::Shared ? LOCK_SH : LOCK_EX) != 0)
        if (errno != EINTR) return nullptr;
    return lock;
}

}  // namespace engine
