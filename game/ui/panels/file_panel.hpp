#pragma once

#include "ui/look/look.hpp"
#include "ui/workspace.hpp"

namespace mines::ui {

std::string_view title_of(FileTask task);

// Chooses a file to open or write, with the mouse or the keyboard alone.
class FilePanel {
public:
    void open(const Workspace& work);
    void draw(Look& look, Workspace& work);
    bool is_busy() const { return lister_.is_running(); }

private:
    struct Entry {
        bool is_file;
        std::string name;
    };

    static std::vector<Entry> entries_of(const std::filesystem::path& folder, FileTask task);
    void enter(std::filesystem::path folder);
    void set_name(const std::string& name);
    void draw_entries(Look& look, Workspace& work);
    void draw_formats(Look& look);
    std::filesystem::path chosen_path() const;
    void confirm(Workspace& work);

    FileTask task_ = FileTask::Open;
    int frames_shown_ = 0;
    std::filesystem::path folder_;
    engine::Job<std::vector<Entry>> lister_;
    std::vector<Entry> entries_;
    std::array<char, 1024> name_{};
    std::filesystem::path to_replace_;  // The existing file that the player has been warned about.
};

}  // namespace mines::ui
