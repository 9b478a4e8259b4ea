#pragma once

#include "ui/panels/debug_overlay.hpp"
#include "ui/panels/editor_strip.hpp"
#include "ui/panels/file_panel.hpp"
#include "ui/panels/floor_plan.hpp"
#include "ui/panels/menus.hpp"
#include "ui/panels/review_panel.hpp"
#include "ui/panels/settings_panel.hpp"
#include "ui/panels/statistics_panel.hpp"

namespace mines::ui {

// Who gets the arrow keys, Space and Enter.
enum class Focus : std::uint8_t { Board, Panel, Debug };

// Draws the bars and panels where the floor plan puts them. None ever lies over the board.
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
    Request draw_strips(Look& look, const View& view, const FloorPlan& plan);
    void make_way_for_proof(const View& view, Request& request);
    void follow_focus(Panel panel);
    Request draw_panel(Look& look, const View& view);
    template <class Draw>
    Request draw_sheet(Look& look, Focus which, std::string_view title, Rect area, Draw draw_body);

    FloorPlanner planner_;
    EditorStrip editor_;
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
    bool awaits_proof_ = false;
};

}  // namespace mines::ui
