#include "records/formats/disk.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>
#include <memory>

#include "records/formats/limits.hpp"
#include "records/formats/text.hpp"
#include "rules/error.hpp"
#include "rules/random.hpp"

namespace mines::formats {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

void check_system_call(bool succeeded) {
    if (!succeeded) throw std::system_error(errno, std::generic_category());
}

// Pipes and devices could block for ever, and must not be replaced.
void check_ordinary(const fs::file_status& status) {
    if (fs::is_directory(status)) throw Error("this is a folder, not a file");
    if (fs::exists(status) && !fs::is_regular_file(status)) throw Error("this is not an ordinary file");
}

std::string read_whole(const fs::path& path) {
    check_ordinary(fs::status(path));
    const std::uintmax_t size = fs::file_size(path);
    if (size > max_file_bytes)
        throw Error(fmt::format("the file is over the limit of {} MiB", max_file_mebibytes));
    const OpenFile file(std::fopen(path.c_str(), "rbe"));
    check_system_call(file != nullptr);
    std::string bytes(size, '\0');
    bytes.resize(std::fread(bytes.data(), 1, size, file.get()));
    check_system_call(std::ferror(file.get()) == 0);
    return bytes;
}

// Writes a draft beside the file, and renames it only once it is safely on the disk.
void replace_whole(const fs::path& path, std::string_view bytes) {
    const fs::path target = fs::weakly_canonical(fs::absolute(path));  // A link keeps pointing at the file.
    const fs::file_status old = fs::status(target);
    check_ordinary(old);
    if (fs::exists(old)) check_system_call(access(target.c_str(), W_OK) == 0);

    const fs::path draft = target.parent_path() / fmt::format(".minesweeper-{:x}", fresh_seed());
    const OpenFile file(std::fopen(draft.c_str(), "wbxe"));
    check_system_call(file != nullptr);
    try {
        std::error_code no_permissions_here;  // As on FAT.
        if (fs::exists(old)) fs::permissions(draft, old.permissions(), no_permissions_here);
        check_system_call(std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                          std::fflush(file.get()) == 0 && fsync(fileno(file.get())) == 0);
        fs::rename(draft, target);
    } catch (const std::system_error&) {
        std::remove(draft.c_str());
        throw;
    }
}

}  // namespace
}  // namespace mines::formats

namespace mines {

std::string read_bytes(const std::filesystem::path& path) {
    try {
        return formats::read_whole(path);
    } catch (const std::system_error& failure) {
        throw Error("cannot read the file: " + formats::lower_case(failure.code().message()));
    }
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
    try {
        formats::replace_whole(path, bytes);
    } catch (const std::system_error& failure) {
        throw Error("cannot write the file: " + formats::lower_case(failure.code().message()));
    }
}

}  // namespace mines
