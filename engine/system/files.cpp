#include "engine/system/files.hpp"

#include <algorithm>
#include <cerrno>
#include <memory>
#include <mutex>
#include <random>
#include <set>

namespace engine {
namespace {

namespace fs = std::filesystem;

struct Reservations {
    std::mutex mutex;
    std::multiset<fs::path> files;
};

Reservations& reservations() {
    static Reservations all;
    return all;
}

fs::path without_links(const fs::path& path) {
    std::error_code unreachable;
    const fs::path resolved = fs::weakly_canonical(fs::absolute(path, unreachable), unreachable);
    return unreachable ? path : resolved;
}

[[noreturn]] void refuse(std::errc cause) { throw std::system_error(std::make_error_code(cause)); }

void check(bool has_worked) {
    if (!has_worked) refuse(errno != 0 ? static_cast<std::errc>(errno) : std::errc::io_error);
}

// C's files, since C++'s streams would add 35 kB to the browser's download.
using OpenFile = std::unique_ptr<std::FILE, decltype([](std::FILE* file) { std::fclose(file); })>;

// Pipes and devices could block for ever, and must not be replaced.
void check_ordinary(const fs::path& file) {
    const fs::file_status status = fs::status(file);
    if (fs::is_directory(status)) refuse(std::errc::is_a_directory);
    if (fs::exists(status) && !fs::is_regular_file(status)) refuse(std::errc::not_supported);
    if (is_reserved(file)) refuse(std::errc::device_or_resource_busy);
}

void write_whole(const fs::path& file, std::string_view bytes) {
    errno = 0;
    OpenFile open(open_file(file, Access::Write));
    check(open != nullptr);
    check(bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, open.get()) == 1);
    check(std::fclose(open.release()) == 0);
}

}  // namespace

fs::path path_of(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

std::string utf8_of(const fs::path& path) {
    const std::u8string utf8 = path.u8string();
    return {utf8.begin(), utf8.end()};
}

std::string read_file(const fs::path& file, std::uintmax_t max_bytes) {
    check_ordinary(file);
    const std::uintmax_t size = fs::file_size(file);
    if (size > max_bytes) refuse(std::errc::file_too_large);
    errno = 0;
    const OpenFile open(open_file(file, Access::Read));
    check(open != nullptr);
    std::string bytes(static_cast<std::size_t>(size), '\0');
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), open.get()));
    check(std::ferror(open.get()) == 0);
    return bytes;
}

void replace_file(const fs::path& file, std::string_view bytes) {
    replace_file_with(file, [&](const fs::path& draft) { write_whole(draft, bytes); });
}

void replace_file_with(const fs::path& file, const std::function<void(const fs::path& draft)>& fill) {
    const fs::path target = without_links(file);
    check_ordinary(target);
    if (is_write_protected(target)) refuse(std::errc::permission_denied);

    std::random_device random;
    const fs::path draft =
        target.parent_path() / (".draft-" + std::to_string(random()) + std::to_string(random()));
    std::error_code ignored;
    try {
        write_whole(draft, {});
        // FAT has no permissions to copy.
        if (fs::exists(target)) fs::permissions(draft, fs::status(target).permissions(), ignored);
        fill(draft);
        flush_to_disk(draft);
        fs::rename(draft, target);
    } catch (...) {
        fs::remove(draft, ignored);
        throw;
    }
    flush_to_disk(target.parent_path());
}

ReservedFiles::ReservedFiles(std::vector<fs::path> files) : files_(std::move(files)) {
    const std::scoped_lock lock(reservations().mutex);
    reservations().files.insert(files_.begin(), files_.end());
}

ReservedFiles::~ReservedFiles() {
    const std::scoped_lock lock(reservations().mutex);
    for (const fs::path& file : files_) reservations().files.erase(reservations().files.find(file));
}

bool is_reserved(const fs::path& file) {
    const std::scoped_lock lock(reservations().mutex);
    return std::ranges::any_of(reservations().files, [&](const fs::path& reserved) {
        std::error_code missing;
        return fs::equivalent(file, reserved, missing) ||
               (!fs::exists(file, missing) && without_links(file) == without_links(reserved));
    });
}

}  // namespace engine
