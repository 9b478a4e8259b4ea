#include "ui/panels/statistics_panel.hpp"

#include <fmt/core.h>

#include "text/figures.hpp"
#include "ui/panels/guides.hpp"
#include "ui/panels/trend_plot.hpp"

namespace mines::ui {
namespace {

void draw_figure_tiles(Look& look, std::span<const std::pair<std::string, std::string>> tiles) {
    const int gap = look.px(8);
    const int count = static_cast<int>(tiles.size());
    const int width = (room_left() - gap * (count - 1)) / count;
    for (const auto& [name, figure] : tiles) {
        if (&name != &tiles.front().first) ImGui::SameLine(0, static_cast<float>(gap));
        ImGui::Dummy(engine::bottom_right({0, 0, width, look.px(62)}));
        const Rect tile = last_item_rect();
        fill_rect(canvas(), tile, look.theme().control, ImGui::GetStyle().FrameRounding);
        const Font font =
            look.measure(Font::Figures, figure).width < width - gap ? Font::Figures : Font::Strong;
        look.write_centred(canvas(), font, tile.centre() - Point{0, 1.0 * look.px(8)}, look.theme().text,
                           figure);
        look.write_centred(canvas(), Font::Small, tile.centre() + Point{0, 1.0 * look.px(17)},
                           look.theme().muted, shortened(look, Font::Small, name, width));
    }
}

Request draw_backup(Look& look) {
    Request request;
    const auto task = [&](std::string_view label, std::string_view explanation, app::FileTask which) {
        if (button(look, label, Emphasis::Plain, std::max(look.px(170), button_width(look, label))))
            request = app::ChooseFileFor{which};
        footnote(look, explanation);
        ImGui::Dummy({1, look.pxf(8)});
    };
    using enum app::FileTask;
    task(tr("Export as CSV…"), tr("Every game of every level, for a spreadsheet."), ExportCsv);
    task(tr("Back up…"), tr("One file with all your games, their replays and your drills."), BackUp);
    task(tr("Merge a backup…"), tr("Adds the games of another machine. None is added twice."), Merge);
    return request;
}

Request draw_patterns(Look& look, const app::PracticeView& practice) {
    footnote(look, tr("Each finished game is searched for the patterns on which you went wrong or stalled."));
    draw_pattern_costs(look, practice.costs);
    return button(look, tr("Practise them")) ? Request(Command::Practice) : std::nullopt;
}

Request draw_category(Look& look, const app::StatisticsView& view) {
    const Category& shown = view.category;
    std::vector<Category> boards;
    std::vector<std::string> names;
    const auto add = [&](Category board) {
        board.mode = shown.mode;
        board.first_click = shown.first_click;
        if (std::ranges::count(boards, board) > 0) return;
        boards.push_back(board);
        names.push_back(text::board_text({.grid = {board.width, board.height}, .mines = board.mines}));
    };
    for (const Level& level : levels) add({level.grid.width, level.grid.height, level.mines});
    std::ranges::for_each(view.played, add);
    add(shown);

    Category wanted = shown;
    int chosen = static_cast<int>(std::ranges::find(boards, shown) - boards.begin());
    if (dropdown(look, "Board", names, chosen, room_left() * 9 / 20)) wanted = boards[chosen];
    ImGui::SameLine();
    // No-guess boards all start with an opening, which says nothing of what is wanted in another mode.
    if (choose_mode(look, wanted.mode) && shown.mode == Mode::NoGuess) wanted.first_click = FirstClick::Safe;
    const auto has_opening = [&](const Category& other) {
        return other.mode == shown.mode && other.first_click == FirstClick::Opening;
    };
    if (shown.mode != Mode::NoGuess &&
        (has_opening(shown) || std::ranges::any_of(view.played, has_opening))) {
        label_for_control(look, tr("First click"), room_left() * 11 / 20 - look.px(7));
        segmented(look, {text::title_of(FirstClick::Safe), text::title_of(FirstClick::Opening)},
                  wanted.first_click);
    }
    if (wanted == shown) return std::nullopt;
    return app::ShowCategory{
        category_of({{wanted.width, wanted.height}, wanted.mines, wanted.mode, wanted.first_click})};
}

Request list_best_times(Look& look, std::span<const FinishedGame> games) {
    heading(look, tr("Best times"));
    Request request;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (const FinishedGame& game : games) {
        const std::string note = text::dotted({fmt::format("3BV {}", game.score.board.bbbv),
                                               "3BV/s " + text::rate_text(game.score.bbbv_per_second()),
                                               minute_text(game.finished_at)});
        if (list_row(look, text::time_text(game.score.time), note, {.icon = Shape::Play}))
            request = app::WatchGame{game};
    }
    ImGui::PopStyleVar();
    return request;
}

}  // namespace

Request StatisticsPanel::draw(Look& look, const View& view) {
    segmented(look, {tr("Summary"), tr("History"), tr("Patterns"), tr("Backup")}, page_);
    if (page_ == Page::Backup) return draw_backup(look);
    if (page_ == Page::Patterns) return draw_patterns(look, view.practice);
    Request request = draw_category(look, view.statistics);
    const Statistics* const statistics = view.statistics.statistics;
    if (!statistics) {
        footnote(look, tr("Reading…"));
    } else if (statistics->history.empty()) {
        paragraph(look, tr("No games yet at this level and mode."), Font::Body, look.theme().muted);
    } else {
        request |=
            page_ == Page::Summary ? draw_summary(look, *statistics) : history_.draw(look, view.statistics);
    }
    return request;
}

Request StatisticsPanel::draw_summary(Look& look, const Statistics& statistics) {
    const std::vector<FinishedGame>& best = statistics.best_times;
    const std::array<std::pair<std::string, std::string>, 4> tiles{{
        {tr("Best time"), best.empty() ? std::string(text::no_figure)
                                       : fmt::format("{:.3f}", best.front().score.time.count() / 1000.0)},
        {tr("Won {0} of {1}", statistics.won, statistics.played), text::percent_text(statistics.win_rate())},
        {tr("Streak"), std::to_string(statistics.current_streak)},
        {tr("Best streak"), std::to_string(statistics.best_streak)},
    }};
    draw_figure_tiles(look, tiles);
    if (best.empty()) {
        footnote(look,
                 tr("Best times and plots come from wins with no help and no pause, on a new random board."));
        return std::nullopt;
    }
    draw_trend(look, statistics);
    return list_best_times(look, best);
}

void StatisticsPanel::draw_trend(Look& look, const Statistics& statistics) {
    heading(look, tr("Wins over time"));
    segmented(look, {tr("Time"), "3BV/s", tr("Efficiency")}, trend_);
    const Trends& trends = statistics.trends;
    const std::array series{&trends.seconds, &trends.bbbv_per_second, &trends.efficiency};
    const auto day_of = [&](int game) {
        return local_text_of(statistics.history[game].finished_at).substr(0, 10);
    };
    draw_trend_plot(look, *series[static_cast<int>(trend_)], day_of(trends.games.front()),
                    day_of(trends.games.back()), [&](double value) {
                        if (trend_ == Trend::Speed) return text::rate_text(value);
                        if (trend_ == Trend::Efficiency) return text::percent_text(value);
                        return text::time_text(Millis(static_cast<Millis::rep>(value * 1000)),
                                               value < 100 ? 2 : 0);
                    });
}

}  // namespace mines::ui
