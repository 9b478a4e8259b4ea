#pragma once

#include "ui/panels/file_panel.hpp"
#include "ui/panels/settings_panel.hpp"
#include "ui/panels/statistics_panel.hpp"

namespace mines::ui {

// Who gets the arrow keys, Space and Enter.
enum class Focus : std::uint8_t { Board, Panel, Debug };

// Shares the window out among the bars and panels and draws them. None ever lies over the board.
class Dock {
public:
    struct DebugSubject {
        engine::Loop& loop;
        Pointer cell;
        std::string_view renderer;
    };

    // Returns the room left for the board.
    Rect draw(Look& look, Workspace& work, engine::Size window, const DebugSubject& debug, Stamp now);

    Focus focus() const { return focus_; }
    void set_focus(Focus focus);
    void cycle_focus(const Workspace& work);
    bool is_busy(const Workspace& work) const;

private:
    void notice_opening(const Workspace& work);
    void draw_panel(Look& look, Workspace& work);
    // Returns whether the panel was closed.
    template <class Draw>
    bool draw_sheet(Look& look, Focus which, std::string_view title, Rect area, Draw draw_body);

    SettingsPanel settings_;
    StatisticsPanel statistics_;
    FilePanel files_;
    Panel shown_ = Panel::None;
    FileTask shown_task_ = FileTask::Open;
    Focus focus_ = Focus::Board;
    bool focus_is_new_ = false;
    bool shows_debug_ = false;
    bool debug_was_open_ = false;
};

}  // namespace mines::ui
