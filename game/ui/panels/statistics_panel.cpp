#include "ui/panels/statistics_panel.hpp"

#include <fmt/core.h>

#include "ui/look/widgets.hpp"
#include "ui/look/wording.hpp"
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
                           look.theme().muted, name);
    }
}

void draw_backup(Look& look, Workspace& work) {
    const auto task = [&](std::string_view label, std::string_view explanation, FileTask which) {
        if (button(look, label, Emphasis::Plain, look.px(170))) work.show_files(which);
        footnote(look, explanation);
        ImGui::Dummy({1, look.pxf(8)});
    };
    task("Export as CSV…", "Every game of every level, for a spreadsheet.", FileTask::ExportCsv);
    task("Back up…", "One file with all your games, their replays and your drills.", FileTask::BackUp);
    task("Merge a backup…", "Adds the games of another machine. None is added twice.", FileTask::Merge);
}

// "2027-01-31 18:05".
std::string minute_of(Timestamp time) { return local_text_of(time).substr(0, 16); }

}  // namespace

void StatisticsPanel::open(const Workspace& work) {
    category_ = category_of(work.stage.session().game().spec());
    selected_.reset();
}

void StatisticsPanel::draw(Look& look, Workspace& work) {
    segmented(look, std::array<std::string_view, 4>{"summary", "history", "patterns", "backup"}, page_);
    if (page_ == Page::Backup) return draw_backup(look, work);
    if (page_ == Page::Patterns) {
        footnote(look, "Each finished game is searched for the patterns on which you went wrong or stalled.");
        draw_pattern_costs(look, work);
        if (button(look, "Practise them")) work.perform(Command::Practice);
        return;
    }
    draw_category(look, work);
    if (auto latest = work.database.statistics(category_); latest != statistics_) {
        statistics_ = std::move(latest);
        order_.clear();
    }
    if (!statistics_) return footnote(look, "Reading…");
    if (statistics_->history.empty())
        return paragraph(look, "No games yet at this level and mode.", Font::Body, look.theme().muted);
    page_ == Page::Summary ? draw_summary(look, work) : draw_history(look, work);
}

void StatisticsPanel::draw_category(Look& look, Workspace& work) {
    std::vector<Category> boards;
    std::vector<std::string> names;
    const auto add = [&](Category board) {
        board.mode = category_.mode;
        if (std::ranges::count(boards, board) > 0) return;
        boards.push_back(board);
        names.push_back(board_text({.grid = {board.width, board.height}, .mines = board.mines}));
    };
    for (const Level& level : levels) add({level.grid.width, level.grid.height, level.mines});
    if (const auto played = work.database.categories()) std::ranges::for_each(*played, add);
    add(category_);

    const Category before = category_;
    int chosen = static_cast<int>(std::ranges::find(boards, category_) - boards.begin());
    if (dropdown(look, "Board", names, chosen, room_left() * 9 / 20)) category_ = boards[chosen];
    ImGui::SameLine();
    segmented(look, mode_names, category_.mode);
    if (category_ != before) selected_.reset();
}

void StatisticsPanel::draw_summary(Look& look, Workspace& work) {
    const Statistics& statistics = *statistics_;
    const std::vector<FinishedGame>& best = statistics.best_times;
    const std::array<std::pair<std::string, std::string>, 4> tiles{{
        {"Best time", best.empty() ? "–" : fmt::format("{:.3f}", best.front().score.time.count() / 1000.0)},
        {fmt::format("Won {} of {}", statistics.won, statistics.played), percent_text(statistics.win_rate())},
        {"Streak", std::to_string(statistics.current_streak)},
        {"Best streak", std::to_string(statistics.best_streak)},
    }};
    draw_figure_tiles(look, tiles);
    if (best.empty())
        return footnote(
            look, "Best times and plots come from wins with no help and no pause, on a new random board.");

    heading(look, "Wins over time");
    segmented(look, std::array<std::string_view, 3>{"time", "3BV/s", "efficiency"}, trend_);
    const Trends& trends = statistics.trends;
    const std::array<const std::vector<float>*, 3> series{&trends.seconds, &trends.bbbv_per_second,
                                                          &trends.efficiency};
    const auto day_of = [&](int game) {
        return local_text_of(statistics.history[game].finished_at).substr(0, 10);
    };
    draw_trend_plot(look, *series[trend_], day_of(trends.games.front()), day_of(trends.games.back()),
                    [&](double value) {
                        return trend_ == 0   ? fmt::format("{:.{}f} s", value, value < 100 ? 2 : 0)
                               : trend_ == 1 ? rate_text(value)
                                             : percent_text(value);
                    });

    heading(look, "Best times");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (const FinishedGame& game : best) {
        const std::string note =
            fmt::format("3BV {}  ·  3BV/s {}  ·  {}", game.score.board.bbbv,
                        rate_text(game.score.bbbv_per_second()), minute_of(game.finished_at));
        ImGui::PushID(&game);
        if (list_row(look, time_text(game.score.time), note, {.icon = Shape::Play})) work.errands.watch(game);
        ImGui::PopID();
    }
    ImGui::PopStyleVar();
}

