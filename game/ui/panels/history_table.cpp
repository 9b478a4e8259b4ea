#include "ui/panels/history_table.hpp"

#include "text/figures.hpp"

namespace mines::ui {
namespace {

struct Column {
    HistoryColumn id;
    std::string title;
    int width = 0;
};

std::string result_text(Status status) {
    if (status == Status::Won) return tr_as("result", "won");
    return status == Status::Lost ? tr_as("result", "lost") : tr_as("result", "left");
}

std::vector<std::string> names_of(Labels labels) {
    const std::array<std::string, label_names.size()> all{
        tr_as("label", "assisted"), tr_as("label", "resumed"), tr_as("label", "paused"),
        tr_as("label", "repeated"), tr_as("label", "chosen"),  tr_as("label", "daily"),
        tr_as("label", "imported"), tr_as("label", "variant"), tr_as("label", "limited")};
    std::vector<std::string> names;
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (labels.has(static_cast<Label>(index))) names.push_back(all[index]);
    }
    return names;
}

std::string cell_text(const FinishedGame& game, HistoryColumn column, bool is_narrow) {
    switch (column) {
        case HistoryColumn::Date: return minute_text(game.finished_at).substr(0, is_narrow ? 10 : 16);
        case HistoryColumn::Result:
        case HistoryColumn::Progress:
            // TRANSLATORS: A result and how far the game got: "lost at 38%".
            return game.is_won() ? result_text(Status::Won)
                                 : tr("{0} at {1}", result_text(game.score.status),
                                      text::percent_text(game.progress()));
        case HistoryColumn::Time: return text::time_text(game.score.time);
        case HistoryColumn::Bbbv: return std::to_string(game.score.board.bbbv);
        case HistoryColumn::BbbvPerSecond:
            return text::rate_text(game.is_instant_restart() ? std::nullopt : game.score.bbbv_per_second());
        case HistoryColumn::Efficiency:
            return text::percent_text(game.is_instant_restart() ? std::nullopt : game.score.efficiency());
        case HistoryColumn::Player: return game.origin.player;
        case HistoryColumn::Labels: break;
    }
    if (!game.is_users) return player_text(game.origin.player);
    const std::vector<std::string> labels = names_of(game.labels);
    return labels.empty() ? "" : labels.front() + (labels.size() > 1 ? " +" : "");
}

// Each column is as wide as its title or a long entry, and all stretch alike to fill the room.
std::vector<Column> columns_for(const Look& look, int room, bool is_narrow) {
    using enum HistoryColumn;
    // TRANSLATORS: "Eff." is short for "Efficiency", over a narrow column.
    std::vector<Column> columns{{Date, tr("Date")},    {Progress, tr("Result")}, {Time, tr("Time")},
                                {Bbbv, "3BV"},         {BbbvPerSecond, "3BV/s"}, {Efficiency, tr("Eff.")},
                                {Labels, tr("Labels")}};
    if (is_narrow)
        std::erase_if(columns, [](const Column& column) {
            return column.id == Bbbv || column.id == Efficiency || column.id == Labels;
        });
    const FinishedGame sample{.score = {mines::Status::Lost, Millis{888'888}, {200, 176}},
                              .labels = mines::Labels::of({Label::Repeated})};
    int total = 0;
    for (Column& column : columns) {
        column.width =
            look.px(8) + std::max(look.measure(Font::Small, column.title).width + look.px(8),
                                  look.measure(Font::Small, cell_text(sample, column.id, is_narrow)).width);
        total += column.width;
    }
    for (Column& column : columns) column.width = column.width * room / total;
    return columns;
}

void write_cell(Look& look, Rect cell, Colour colour, std::string_view words) {
    look.write(canvas(), Font::Small,
               {1.0 * cell.x + look.px(4), cell.centre().y - look.font_size(Font::Small) / 2.0}, colour,
               shortened(look, Font::Small, words, cell.width - look.px(4)));
}

Request draw_titles(Look& look, std::span<const Column> columns, app::SortHistory sort) {
    Request request;
    for (const auto& [id, title, width] : columns) {
        const bool is_sorted = id == sort.column;
        const bool starts_high = id != HistoryColumn::Time && id != HistoryColumn::Labels;
        if (id != columns.front().id) ImGui::SameLine(0, 0);
        if (blank_button(look, title, {width, control_height()}, Emphasis::Quiet))
            request = app::SortHistory{id, is_sorted ? !sort.descending : starts_high};
        const Rect cell = last_item_rect();
        write_cell(look, cell, is_sorted ? look.theme().accent : look.theme().muted, title);
        if (!is_sorted) continue;
        const int x = cell.x + look.measure(Font::Small, title).width + look.px(11);
        const int rows = look.px(4);
        for (int row = 0; row < rows; ++row) {  // An arrowhead, in whole pixels.
            const int reach = sort.descending ? rows - 1 - row : row;
            fill_rect(canvas(), {x - reach, cell.y + (cell.height - rows) / 2 + row, 2 * reach + 1, 1},
                      look.theme().accent);
        }
    }
    return request;
}

bool draw_game_row(Look& look, const FinishedGame& game, std::span<const Column> columns, bool is_narrow,
                   bool is_selected) {
    const int height = control_height() - (look.is_touch() || look.is_compact() ? 0 : look.px(6));
    const bool pressed = blank_row(look, std::to_string(game.id), height, is_selected);
    const Theme& theme = look.theme();
    const Colour result = game.is_won() ? theme.good : is_selected ? theme.text : theme.muted;
    Rect cell = last_item_rect();
    for (const Column& column : columns) {
        cell.width = column.width;
        write_cell(look, cell, column.id == HistoryColumn::Progress ? result : theme.text,
                   cell_text(game, column.id, is_narrow));
        cell.x = cell.right();
    }
    return pressed;
}

Request draw_selection(Look& look, const FinishedGame& game, std::size_t games) {
    Request request;
    if (button(look, tr("Watch"), Emphasis::Primary)) request = app::WatchGame{game};
    ImGui::SameLine();
    if (button(look, tr("Play again"))) request = app::PlayAgain{game};
    std::string note = game.origin.player;
    for (const std::string& name : names_of(game.labels)) note = text::dotted({note, name});
    if (note.empty()) note = tr_plural("{0} game", "{0} games", static_cast<std::int64_t>(games));
    ImGui::SameLine();
    ImGui::Dummy(engine::bottom_right({0, 0, room_left(), control_height()}));
    write_cell(look, last_item_rect(), look.theme().muted, note);
    return request;
}

}  // namespace

std::string minute_text(Timestamp time) { return local_text_of(time).substr(0, 16); }

std::string player_text(const std::string& name) { return name.empty() ? tr("No name") : name; }

Request HistoryTable::draw(Look& look, const app::StatisticsView& view) {
    const std::vector<FinishedGame>& history = view.statistics->history;
    if (view.order.empty()) {
        footnote(look, tr("No game matches."));
        return std::nullopt;
    }
    if (selected_row_ >= std::ssize(view.order) || history[view.order[selected_row_]].id != selected_id_) {
        const auto found =
            std::ranges::find_if(view.order, [&](int index) { return history[index].id == selected_id_; });
        selected_row_ = found == view.order.end() ? 0 : static_cast<int>(found - view.order.begin());
    }
    const bool is_narrow = room_left() < look.px(440);
    const std::vector<Column> columns =
        columns_for(look, room_left() - static_cast<int>(ImGui::GetStyle().ScrollbarSize), is_narrow);
    const auto below = static_cast<float>(control_height() + look.px(8));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    Request request = draw_titles(look, columns, view.sorting);
    ImGui::PopStyleVar();
    // On a short screen the whole panel scrolls, so that a few rows always show.
    ImGui::BeginChild("Games", {0, std::max(ImGui::GetContentRegionAvail().y - below, 3 * below)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for_each_row_in_sight(view.order.size(), [&](int row) {
        const FinishedGame& game = history[view.order[row]];
        const bool pressed = draw_game_row(look, game, columns, is_narrow, row == selected_row_);
        if (pressed && row == selected_row_) request = app::WatchGame{game};
        if (pressed || (ImGui::IsItemFocused() && ImGui::GetIO().NavVisible)) selected_row_ = row;
    });
    ImGui::PopStyleVar();
    ImGui::EndChild();
    const FinishedGame& selected = history[view.order[selected_row_]];
    selected_id_ = selected.id;
    request |= draw_selection(look, selected, view.order.size());
    return request;
}

}  // namespace mines::ui
