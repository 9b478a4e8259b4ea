#include "ui/panels/dock.hpp"

#include "ui/look/widgets.hpp"
#include "ui/look/wording.hpp"
#include "ui/panels/banner_strip.hpp"
#include "ui/panels/debug_overlay.hpp"
#include "ui/panels/guides.hpp"
#include "ui/panels/replay_controls.hpp"
#include "ui/panels/top_bar.hpp"

namespace mines::ui {
namespace {

struct PanelInfo {
    std::string_view title;
    int width;
};

constexpr std::array<PanelInfo, 8> panel_infos{{
    {"", 0},
    {"Settings", 352},
    {"Keys", 424},
    {"Statistics", 540},
    {"Practice", 352},
    {"Review", 270},
    {"How to play", 384},
    {"", 420},
}};

constexpr int debug_width = 260;
constexpr int title_height = 44;
constexpr int least_board_width = 200;
constexpr int least_banner_width = 340;

Rect cut_top(Rect& room, int height) {
    const Rect cut{room.x, room.y, room.width, height};
    room = Rect::between(room.x, cut.bottom(), room.right(), room.bottom());
    return cut;
}

Rect cut_bottom(Rect& room, int height) {
    room.height -= height;
    return {room.x, room.bottom(), room.width, height};
}

void draw_database_problem(Look& look, const std::string& problem, Rect& room) {
    const int width = room.width - look.px(24);
    const Rect area = cut_bottom(room, look.measure(Font::Small, problem, width).height + look.px(12));
    begin_strip("Problem", area);
    fill_rect(canvas(), area, engine::mix(look.theme().surface, look.theme().warning, 0.2));
    look.write(canvas(), Font::Small, area.corner() + Point{1.0 * look.px(12), 1.0 * look.px(6)},
               look.theme().text, problem, width);
    ImGui::End();
}

}  // namespace

Rect Dock::draw(Look& look, Workspace& work, engine::Size window, const DebugSubject& debug, Stamp now) {
    Rect room{0, 0, window.width, window.height};
    draw_top_bar(look, work, cut_top(room, look.px(top_bar_height)), now);
    if (const auto problem = work.database.problem()) draw_database_problem(look, *problem, room);
    // In a small window, whichever of a panel and the debug overlay came last is shown.
    const auto spare_beside = [&](Panel panel) {
        return room.width - look.px(panel_infos[static_cast<int>(panel)].width + least_board_width);
    };
    const bool debug_is_new = !std::exchange(debug_was_open_, work.debug.is_open) && work.debug.is_open;
    if (debug_is_new && spare_beside(work.panel) < look.px(debug_width)) work.panel = Panel::None;
    notice_opening(work);

    const PanelInfo& info = panel_infos[static_cast<int>(shown_)];
    const int spare = spare_beside(shown_);
    const int right = spare >= 0 ? look.px(info.width) : room.width;
    shows_debug_ = work.debug.is_open && spare >= look.px(debug_width);
    const int left = shows_debug_ ? look.px(debug_width) : 0;
    if ((focus_ == Focus::Panel && shown_ == Panel::None) || (focus_ == Focus::Debug && !shows_debug_))
        set_focus(Focus::Board);
    if (focus_ == Focus::Board && std::exchange(focus_is_new_, false)) ImGui::SetWindowFocus(nullptr);

    // Strips run the whole width of the window if the board's column is too narrow for them.
    Rect column = Rect::between(left, room.y, room.right() - right, room.bottom());
    Rect& strips = column.width >= look.px(least_banner_width) ? column : room;
    Banner words = work.banner();
    // Above a panel, a blank strip would look like a gap.
    if (&strips == &room && words.headline.empty() && words.text.empty())
        words.text = board_text(work.stage.activity().dashboard(now).spec);
    const BannerStrip banner(look, std::move(words), strips);
    cut_top(strips, banner.area().height);
    const std::optional<Command> clicked = banner.draw(look);
    if (auto* const viewer = work.stage.visit<ReplayViewer>())
        draw_timeline(look, *viewer, cut_bottom(strips, look.px(timeline_height)));

    if (shown_ != Panel::None) {
        const std::string_view title = shown_ == Panel::Files ? title_of(shown_task_) : info.title;
        const Rect area{room.right() - right, room.y, right, room.height};
        if (draw_sheet(look, Focus::Panel, title, area, [&] { draw_panel(look, work); }))
            work.panel = Panel::None;
    }
    if (shows_debug_) {
        const auto body = [&] { draw_debug_overlay(look, work, debug.loop, debug.cell, debug.renderer); };
        if (draw_sheet(look, Focus::Debug, "Debug", {0, room.y, left, room.height}, body))
            work.perform(Command::Debug);
    }
    if (clicked) work.perform(*clicked);
    return column.within(room);
}

void Dock::notice_opening(const Workspace& work) {
    if (work.panel == shown_ && work.file_task == shown_task_) return;
    shown_ = work.panel;
    shown_task_ = work.file_task;
    if (shown_ == Panel::Statistics) statistics_.open(work);
    if (shown_ == Panel::Files) files_.open(work);
    // A replay has its own use for the arrow keys.
    if (focus_ == Focus::Panel || shown_ == Panel::Files)
        set_focus(shown_ == Panel::Review ? Focus::Board : Focus::Panel);
}

template <class Draw>
bool Dock::draw_sheet(Look& look, Focus which, std::string_view title, Rect area, Draw draw_body) {
    const Theme& theme = look.theme();
    const std::string name(title);
    const Rect head = cut_top(area, look.px(title_height));
    begin_strip((name + " title").c_str(), head);
    fill_rect(canvas(), head, theme.surface);
    const double text_top = head.centre().y - look.font_size(Font::Strong) / 2;
    look.write(canvas(), Font::Strong, {1.0 * head.x + look.px(16), text_top}, theme.text, title);
    fill_rect(canvas(), {head.x, head.bottom() - 1, head.width, 1},
              focus_ == which ? theme.accent : theme.line);
    const int side = look.px(28);
    move_to(head.right() - side - look.px(10), head.y + (head.height - side) / 2);
    const bool closed = icon_button(look, Shape::Cross, "Close " + name, side);
    ImGui::End();

    begin_area(name.c_str(), area);
    if (focus_ == which && std::exchange(focus_is_new_, false)) imgui_adapter::focus_current_window();
    draw_body();
    ImGui::End();
    const int edge = which == Focus::Debug ? head.right() : head.x - 1;
    fill_rect(*ImGui::GetBackgroundDrawList(), {edge, head.y, 1, head.height + area.height}, theme.line);
    return closed;
}

void Dock::draw_panel(Look& look, Workspace& work) {
    switch (shown_) {
        case Panel::Settings: return settings_.draw(look, work);
        case Panel::Keys: return draw_keys(look, work);
        case Panel::Statistics: return statistics_.draw(look, work);
        case Panel::Practice: return draw_practice(look, work);
        case Panel::Help: return draw_help(look, work);
        case Panel::Files: return files_.draw(look, work);
        case Panel::Review:
            if (auto* const viewer = work.stage.visit<ReplayViewer>()) draw_review(look, *viewer);
            return;
        case Panel::None: return;
    }
}

void Dock::set_focus(Focus focus) {
    focus_ = focus;
    focus_is_new_ = true;
}

void Dock::cycle_focus(const Workspace& work) {
    if (focus_ == Focus::Board && work.panel != Panel::None) return set_focus(Focus::Panel);
    set_focus(focus_ != Focus::Debug && shows_debug_ ? Focus::Debug : Focus::Board);
}

bool Dock::is_busy(const Workspace& work) const {
    return (work.panel == Panel::Settings && settings_.is_busy()) ||
           (work.panel == Panel::Files && files_.is_busy());
}

}  // namespace mines::ui
