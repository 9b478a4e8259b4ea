#include "ui/panels/floor_plan.hpp"

#include "ui/panels/banner_strip.hpp"
#include "ui/panels/counter_strip.hpp"
#include "ui/panels/editor_strip.hpp"
#include "ui/panels/timeline.hpp"
#include "ui/panels/tools.hpp"
#include "ui/panels/top_bar.hpp"

namespace mines::ui {
namespace {

constexpr int debug_width = 260;
constexpr int least_board_width = 200;
constexpr int least_strip_width = 340;
constexpr int least_sideways_width = 600;

struct SheetSize {
    int width;
    bool needs_board = false;  // It is no use unless some of the board is in sight.
};

SheetSize size_of(Panel panel) {
    switch (panel) {
        case Panel::None: return {0};
        case Panel::Settings: return {352, true};
        case Panel::Review: return {280, true};
        case Panel::Practice:
        case Panel::Daily: return {352};
        case Panel::Help:
        case Panel::Imports: return {384};
        case Panel::Keys:
        case Panel::Files: return {424};
        case Panel::Statistics: break;
    }
    return {540};
}

Rect cut_bottom(Rect& room, int height) {
    room.height -= height;
    return {room.x, room.bottom(), room.width, height};
}

Rect cut_right(Rect& room, int width) {
    room.width -= width;
    return {room.right(), room.y, width, room.height};
}

int banner_height(const Look& look, const Banner& banner, Rect room) {
    return BannerStrip(look, banner, room.width).height_needed();
}

// The strip is there before the first click too, so that the board stays where it is.
void cut_counters(const Look& look, const View& view, Rect& room, FloorPlan& plan) {
    if (!view.counters.empty() || (view.settings.shows_counters && !view.editor))
        plan.counters = cut_bottom(room, look.px(counter_strip_height));
}

void cut_controls(const Look& look, const View& view, Rect& room, FloorPlan& plan) {
    if (view.replay) plan.timeline = cut_bottom(room, look.px(timeline_height));
    if (view.editor) plan.editor = cut_bottom(room, EditorStrip::height(look, room.width));
}

void plan_desktop(const Look& look, const View& view, Rect room, FloorPlan& plan) {
    if (wants_thumb_bar(look, view)) plan.thumb_bar = cut_bottom(room, look.px(thumb_bar_height));
    cut_counters(look, view, room, plan);
    // Two boards side by side need all of a small window.
    const bool makes_way = view.side_board && view.panel == Panel::Review && room.width < look.px(900);
    const int wanted = makes_way ? 0 : look.px(size_of(view.panel).width);
    const int spare = room.width - wanted - look.px(least_board_width);
    const int panel = spare >= 0 ? wanted : room.width;
    const int debug = view.is_on(Command::Debug) && spare >= look.px(debug_width) ? look.px(debug_width) : 0;

    // Strips run the whole width of the window if the board's column is too narrow for them.
    Rect column = Rect::between(debug, room.y, room.right() - panel, room.bottom());
    Rect& strips = column.width < look.px(least_strip_width) ? room : column;
    plan.banner = cut_top(strips, std::min(banner_height(look, view.banner, strips), strips.height / 2));
    cut_controls(look, view, strips, plan);
    plan.board = column.within(room);
    plan.debug = {0, room.y, debug, room.height};
    plan.panel = cut_right(room, panel);
}

// The banner has a column to itself, above the switch, so no message moves the board.
void plan_sideways(const Look& look, const View& view, Rect room, FloorPlan& plan) {
    plan.banner = cut_right(room, std::clamp(room.width / 3, look.px(232), look.px(320)));
    if (wants_thumb_bar(look, view)) plan.thumb_bar = cut_bottom(plan.banner, look.px(thumb_bar_height));
    cut_counters(look, view, room, plan);
    cut_controls(look, view, room, plan);
    plan.board = room;
}

// A phone has room for one sheet, and a panel comes before the debug overlay.
void plan_phone_sheet(const Look& look, const View& view, bool has_news, Rect room, FloorPlan& plan) {
    const bool is_debug = view.panel == Panel::None;
    const SheetSize size = is_debug ? SheetSize{debug_width, true} : size_of(view.panel);
    Rect& sheet = is_debug ? plan.debug : plan.panel;
    plan.is_banner_brief = true;
    const int spare = room.width - look.px(size.width);
    if (plan.tools_are_below ? !size.needs_board : spare < look.px(240)) {
        if (has_news) plan.banner = cut_bottom(room, look.px(brief_banner_height));
        sheet = room;
        return;
    }
    const auto cut_timeline = [&] { plan.timeline = cut_bottom(room, look.px(timeline_height)); };
    if (view.replay && !plan.tools_are_below && spare < look.px(least_strip_width)) cut_timeline();
    sheet = plan.tools_are_below ? cut_bottom(room, room.height * (view.replay ? 42 : 56) / 100)
                                 : cut_right(room, look.px(size.width));
    if (view.replay && plan.timeline.empty()) cut_timeline();
    plan.banner = cut_top(room, look.px(brief_banner_height));
    plan.board = room;
}

}  // namespace

Rect cut_top(Rect& room, int height) {
    const Rect cut{room.x, room.y, room.width, height};
    room = Rect::between(room.x, cut.bottom(), room.right(), room.bottom());
    return cut;
}

FloorPlan FloorPlanner::plan(const Look& look, const View& view) {
    Rect room{0, 0, look.screen().width, look.screen().height};
    const bool is_sideways =
        room.width >= look.px(least_sideways_width) && room.height < look.px(least_desktop.height);
    FloorPlan plan{.top_bar = cut_top(room, top_bar_height(look)),
                   .tools_are_below = look.is_compact() && !is_sideways};
    if (view.storage_problem) {
        const int height = std::min(banner_height(look, *view.storage_problem, room), room.height / 4);
        // The bottom of a phone is for thumbs.
        plan.problem = look.is_compact() ? cut_top(room, height) : cut_bottom(room, height);
    }
    if (view.panel == Panel::None) headline_before_panel_ = view.banner.headline;
    const bool has_news =
        view.banner.tone != Banner::Tone::Quiet && view.banner.headline != headline_before_panel_;
    if (!look.is_compact()) {
        plan_desktop(look, view, room, plan);
    } else if (view.panel != Panel::None || view.is_on(Command::Debug)) {
        plan_phone_sheet(look, view, has_news, room, plan);
    } else if (is_sideways) {
        plan_sideways(look, view, room, plan);
    } else {
        plan_upright(look, view, room, plan);
    }
    return plan;
}

void FloorPlanner::plan_upright(const Look& look, const View& view, Rect room, FloorPlan& plan) {
    plan.thumb_bar = cut_bottom(room, look.px(thumb_bar_height));
    cut_counters(look, view, room, plan);
    cut_controls(look, view, room, plan);
    if (banner_.activity != view.activity || banner_.room != room) {
        // It starts with whatever room the board, turned upright, has no use for.
        const auto [across, down] = std::minmax(view.board.grid.width, view.board.grid.height);
        banner_ = {view.activity, room, std::min(room.height - room.width * down / across, look.px(164))};
    }
    banner_.height = std::max(banner_.height, banner_height(look, view.banner, room));
    plan.banner = cut_top(room, std::min(banner_.height, std::max(room.height * 2 / 5, look.px(112))));
    plan.board = room;
}

}  // namespace mines::ui
