#pragma once

#include "ui/panels/panel.hpp"

namespace mines::ui {

// Chooses a file to open or write, with the mouse or the keyboard alone.
class FilePanel {
public:
    Request draw(Look& look, const app::FilesView& files);

private:
    Request draw_name(Look& look, const app::FilesView& files);

    std::array<char, 1024> name_{};
    std::optional<unsigned> name_version_;
    int frames_until_focus_ = 0;
};

}  // namespace mines::ui
