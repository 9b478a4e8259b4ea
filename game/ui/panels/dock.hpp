#pragma once

#include "ui/panels/debug_overlay.hpp"
#include "ui/panels/file_panel.hpp"
#include "ui/panels/menus.hpp"
#include "ui/panels/review_panel.hpp"
#include "ui/panels/settings_panel.hpp"
#include "ui/panels/statistics_panel.hpp"

namespace mines::ui {

// Who gets the arrow keys, Space and Enter.
enum class Focus : std::uint8_t { Board, Panel, Debug };

// Shares the window out among the bars and panels and draws them. None ever lies over the board.
class Dock {
public:
    struct Outcome {
        Rect board;  // The room left for it.
        Request request;
        LoopRequest loop_request = LoopRequest::None;
    };

    Outcome draw(Look& look, const View& view, engine::Size window, const WindowFacts& facts);

    void open(Menu menu) { menu_to_open_ = menu; }
    // What a key opens takes the keyboard.
    void note_input(bool is_key) { is_keyboard_in_use_ = is_key; }
    bool shows_debug() const { return shows_debug_; }
    Focus focus() const { return focus_; }
    void set_focus(Focus focus);
    void cycle_focus();

private:
    // The widths of the columns on either side of the board.
    struct Columns {
        int debug = 0;
        int panel = 0;
    };

    static Columns columns_for(const Look& look, const View& view, Panel panel, int width);
    void follow_focus(Panel panel);
    Request draw_panel(Look& look, const View& view);
    template <class Draw>
    Request draw_sheet(Look& look, Focus which, std::string_view title, Rect area, Draw draw_body);

    SettingsPanel settings_;
    StatisticsPanel statistics_;
    ReviewPanel review_;
    FilePanel files_;
    Panel shown_ = Panel::None;
    Menu menu_to_open_ = Menu::None;
    Focus focus_ = Focus::Board;
    bool focus_is_new_ = false;
    bool is_keyboard_in_use_ = false;
    bool shows_debug_ = false;
    bool debug_was_open_ = false;
};

}  // namespace mines::ui
