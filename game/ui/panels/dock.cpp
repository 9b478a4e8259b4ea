#include "ui/panels/dock.hpp"

#include "ui/panels/banner_strip.hpp"
#include "ui/panels/counter_strip.hpp"
#include "ui/panels/guides.hpp"
#include "ui/panels/timeline.hpp"
#include "ui/panels/tools.hpp"
#include "ui/panels/top_bar.hpp"

namespace mines::ui {
namespace {

constexpr int title_height = 44;

std::string panel_title(const View& view) {
    constexpr std::array titles{"",
                                translatable("Settings"),
                                translatable("Keys"),
                                translatable("Statistics"),
                                translatable("Practice"),
                                translatable("Review"),
                                translatable("How to play"),
                                "",
                                translatable("Daily board"),
                                translatable("Imported replays")};
    return view.panel == Panel::Files ? view.files.title : tr(titles[static_cast<int>(view.panel)]);
}

Request draw_banner(Look& look, const View& view, const FloorPlan& plan) {
    if (plan.banner.empty()) return std::nullopt;
    Banner words = view.banner;
    // Above a panel, a blank strip would look like a gap.
    const bool is_above_panel = plan.banner.width > plan.board.width && !look.is_compact();
    if (is_above_panel && words.headline.empty() && words.text.empty())
        words.text = text::board_text(view.dashboard.spec);
    if (plan.is_banner_brief) return draw_brief_banner(look, words, plan.banner);
    const bool is_beside_board = plan.banner.x >= plan.board.right() && look.is_compact();
    return BannerStrip(look, words, plan.banner.width)
        .draw(look, "Banner", plan.banner, is_beside_board ? look.theme().surface : Colour{});
}

}  // namespace

Dock::Outcome Dock::draw(Look& look, const View& view, engine::Size window, const WindowFacts& facts) {
    look.set_screen(window);
    const FloorPlan plan = planner_.plan(look, view);
    Outcome outcome{plan.board, draw_top_bar(look, view, plan.top_bar, !plan.tools_are_below)};
    Request& request = outcome.request;
    if (menu_to_open_ != Menu::None && is_keyboard_in_use_) imgui_adapter::show_keyboard_cursor();
    request |= draw_menus(look, view, std::exchange(menu_to_open_, Menu::None), plan.tools_are_below);

    shows_debug_ = !plan.debug.empty();
    // In a small window, whichever of a panel and the debug overlay came last is shown.
    const bool debug_is_new = !std::exchange(debug_was_open_, view.is_on(Command::Debug)) && debug_was_open_;
    if (debug_is_new && !shows_debug_) request = Command::ClosePanel;
    follow_focus(view.panel);

    request |= draw_strips(look, view, plan);
    if (shown_ != Panel::None && !plan.panel.empty()) {
        request |= draw_sheet(look, Focus::Panel, panel_title(view), plan.panel,
                              [&] { return draw_panel(look, view); });
    }
    if (shows_debug_) {
        request |= draw_sheet(look, Focus::Debug, tr("Debug"), plan.debug,
                              [&] { return draw_debug_overlay(look, view, facts, outcome.loop_request); });
    }
    if (look.is_compact()) make_way_for_proof(view, request);
    return outcome;
}

// A phone has no room for both a proof's words and the review's sheet.
void Dock::make_way_for_proof(const View& view, Request& request) {
    if (request) {
        const Command* const command = std::get_if<Command>(&*request);
        awaits_proof_ = (command && *command == Command::ExplainLoss) ||
                        (std::holds_alternative<app::Explain>(*request) && view.panel == Panel::Review);
    } else if (view.panel == Panel::Review && std::exchange(awaits_proof_, false)) {
        request = Command::ClosePanel;
    }
}

Request Dock::draw_strips(Look& look, const View& view, const FloorPlan& plan) {
    Request request = draw_banner(look, view, plan);
    if (view.storage_problem) {
        request |= BannerStrip(look, *view.storage_problem, plan.problem.width)
                       .draw(look, "Problem", plan.problem,
                             engine::mix(look.theme().surface, look.theme().warning, 0.12));
    }
    if (!plan.timeline.empty()) request |= draw_timeline(look, *view.replay, plan.timeline);
    if (!plan.editor.empty()) request |= editor_.draw(look, view, plan.editor);
    if (!plan.counters.empty()) draw_counters(look, view.counters, plan.counters);
    if (!plan.thumb_bar.empty()) request |= draw_thumb_bar(look, view, plan.thumb_bar, plan.tools_are_below);
    return request;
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
    move_to(head.right() - side - look.px(look.suits_fingers() ? 4 : 10), head.y + (head.height - side) / 2);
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
    for (const Rect edge :
         {Rect{head.x > 0 ? head.x - 1 : head.right(), head.y, 1, head.height + area.height},
          Rect{head.x, head.y - 1, head.width, 1}})
        fill_rect(*ImGui::GetBackgroundDrawList(), edge, theme.line);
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
