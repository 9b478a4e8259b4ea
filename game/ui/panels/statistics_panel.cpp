#include "ui/panels/statistics_panel.hpp"

#include "ui/panels/guides.hpp"
#include "ui/panels/history_filters.hpp"

namespace mines::ui {
namespace {

Request draw_backup(Look& look) {
    Request request;
    const auto task = [&](std::string_view label, std::string_view explanation, const app::Action& action) {
        if (button(look, label, Emphasis::Plain, std::max(look.px(170), button_width(look, label))))
            request = action;
        footnote(look, explanation);
        ImGui::Dummy({1, look.pxf(8)});
    };
    using enum app::FileTask;
    task(tr("Import replays…"), tr("Bring in your games from other programs, and say which names are yours."),
         Command::Imports);
    task(tr("Export as CSV…"), tr("Every game of every level, for a spreadsheet."),
         app::ChooseFileFor{ExportCsv});
    task(tr("Back up…"), tr("One file with all your games, their replays and your drills."),
         app::ChooseFileFor{BackUp});
    task(tr("Merge a backup…"), tr("Adds the games of another machine. None is added twice."),
         app::ChooseFileFor{Merge});
    return request;
}

Request draw_category(Look& look, const app::StatisticsView& view) {
    const Category& shown = view.category;
    std::vector<Category> boards;
    std::vector<std::string> names;
    const auto add = [&](Category board) {
        board.mode = shown.mode;
        board.first_click = shown.first_click;
        if (std::ranges::contains(boards, board)) return;
        boards.push_back(board);
        names.push_back(text::board_text({.grid = {board.width, board.height}, .mines = board.mines}));
    };
    for (const Level& level : levels) add({level.grid.width, level.grid.height, level.mines});
    std::ranges::for_each(view.played, add);
    add(shown);

    Category wanted = shown;
    int chosen = static_cast<int>(std::ranges::find(boards, shown) - boards.begin());
    const bool is_wide = room_left() > look.px(420);
    if (dropdown(look, "Board", names, chosen, is_wide ? room_left() * 9 / 20 : room_left()))
        wanted = boards[chosen];
    if (is_wide) ImGui::SameLine();
    // No-guess boards all start with an opening, which says nothing of what is wanted in another mode.
    if (choose_mode(look, wanted.mode) && shown.mode == Mode::NoGuess) wanted.first_click = FirstClick::Safe;
    const auto has_opening = [&](const Category& other) {
        return other.mode == shown.mode && other.first_click == FirstClick::Opening;
    };
    if (shown.mode != Mode::NoGuess &&
        (has_opening(shown) || std::ranges::any_of(view.played, has_opening))) {
        label_for_control(look, tr("First click"),
                          is_wide ? room_left() * 11 / 20 - look.px(7) : room_left() * 2 / 3);
        segmented(look, {text::title_of(FirstClick::Safe), text::title_of(FirstClick::Opening)},
                  wanted.first_click);
    }
    if (wanted == shown) return std::nullopt;
    return app::ShowCategory{
        category_of({{wanted.width, wanted.height}, wanted.mines, wanted.mode, wanted.first_click})};
}

}  // namespace

Request StatisticsPanel::draw(Look& look, const View& view) {
    segmented(look, {tr("Summary"), tr("History"), tr("Report"), tr("Your data")}, page_);
    if (page_ == Page::Data) return draw_backup(look);
    if (page_ == Page::Report) return draw_report(look, view);
    Request request = draw_category(look, view.statistics);
    const Statistics* const statistics = view.statistics.statistics;
    if (!statistics) {
        footnote(look, tr("Reading…"));
    } else if (statistics->history.empty()) {
        paragraph(look, tr("No games yet at this level and mode."), Font::Body, look.theme().muted);
    } else if (page_ == Page::Summary) {
        request |= summary_.draw(look, view.statistics);
    } else {
        request |= draw_history_filters(look, view.statistics);
        request |= history_.draw(look, view.statistics);
    }
    return request;
}

}  // namespace mines::ui
