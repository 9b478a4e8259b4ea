#include "ui/panels/history_table.hpp"

#include <numeric>

#include "text/figures.hpp"

namespace mines::ui {
namespace {

// In the order of HistoryColumn.
using Cells = std::array<std::string, 7>;
using Widths = std::array<int, 7>;

std::string result_text(Status status) {
    if (status == Status::Won) return tr_as("result", "won");
    return status == Status::Lost ? tr_as("result", "lost") : tr_as("result", "abandoned");
}

std::vector<std::string> names_of(Labels labels) {
    const std::array<std::string, label_names.size()> all{
        tr_as("label", "assisted"), tr_as("label", "resumed"), tr_as("label", "paused"),
        tr_as("label", "repeated"), tr_as("label", "chosen"),  tr_as("label", "daily")};
    std::vector<std::string> names;
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (labels.has(static_cast<Label>(index))) names.push_back(all[index]);
    }
    return names;
}

Cells cells_of(const FinishedGame& game) {
    const std::vector<std::string> labels = names_of(game.labels);
    return {minute_text(game.finished_at),
            result_text(game.score.status),
            text::time_text(game.score.time),
            std::to_string(game.score.board.bbbv),
            text::rate_text(game.score.bbbv_per_second()),
            text::percent_text(game.score.efficiency()),
            labels.empty() ? "" : labels.front() + (labels.size() > 1 ? " +" : "")};
}

// Each column is as wide as its title or a long entry, and all stretch alike to fill the room.
Widths widths_for(const Look& look, const Cells& titles, int room) {
    Cells samples = cells_of({.labels = Labels::of({Label::Repeated, Label::Chosen})});
    samples[static_cast<int>(HistoryColumn::Time)] = text::time_text(Millis{888'888});
    Widths widths{};
    for (std::size_t column = 0; column < widths.size(); ++column) {
        widths[column] = look.px(8) + std::max(look.measure(Font::Small, titles[column]).width + look.px(8),
                                               look.measure(Font::Small, samples[column]).width);
    }
    const int total = std::accumulate(widths.begin(), widths.end(), 0);
    for (int& width : widths) width = width * room / total;
    return widths;
}

void write_cell(Look& look, Rect cell, Colour colour, std::string_view words) {
    look.write(canvas(), Font::Small,
               {1.0 * cell.x + look.px(4), cell.centre().y - look.font_size(Font::Small) / 2.0}, colour,
               shortened(look, Font::Small, words, cell.width - look.px(4)));
}

Request draw_titles(Look& look, const Cells& titles, const Widths& widths, app::SortHistory sort) {
    Request request;
    for (std::size_t index = 0; index < titles.size(); ++index) {
        using enum HistoryColumn;
        const auto column = static_cast<HistoryColumn>(index);
        const bool is_sorted = column == sort.column;
        const bool starts_high = column != Result && column != Time && column != Labels;
        if (index > 0) ImGui::SameLine(0, 0);
        if (blank_button(look, titles[index], {widths[index], control_height()}, Emphasis::Quiet))
            request = app::SortHistory{column, is_sorted ? !sort.descending : starts_high};
        const Rect cell = last_item_rect();
        write_cell(look, cell, is_sorted ? look.theme().accent : look.theme().muted, titles[index]);
        if (!is_sorted) continue;
        const int x = cell.x + look.measure(Font::Small, titles[index]).width + look.px(11);
        const int rows = look.px(4);
        for (int row = 0; row < rows; ++row) {  // An arrowhead, in whole pixels.
            const int reach = sort.descending ? rows - 1 - row : row;
            fill_rect(canvas(), {x - reach, cell.y + (cell.height - rows) / 2 + row, 2 * reach + 1, 1},
                      look.theme().accent);
        }
    }
    return request;
}

bool draw_game_row(Look& look, const FinishedGame& game, const Widths& widths, bool is_selected) {
    const bool pressed = blank_row(look, std::to_string(game.id), control_height() - look.px(6), is_selected);
    const Cells cells = cells_of(game);
    Rect cell = last_item_rect();
    for (std::size_t column = 0; column < cells.size(); ++column) {
        const Colour result = game.is_won() ? look.theme().good
                              : is_selected ? look.theme().text
                                            : look.theme().muted;
        cell.width = widths[column];
        write_cell(look, cell,
                   static_cast<HistoryColumn>(column) == HistoryColumn::Result ? result : look.theme().text,
                   cells[column]);
        cell.x = cell.right();
    }
    return pressed;
}

Request draw_selection(Look& look, const FinishedGame& game, std::size_t games) {
    Request request;
    if (button(look, tr("Watch"), Emphasis::Primary)) request = app::WatchGame{game};
    ImGui::SameLine();
    if (button(look, tr("Play again"))) request = app::PlayAgain{game};
    std::string note;
    for (const std::string& name : names_of(game.labels)) note = text::dotted({note, name});
    if (note.empty()) note = tr_plural("{0} game", "{0} games", static_cast<std::int64_t>(games));
    ImGui::SameLine();
    ImGui::Dummy(engine::bottom_right({0, 0, room_left(), control_height()}));
    write_cell(look, last_item_rect(), look.theme().muted, note);
    return request;
}

}  // namespace

std::string minute_text(Timestamp time) { return local_text_of(time).substr(0, 16); }

Request HistoryTable::draw(Look& look, const app::StatisticsView& view) {
    const std::vector<FinishedGame>& history = view.statistics->history;
    if (selected_ >= std::ssize(history) || history[selected_].id != selected_id_) {
        const auto found =
            std::ranges::find_if(history, [&](const FinishedGame& game) { return game.id == selected_id_; });
        selected_ = static_cast<int>(std::min(found - history.begin(), std::ssize(history) - 1));
    }
    // TRANSLATORS: Short for "Efficiency", over a narrow column.
    const std::string efficiency = tr("Eff.");
    const Cells titles{tr("Date"), tr("Result"), tr("Time"), "3BV", "3BV/s", efficiency, tr("Labels")};
    const Widths widths =
        widths_for(look, titles, room_left() - static_cast<int>(ImGui::GetStyle().ScrollbarSize));
    const auto below = static_cast<float>(control_height() + look.px(8));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    Request request = draw_titles(look, titles, widths, view.sorting);
    ImGui::PopStyleVar();
    ImGui::BeginChild("Games", {0, -below});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for_each_row_in_sight(view.order.size(), [&](int row) {
        const int index = view.order[row];
        const bool pressed = draw_game_row(look, history[index], widths, index == selected_);
        if (pressed && index == selected_) request = app::WatchGame{history[index]};
        if (pressed || (ImGui::IsItemFocused() && ImGui::GetIO().NavVisible)) selected_ = index;
    });
    ImGui::PopStyleVar();
    ImGui::EndChild();
    selected_id_ = history[selected_].id;
    request |= draw_selection(look, history[selected_], history.size());
    return request;
}

}  // namespace mines::ui
