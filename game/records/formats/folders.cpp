#include <set>

#include "engine/system/files.hpp"
#include "records/formats/files.hpp"

namespace mines {

std::vector<std::filesystem::path> files_under(const std::filesystem::path& path,
                                               const std::stop_token& stop) {
    namespace fs = std::filesystem;
    std::error_code told_by_reading;
    if (path == "-" || !fs::is_directory(path, told_by_reading)) return {path};

    std::vector<fs::path> files;
    std::set<fs::path> searched;
    // Taken in sorted order, so that of two ways into a folder the same one always wins.
    std::set<fs::path> waiting{path};
    while (!waiting.empty() && !stop.stop_requested()) {
        const fs::path folder = std::move(waiting.extract(waiting.begin()).value());
        std::error_code failure;
        const fs::path real = fs::canonical(folder, failure);
        if (!failure && !searched.insert(real).second) continue;
        for (fs::directory_iterator entry(folder, failure), end;
             !failure && entry != end && !stop.stop_requested(); entry.increment(failure)) {
            // macOS leaves a "._" twin of each file on other systems' disks.
            if (engine::utf8_of(entry->path().filename()).starts_with("._")) continue;
            if (entry->is_directory(told_by_reading)) {
                waiting.insert(entry->path());
            } else if (is_replay_file(entry->path())) {
                files.push_back(entry->path());
            }
        }
        if (failure) files.push_back(folder);
    }
    std::sort(files.begin(), files.end());
    return files;
}

}  // namespace mines
