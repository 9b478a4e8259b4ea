#include "text/dates.hpp"
#include "ui/panels/guides.hpp"

namespace mines::ui {
namespace {

using app::DailyView;

Request draw_month_title(Look& look, const DailyView& daily) {
    using namespace std::chrono;
    const year_month month = daily.selected.year() / daily.selected.month();
    const int side = control_height();
    Request request;
    ImGui::BeginDisabled(!daily.has_earlier_month);
    if (icon_button(look, Shape::StepBack, "Earlier month", side))
        request = app::ShowDay{(month - months(1)) / last};
    ImGui::EndDisabled();
    ImGui::SameLine(0, 0);
    ImGui::Dummy(engine::bottom_right({0, 0, room_left() - side, side}));
    look.write_centred(canvas(), Font::Strong, last_item_rect().centre(), look.theme().text,
                       text::month_text(month));
    ImGui::SameLine(0, 0);
    ImGui::BeginDisabled(month == daily.today.year() / daily.today.month());
    if (icon_button(look, Shape::StepOn, "Later month", side))
        request = app::ShowDay{(month + months(1)) / last};
    ImGui::EndDisabled();
    return request;
}

// Shapes differ as well as colours: a tick for a day that is cleared, and a dot for one that was tried.
bool draw_day(Look& look, const DailyView& daily, std::chrono::year_month_day date, engine::Size size) {
    using enum DailyView::State;
    const Theme& theme = look.theme();
    const DailyView::State state = daily.days[static_cast<unsigned>(date.day()) - 1];
    const std::string number = std::to_string(static_cast<unsigned>(date.day()));
    const bool is_selected = date == daily.selected;
    ImGui::BeginDisabled(state == ToCome);
    const bool pressed = blank_button(look, number, size,
                                      is_selected        ? Emphasis::Primary
                                      : state == Cleared ? Emphasis::Plain
                                                         : Emphasis::Quiet);
    ImGui::EndDisabled();
    const Point middle = last_item_rect().centre();
    const Colour ink = is_selected           ? theme.on_accent
                       : state == ToCome     ? theme.muted.faded(0.6)
                       : date == daily.today ? theme.accent
                                             : theme.text;
    look.write_centred(canvas(), date == daily.today ? Font::Strong : Font::Body,
                       middle - Point{0, 1.0 * look.px(5)}, ink, number);
    const Point below = middle + Point{0, 1.0 * look.px(10)};
    if (state == Cleared)
        look.draw_icon(canvas(), Shape::Check, below, look.px(13), is_selected ? ink : theme.good);
    if (state == Tried)
        look.draw_icon(canvas(), Shape::Disc, below, look.px(6), is_selected ? ink : theme.warning);
    return pressed;
}

Request draw_month(Look& look, const DailyView& daily) {
    using namespace std::chrono;
    Request request = draw_month_title(look, daily);
    const int width = room_left() / 7;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (int column = 0; column < 7; ++column) {
        if (column > 0) ImGui::SameLine();
        ImGui::Dummy(engine::bottom_right({0, 0, width, look.px(22)}));
        look.write_centred(canvas(), Font::Small, last_item_rect().centre(), look.theme().muted,
                           text::weekday_text(Monday + days(column)));
    }
    const engine::Size size{width, std::max(control_height(), look.px(38))};
    const sys_days first = daily.selected.year() / daily.selected.month() / 1;
    const auto blanks = static_cast<int>((weekday(first) - Monday).count());
    for (int place = 0; place < blanks + std::ssize(daily.days); ++place) {
        if (place % 7 > 0) ImGui::SameLine();
        const year_month_day date = first + days(place - blanks);
        if (place < blanks) {
            ImGui::Dummy(engine::bottom_right({0, 0, size.width, size.height}));
        } else if (draw_day(look, daily, date, size)) {
            request = app::ShowDay{date};
        }
    }
    ImGui::PopStyleVar();
    return request;
}

Request draw_chosen_day(Look& look, const DailyView& daily) {
    const bool is_today = daily.selected == daily.today;
    const bool is_cleared =
        daily.days[static_cast<unsigned>(daily.selected.day()) - 1] == DailyView::State::Cleared;
    paragraph(look, text::date_text(daily.selected), Font::Strong);
    paragraph(look,
              daily.result.empty() ? tr("The same board for everyone. It needs no guess.") : daily.result,
              Font::Body, look.theme().muted);
    Request request;
    const std::string play = !daily.result.empty() ? tr("Play again")
                             : is_today            ? tr("Play today's board")
                                                   : tr("Play this day's board");
    if (button(look, play, is_cleared ? Emphasis::Plain : Emphasis::Primary))
        request = app::PlayDay{daily.selected};
    if (daily.result.empty()) return request;
    same_line_if_room(look, tr("Copy result"));
    if (button(look, tr("Copy result"), is_cleared ? Emphasis::Primary : Emphasis::Plain))
        request = app::CopyDay{daily.selected};
    return request;
}

}  // namespace

Request draw_daily(Look& look, const View& view) {
    const DailyView& daily = view.daily;
    Request request = draw_chosen_day(look, daily);
    if (list_row(look, tr("Today's three puzzles"),
                 daily.puzzles_are_done ? tr_as("lesson", "done") : tr("a minute's practice"),
                 {.icon = daily.puzzles_are_done ? Shape::Check : Shape::Bulb})) {
        request = Command::Puzzles;
    }
    request |= draw_month(look, daily);
    ImGui::Dummy({1, look.pxf(2)});
    fact(look, tr("Streak"), tr_plural("{0} day in a row", "{0} days in a row", daily.streak),
         daily.streak > 0 ? look.theme().good : look.theme().muted);
    footnote(look, tr("A day counts towards the streak if you clear its board on the day itself."));
    return request;
}

}  // namespace mines::ui
