#include "engine/system/files.hpp"
#include "ui/panels/guides.hpp"
#include "ui/panels/history_table.hpp"

namespace mines::ui {
namespace {

Request draw_names(Look& look, std::span<const PlayerName> players) {
    if (players.empty()) return std::nullopt;
    heading(look, tr("Which of these are you?"));
    footnote(look, tr("Only games under your own names set records, and feed your report and drills."));
    Request request;
    for_each_row_in_sight(players.size(), [&](int row) {
        const PlayerName& player = players[row];
        const std::string games = tr_plural("{0} game", "{0} games", player.games);
        const int room = room_left() - look.measure(Font::Body, games).width - look.px(72);
        const std::string name = shortened(look, Font::Body, player_text(player.name), room);
        if (toggle(look, tr("{0} ({1})", name, games), player.is_users))
            request = app::ClaimName{player.name, !player.is_users};
    });
    return request;
}

Request draw_earlier_imports(Look& look, std::span<const Import> imports) {
    if (!imports.empty()) heading(look, tr("Imports so far"));
    Request request;
    for (const Import& one : imports) {
        const std::string verb = tr("Take back");
        label_for_control(
            look, tr("{0} ({1})", minute_text(one.date), tr_plural("{0} game", "{0} games", one.games)),
            button_width(look, verb));
        if (button(look, verb)) request = app::TakeBack{one};
    }
    return request;
}

void list_refused(Look& look, std::span<const RefusedFile> refused) {
    constexpr std::size_t most_listed = 200;
    if (!refused.empty()) heading(look, tr("Files that could not be read"));
    for (const RefusedFile& file : refused.first(std::min(refused.size(), most_listed))) {
        paragraph(look, engine::utf8_of(file.path.filename()));
        footnote(look, text::sentence_of(file.cause));
    }
    if (refused.size() > most_listed) paragraph(look, tr("…and {0} more.", refused.size() - most_listed));
}

}  // namespace

Request draw_imports(Look& look, const View& view) {
    Request request;
    paragraph(look,
              look.is_touch()
                  ? tr("Choose your replays. No game is added twice.")
                  : tr("Drop a folder of replays on the window, or choose one. No game is added twice."));
    if (button(look, tr("Import replays…"))) request = app::ChooseFileFor{app::FileTask::Import};
    request |= draw_names(look, view.imports.players);
    request |= draw_earlier_imports(look, view.imports.imports);
    list_refused(look, view.imports.refused);
    return request;
}

}  // namespace mines::ui
