#include "ui/panels/dock.hpp"

#include "ui/panels/banner_strip.hpp"
#include "ui/panels/guides.hpp"
#include "ui/panels/timeline.hpp"
#include "ui/panels/top_bar.hpp"

namespace mines::ui {
namespace {

struct PanelInfo {
    const char* title;
    int width;
};

constexpr std::array<PanelInfo, 10> panel_infos{{
    {"", 0},
    {translatable("Settings"), 352},
    {translatable("Keys"), 424},
    {translatable("Statistics"), 540},
    {translatable("Practice"), 352},
    {translatable("Review"), 300},
    {translatable("How to play"), 384},
    {"", 420},
    {translatable("Daily board"), 352},
    {translatable("Imported replays"), 384},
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

Request draw_storage_problem(Look& look, const Banner& problem, Rect& room) {
    const BannerStrip strip(look, problem, room);
    return strip.draw(look, "Problem", cut_bottom(room, strip.height()).y,
                      engine::mix(look.theme().surface, look.theme().warning, 0.12));
}

// The banner and a replay's timeline, cut from the top and bottom of the room.
Request draw_strips(Look& look, const View& view, Rect& room, bool is_above_panel) {
    Banner words = view.banner;
    // Above a panel, a blank strip would look like a gap.
    if (is_above_panel && words.headline.empty() && words.text.empty())
        words.text = text::board_text(view.dashboard.spec);
    const BannerStrip banner(look, std::move(words), room);
    Request request = banner.draw(look, "Banner", cut_top(room, banner.height()).y);
    if (view.replay) request |= draw_timeline(look, *view.replay, cut_bottom(room, look.px(timeline_height)));
    return request;
}

}  // namespace

Dock::Columns Dock::columns_for(const Look& look, const View& view, Panel panel, int width) {
    const int wanted = look.px(panel_infos[static_cast<int>(panel)].width);
    const int spare = width - wanted - look.px(least_board_width);
    return {.debug = view.is_on(Command::Debug) && spare >= look.px(debug_width) ? look.px(debug_width) : 0,
            .panel = spare >= 0 ? wanted : width};
}

Dock::Outcome Dock::draw(Look& look, const View& view, engine::Size window, const WindowFacts& facts) {
    Outcome outcome;
    Request& request = outcome.request;
    Rect room{0, 0, window.width, window.height};
    const Rect bar = cut_top(room, look.px(top_bar_height));
    request = draw_top_bar(look, view, bar);
    if (menu_to_open_ != Menu::None && is_keyboard_in_use_) imgui_adapter::show_keyboard_cursor();
    request |= draw_menus(look, view, bar, std::exchange(menu_to_open_, Menu::None));
    if (view.storage_problem) request |= draw_storage_problem(look, *view.storage_problem, room);

    const Columns columns = columns_for(look, view, view.panel, room.width);
    shows_debug_ = columns.debug > 0;
    // In a small window, whichever of a panel and the debug overlay came last is shown.
    const bool debug_is_new = !std::exchange(debug_was_open_, view.is_on(Command::Debug)) && debug_was_open_;
    if (debug_is_new && !shows_debug_) request = Command::ClosePanel;
    follow_focus(view.panel);

    // Strips run the whole width of the window if the board's column is too narrow for them.
    Rect column = Rect::between(columns.debug, room.y, room.right() - columns.panel, room.bottom());
    const bool is_narrow = column.width < look.px(least_banner_width);
    request |= draw_strips(look, view, is_narrow ? room : column, is_narrow);
    outcome.board = column.within(room);

    if (shown_ != Panel::None) {
        const std::string title =
            shown_ == Panel::Files ? view.files.title : tr(panel_infos[static_cast<int>(shown_)].title);
        request |= draw_sheet(look, Focus::Panel, title,
                              {room.right() - columns.panel, room.y, columns.panel, room.height},
                              [&] { return draw_panel(look, view); });
    }
    if (shows_debug_) {
        request |= draw_sheet(look, Focus::Debug, tr("Debug"), {0, room.y, columns.debug, room.height},
                              [&] { return draw_debug_overlay(look, view, facts, outcome.loop_request); });
    }
    return outcome;
}

void Dock::follow_focus(Panel panel) {
    if (std::exchange(shown_, panel) != panel) {
        // Help is read while playing on, and a replay has its own use for the arrow keys.
        const bool is_to_use = panel == Panel::Files || (is_keyboard_in_use_ && panel != Panel::Help);
        if (panel == Panel::None || panel == Panel::Review) {
            if (focus_ == Focus::Panel) set_focus(Focus::Board);
        } else if (is_to_use || focus_ == Focus::Panel) {
            set_focus(Focus::Panel);
        }
    }
    if (focus_ == Focus::Debug && !shows_debug_) set_focus(Focus::Board);
    if (focus_ == Focus::Board && std::exchange(focus_is_new_, false)) ImGui::SetWindowFocus(nullptr);
}

template <class Draw>
Request Dock::draw_sheet(Look& look, Focus which, std::string_view title, Rect area, Draw draw_body) {
    const Theme& theme = look.theme();
    const bool is_debug = which == Focus::Debug;
    // A window for each panel, so that each keeps its own place.
    const std::string name = is_debug ? "Debug" : "Panel " + std::to_string(static_cast<int>(shown_));
    const Rect head = cut_top(area, look.px(title_height));
    begin_strip((name + " title").c_str(), head);
    fill_rect(canvas(), head, theme.surface);
    const double text_top = head.centre().y - look.font_size(Font::Strong) / 2.0;
    look.write(canvas(), Font::Strong, {1.0 * head.x + look.px(16), text_top}, theme.text, title);
    fill_rect(canvas(), {head.x, head.bottom() - 1, head.width, 1},
              focus_ == which ? theme.accent : theme.line);
    const int side = control_height();
    move_to(head.right() - side - look.px(10), head.y + (head.height - side) / 2);
    Request request;
    if (icon_button(look, Shape::Cross, is_debug ? "Close debug" : "Close panel", side))
        request = is_debug ? Command::Debug : Command::ClosePanel;
    ImGui::End();

    begin_area(name.c_str(), area);
    if (focus_ == which && std::exchange(focus_is_new_, false)) {
        imgui_adapter::focus_current_window();
        look.gui().need_another_frame();
    }
    request |= draw_body();
    ImGui::End();
    fill_rect(*ImGui::GetBackgroundDrawList(),
              {is_debug ? head.right() : head.x - 1, head.y, 1, head.height + area.height}, theme.line);
    return request;
}

Request Dock::draw_panel(Look& look, const View& view) {
    switch (shown_) {
        case Panel::Settings: return settings_.draw(look, view);
        case Panel::Keys: return draw_keys(look, view);
        case Panel::Statistics: return statistics_.draw(look, view);
        case Panel::Practice: return draw_practice(look, view);
        case Panel::Help: return draw_help(look, view);
        case Panel::Daily: return draw_daily(look, view);
        case Panel::Imports: return draw_imports(look, view);
        case Panel::Files: return files_.draw(look, view.files);
        case Panel::Review: return review_.draw(look, view);
        case Panel::None: break;
    }
    return std::nullopt;
}

void Dock::set_focus(Focus focus) {
    focus_ = focus;
    focus_is_new_ = true;
}

void Dock::cycle_focus() {
    if (focus_ == Focus::Board && shown_ != Panel::None) return set_focus(Focus::Panel);
    set_focus(focus_ != Focus::Debug && shows_debug_ ? Focus::Debug : Focus::Board);
}

}  // namespace mines::ui
