#include "text/figures.hpp"
#include "text/proofs.hpp"
#include "ui/panels/guides.hpp"
#include "ui/panels/time_bar.hpp"

namespace mines::ui {
namespace {

Request draw_level_report(Look& look, const LevelReport& report) {
    Request request;
    heading(look, text::summary_of(report));
    for (const TimePart part : report.advice) {
        paragraph(look, text::cost_of(report, part));
        footnote(look, text::practice_for(part));
    }
    if (report.sprint && button(look, tr("Sprint: {0}", text::title_of(*report.sprint)), Emphasis::Primary))
        request = app::StartSprint{*report.sprint};
    const std::optional<TimePart> pressed = draw_time_parts(look, report.a_game);
    if (pressed && pattern_of(*pressed)) request = app::StartSprint{*pattern_of(*pressed)};
    footnote(look, text::basis_of(report));
    return request;
}

}  // namespace

Request draw_report(Look& look, const View& view) {
    constexpr std::size_t most_levels = 6;
    const app::ReportView& report = view.report;
    if (report.progress) {
        footnote(look, tr("Going through your games…"));
        ImGui::Dummy({static_cast<float>(room_left()), look.pxf(4)});
        progress_bar(look, last_item_rect(), *report.progress);
    } else if (report.is_read && report.levels.empty() && !view.statistics.players.empty()) {
        paragraph(look,
                  tr("Say which of the imported names are yours, and this page goes through those games."));
        if (button(look, tr("Which names are yours?"), Emphasis::Primary)) return Command::Imports;
    } else if (report.is_read && report.levels.empty()) {
        paragraph(look, tr("Play a few games, or import your replays, and this page says where your seconds "
                           "go and what to practise."));
    }
    Request request;
    for (const LevelReport& level : report.levels.first(std::min(report.levels.size(), most_levels)))
        request |= draw_level_report(look, level);
    draw_pattern_costs(look, view.practice.costs);
    if (!view.practice.costs.empty() && button(look, tr("Practise them"))) request = Command::Practice;
    return request;
}

}  // namespace mines::ui
