#pragma once

#include "app/confirmation.hpp"
#include "app/solver_job.hpp"
#include "app/view.hpp"

namespace mines::app {

bool is_backup(const std::filesystem::path& file);

// Chooses a file to open or write.
class FileChooser {
public:
    using Path = std::filesystem::path;

    // It starts in the latest of `recent_folders`, and adds to them.
    FileChooser(const Services& services, std::array<std::string, 3>& recent_folders)
        : services_(services), recent_folders_(recent_folders), lister_(services) {}

    void open(FileTask task);
    // Takes the actions that are about files. Returns the file, once one is chosen.
    std::optional<Path> perform(const Action& action, Stamp stamp);
    void update();

    FileTask task() const { return task_; }
    // Where the platform has downloads: the place to write the file that is named.
    Path download_path() const;
    bool is_busy() const { return lister_.is_running(); }
    FilesView view() const;

private:
    void enter(const Path& folder);
    void set_name(std::string name);
    std::optional<Path> pick(int index, Stamp stamp);
    std::optional<Path> submit(Stamp stamp);
    void remember(const Path& folder);
    std::vector<FilePlace> places() const;

    const Services& services_;
    std::array<std::string, 3>& recent_folders_;
    FileTask task_ = FileTask::Open;
    Path folder_;
    SolverJob<std::vector<FileEntry>> lister_;
    std::vector<FileEntry> entries_;
    std::string name_;
    unsigned name_version_ = 0;
    Path to_replace_;  // The existing file that the player has been warned about.
    Confirmation replacing_;
};

}  // namespace mines::app