void StatisticsPanel::draw_history(Look& look, Workspace& work) {
    if (!selected_) selected_ = statistics_->history.back();
    const ImGuiTableFlags flags = ImGuiTableFlags_Sortable | ImGuiTableFlags_ScrollY | ImGuiTableFlags_RowBg |
                                  ImGuiTableFlags_SizingStretchProp;
    imgui_adapter::push_font(look.font(Font::Small));
    if (ImGui::BeginTable("History", 7, flags, {0, -look.pxf(38)})) {
        const auto column = [](const char* title, float weight, HistoryColumn id,
                               ImGuiTableColumnFlags extra = 0) {
            ImGui::TableSetupColumn(title, ImGuiTableColumnFlags_WidthStretch | extra, weight,
                                    static_cast<ImGuiID>(id));
        };
        constexpr ImGuiTableColumnFlags high_first = ImGuiTableColumnFlags_PreferSortDescending;
        column("Date", 100, HistoryColumn::Date, ImGuiTableColumnFlags_DefaultSort | high_first);
        column("Result", 64, HistoryColumn::Result);
        column("Time", 62, HistoryColumn::Time);
        column("3BV", 40, HistoryColumn::Bbbv, high_first);
        column("3BV/s", 50, HistoryColumn::BbbvPerSecond, high_first);
        column("Eff.", 38, HistoryColumn::Efficiency, high_first);
        column("Labels", 62, HistoryColumn::Labels);
        ImGui::TableSetupScrollFreeze(0, 1);
        ImGui::TableHeadersRow();
        ImGuiTableSortSpecs& sort = *ImGui::TableGetSortSpecs();
        if (std::exchange(sort.SpecsDirty, false) || order_.empty()) {
            order_ = sorted_history(*statistics_, static_cast<HistoryColumn>(sort.Specs->ColumnUserID),
                                    sort.Specs->SortDirection == ImGuiSortDirection_Descending);
        }
        draw_history_rows(look, work);
        ImGui::EndTable();
    }
    ImGui::PopFont();
    if (button(look, "Watch", Emphasis::Primary)) work.errands.watch(*selected_);
    ImGui::SameLine();
    if (button(look, "Play again")) {
        work.errands.play_again(*selected_);
        work.panel = Panel::None;
    }
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("%s", (selected_->labels.empty() ? counted(std::ssize(order_), "game")
                                                         : labels_text(selected_->labels))
                                  .c_str());
}

void StatisticsPanel::draw_history_rows(Look& look, Workspace& work) {
    ImGuiListClipper rows;
    rows.Begin(static_cast<int>(order_.size()));
    while (rows.Step()) {
        for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row) {
            const FinishedGame& game = statistics_->history[order_[row]];
            ImGui::TableNextColumn();
            ImGui::PushID(row);
            const bool is_selected = game.id == selected_->id;
            if (ImGui::Selectable(minute_of(game.finished_at).c_str(), is_selected,
                                  ImGuiSelectableFlags_SpanAllColumns)) {
                if (is_selected) work.errands.watch(game);
                selected_ = game;
            }
            if (ImGui::IsItemFocused() && ImGui::GetIO().NavVisible) selected_ = game;
            ImGui::PopID();
            ImGui::TableNextColumn();
            ImGui::TextColored(to_vec4(game.is_won() ? look.theme().good : look.theme().muted), "%s",
                               std::string(game.result()).c_str());
            const std::string labels = text_of(game.labels);
            const std::size_t first_label_end = labels.find(' ');
            for (const std::string& text :
                 {time_text(game.score.time), std::to_string(game.score.board.bbbv),
                  rate_text(game.score.bbbv_per_second()), percent_text(game.score.efficiency()),
                  labels.substr(0, first_label_end) + (first_label_end == std::string::npos ? "" : " +")}) {
                ImGui::TableNextColumn();
                ImGui::TextUnformatted(text.c_str());
            }
        }
    }
}

}  // namespace mines::ui
