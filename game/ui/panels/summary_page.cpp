#include "ui/panels/summary_page.hpp"

#include <fmt/core.h>

#include "text/figures.hpp"
#include "ui/panels/history_table.hpp"
#include "ui/panels/trend_plot.hpp"

namespace mines::ui {
namespace {

struct FigureTile {
    std::string name;
    std::string figure;
    text::Term term;
};

void draw_figure_tiles(Look& look, std::span<const FigureTile> tiles) {
    const int gap = look.px(8);
    const int columns = room_left() < look.px(420) ? 2 : static_cast<int>(tiles.size());
    const int width = (room_left() - gap * (columns - 1)) / columns;
    for (int index = 0; index < std::ssize(tiles); ++index) {
        const auto& [name, figure, term] = tiles[index];
        if (index % columns > 0) ImGui::SameLine(0, static_cast<float>(gap));
        ImGui::Dummy(engine::bottom_right({0, 0, width, look.px(62)}));
        const Rect tile = last_item_rect();
        fill_rect(canvas(), tile, look.theme().control, ImGui::GetStyle().FrameRounding);
        const Font font =
            look.measure(Font::Figures, figure).width < width - gap ? Font::Figures : Font::Strong;
        look.write_centred(canvas(), font, tile.centre() - Point{0, 1.0 * look.px(8)}, look.theme().text,
                           figure);
        look.write_centred(canvas(), Font::Small, tile.centre() + Point{0, 1.0 * look.px(17)},
                           look.theme().muted, shortened(look, Font::Small, name, width));
        explain_last_item(look, text::explanation_of(term));
    }
}

void draw_averages(Look& look, std::span<const RollingAverage> averages) {
    for (const RollingAverage& average : averages) {
        if (!average.latest) continue;
        fact(look, tr("Mean of the last {0} wins", average.wins),
             tr("{0} (best {1})", text::time_text(*average.latest, 2), text::time_text(*average.best, 2)));
    }
}

void draw_distribution(Look& look, const TimeDistribution& times) {
    ImGui::Dummy({static_cast<float>(room_left()), look.pxf(140)});
    const Rect whole = last_item_rect();
    const int count = static_cast<int>(times.wins.size());
    const int most = std::max(std::ranges::max(times.wins), 1);
    const int width = std::min(whole.width / count, look.px(56));
    const int left = whole.x + (whole.width - width * count) / 2;
    const int base = whole.bottom() - look.px(22);
    int free_from = whole.x;
    for (int bar = 0; bar < count; ++bar) {
        const int x = left + bar * width;
        const int top = base - (base - whole.y - look.px(20)) * times.wins[bar] / most;
        fill_rect(canvas(), Rect::between(x + 1, top, x + width - 1, base), look.theme().accent);
        const std::string wins = std::to_string(times.wins[bar]);
        if (times.wins[bar] > 0 && look.measure(Font::Small, wins).width < width)
            look.write_centred(canvas(), Font::Small, {x + width / 2.0, 1.0 * top - look.px(9)},
                               look.theme().text, wins);
        const std::string from =
            text::time_text(times.start + bar * times.step, times.step.count() % 1000 == 0 ? 0 : 1);
        const int end = x + look.measure(Font::Small, from).width;
        if (x < free_from || end > whole.right()) continue;
        look.write(canvas(), Font::Small, {1.0 * x, 1.0 * base + look.px(6)}, look.theme().muted, from);
        free_from = end + look.px(12);
    }
    fill_rect(canvas(), {whole.x, base, whole.width, 1}, look.theme().line);
}

}  // namespace

Request SummaryPage::draw(Look& look, const app::StatisticsView& view) {
    using enum text::Term;
    const Statistics& statistics = *view.statistics;
    const std::vector<FinishedGame>& best = statistics.best_times;
    const std::array<FigureTile, 4> tiles{{
        {tr("Best time"),
         best.empty() ? std::string(text::no_figure)
                      : fmt::format("{:.3f}", best.front().score.time.count() / 1000.0),
         BestTime},
        {statistics.played == 0 ? tr("Win rate here")
                                : tr("Won {0} of {1}", statistics.won, statistics.played),
         text::percent_text(statistics.win_rate()), WinRate},
        {tr("Streak (best {0})", statistics.best_streak), std::to_string(statistics.current_streak), Streak},
        {tr("Wins with help"), std::to_string(view.helped_wins), HelpedWins},
    }};
    draw_figure_tiles(look, tiles);
    if (best.empty()) {
        footnote(look,
                 tr("Best times and plots come from wins with no help and no pause, on a new random board."));
        Category other = view.category;
        other.first_click = other.first_click == FirstClick::Safe ? FirstClick::Opening : FirstClick::Safe;
        if (std::ranges::contains(view.played, other) && button(look, tr("Games with the other first click")))
            return app::ShowCategory{other};
        return std::nullopt;
    }
    draw_averages(look, statistics.averages);
    draw_plot(look, statistics);
    return draw_records(look, statistics);
}

void SummaryPage::draw_plot(Look& look, const Statistics& statistics) {
    heading(look, tr("Your wins"));
    // TRANSLATORS: The last shows how many wins took each length of time.
    segmented(look, {tr("Time"), "3BV/s", tr("Efficiency"), tr("Spread")}, plot_);
    if (plot_ == Plot::Spread) return draw_distribution(look, statistics.distribution);
    const Trends& trends = statistics.trends;
    const std::array series{&trends.seconds, &trends.bbbv_per_second, &trends.efficiency};
    const auto day_of = [&](int game) {
        return local_text_of(statistics.history[game].finished_at).substr(0, 10);
    };
    draw_trend_plot(look, *series[static_cast<int>(plot_)], day_of(trends.games.front()),
                    day_of(trends.games.back()), [&](double value) {
                        if (plot_ == Plot::Speed) return text::rate_text(value);
                        if (plot_ == Plot::Efficiency) return text::percent_text(value);
                        return text::time_text(Millis(static_cast<Millis::rep>(value * 1000)),
                                               value < 100 ? 2 : 0);
                    });
}

Request SummaryPage::draw_records(Look& look, const Statistics& statistics) {
    heading(look, tr("Records"));
    segmented(look, {tr("Time"), tr("No-flag"), "3BV/s", tr("Efficiency")}, record_);
    const std::array lists{&statistics.best_times, &statistics.best_no_flag_times,
                           &statistics.best_bbbv_per_second, &statistics.best_efficiency};
    const std::vector<FinishedGame>& games = *lists[static_cast<int>(record_)];
    if (games.empty()) footnote(look, tr("No such win yet."));
    const bool is_wide = room_left() > look.px(400);
    Request request;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (const FinishedGame& game : games) {
        const std::string time = text::time_text(game.score.time);
        const std::string speed = text::rate_text(game.score.bbbv_per_second());
        const std::string figure = record_ == Record::Speed ? speed
                                   : record_ == Record::Efficiency
                                       ? text::percent_text(game.score.efficiency())
                                       : time;
        const std::string note = text::dotted({fmt::format("3BV {}", game.score.board.bbbv),
                                               !is_wide         ? ""
                                               : figure == time ? "3BV/s " + speed
                                                                : time,
                                               minute_text(game.finished_at).substr(0, is_wide ? 16 : 10)});
        if (list_row(look, figure, note, {.icon = Shape::Play})) request = app::WatchGame{game};
    }
    ImGui::PopStyleVar();
    return request;
}

}  // namespace mines::ui
