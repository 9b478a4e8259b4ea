#include "records/database/store/claim.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace mines::store {
namespace {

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

Claim::~Claim() {
    if (descriptor_ >= 0) close(descriptor_);
}

bool Claim::take(std::int64_t slot) {
    const std::scoped_lock guard(mutex_);
    if (slot == held_) return true;
    if (descriptor_ < 0) descriptor_ = open(folder_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor_ < 0) return false;

    // A folder takes only shared byte locks, so looking for one and setting ours must be made one step.
    flock(descriptor_, LOCK_EX);
    ByteLock other = lock_at(slot, F_WRLCK);
    ByteLock ours = lock_at(slot, F_RDLCK);
    const bool taken = fcntl(descriptor_, F_OFD_GETLK, &other) == 0 && other.l_type == F_UNLCK &&
                       fcntl(descriptor_, F_OFD_SETLK, &ours) == 0;
    flock(descriptor_, LOCK_UN);
    if (taken) held_ = slot;
    return taken;
}

}  // namespace mines::store
