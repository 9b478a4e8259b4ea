// Windows cannot lock a folder's bytes, so these are kernel objects that are named after the folder.
#include "engine/system/locks.hpp"

#include <optional>
#include <vector>

#include "engine/system/windows/win32.hpp"

namespace engine {
namespace {

// The same by any path to the folder, and in any of the user's sessions.
std::optional<std::wstring> object_name_of(const std::filesystem::path& folder) {
    const win32::Handle handle = win32::open(folder, 0);
    BY_HANDLE_FILE_INFORMATION facts{};
    if (!handle || !GetFileInformationByHandle(handle.get(), &facts) ||
        (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) == 0)
        return std::nullopt;
    std::wstring name = L"Global\\folder-lock";
    for (const DWORD part : {facts.dwVolumeSerialNumber, facts.nFileIndexHigh, facts.nFileIndexLow})
        name += L'-' + std::to_wstring(part);
    return name;
}

// A slot is held for as long as an object of its name exists.
struct HeldSlot : Lock {
    win32::Handle object;
};

// A folder has several seats, each a mutex. Sharing takes any one, and excluding takes them all. Unlike a
// semaphore, a mutex is given up when its owner is killed; but only the thread that took it can release it.
struct HeldSeats : Lock {
    static constexpr DWORD count = 16;

    ~HeldSeats() override {
        for (const HANDLE seat : taken) ReleaseMutex(seat);
    }

    std::vector<win32::Handle> all;
    std::vector<HANDLE> taken;
};

}  // namespace

std::unique_ptr<Lock> try_lock_slot(const std::filesystem::path& folder, std::int64_t slot) {
    std::optional<std::wstring> name = object_name_of(folder);
    if (!name) return nullptr;
    *name += L"-slot-" + std::to_wstring(slot);
    auto lock = std::make_unique<HeldSlot>();
    lock->object.reset(CreateEventW(nullptr, FALSE, FALSE, name->c_str()));
    if (!lock->object || GetLastError() == ERROR_ALREADY_EXISTS) return nullptr;
    return lock;
}

std::unique_ptr<Lock> lock_folder(const std::filesystem::path& folder, Sharing sharing) {
    const std::optional<std::wstring> name = object_name_of(folder);
    if (!name) return nullptr;
    auto lock = std::make_unique<HeldSeats>();
    std::vector<HANDLE> seats;
    for (DWORD seat = 0; seat < HeldSeats::count; ++seat) {
        seats.push_back(CreateMutexW(nullptr, FALSE, (*name + L"-seat-" + std::to_wstring(seat)).c_str()));
        lock->all.emplace_back(seats.back());
    }
    const bool takes_all = sharing == Sharing::Exclusive;
    const DWORD result = WaitForMultipleObjects(HeldSeats::count, seats.data(), takes_all, INFINITE);
    if (result == WAIT_FAILED) return nullptr;
    const DWORD seat = result - (result >= WAIT_ABANDONED_0 ? WAIT_ABANDONED_0 : WAIT_OBJECT_0);
    lock->taken = takes_all ? seats : std::vector{seats[seat]};
    return lock;
}

}  // namespace engine
