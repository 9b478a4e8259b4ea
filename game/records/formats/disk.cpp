#include "records/formats/disk.hpp"

#include "engine/system/files.hpp"
#include "records/formats/limits.hpp"
#include "rules/error.hpp"

namespace mines {

std::string read_bytes(const std::filesystem::path& path) {
    try {
        return engine::read_file(path, formats::max_file_bytes);
    } catch (const std::system_error& failure) {
        if (failure.code() == std::errc::file_too_large)
            throw Error("the file is over the limit of {0} MiB", formats::max_file_mebibytes);
        // TRANSLATORS: {0} is a cause, such as "the disk is full".
        throw Error("cannot read the file: {0}", cause_of(failure.code()));
    }
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
    try {
        engine::replace_file(path, bytes);
    } catch (const std::system_error& failure) {
        // TRANSLATORS: {0} is a cause, such as "the disk is full".
        throw Error("cannot write the file: {0}", cause_of(failure.code()));
    }
}

Message cause_of(std::error_code failure) {
    using std::errc;
    if (failure == errc::no_such_file_or_directory) return Message("no such file or directory");
    if (failure == errc::is_a_directory) return Message("this is a folder, not a file");
    if (failure == errc::not_a_directory) return Message("part of the path is a file, not a folder");
    if (failure == errc::not_supported) return Message("this is not an ordinary file");
    if (failure == errc::device_or_resource_busy) return Message("the game keeps its own records in it");
    if (failure == errc::permission_denied) return Message("permission denied");
    if (failure == errc::read_only_file_system) return Message("the disk or the file is read-only");
    if (failure == errc::no_space_on_device) return Message("the disk is full");
    // TRANSLATORS: {0} is the operating system's own wording, often in English.
    return Message("the system says \"{0}\"", failure.message());
}

}  // namespace mines
