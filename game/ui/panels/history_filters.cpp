#include "ui/panels/history_filters.hpp"

#include "ui/panels/history_table.hpp"

namespace mines::ui {
namespace {

using FilterChoices = std::vector<std::pair<std::string, HistoryFilter>>;

FilterChoices kinds_of_game(HistoryFilter base) {
    base = {.only_users = base.only_users,
            .player = base.player,
            .with = base.with,
            .without = {base.without.bits & Labels::of({Label::Imported}).bits}};
    FilterChoices choices;
    const auto add = [&](std::string name) -> HistoryFilter& {
        return choices.emplace_back(std::move(name), base).second;
    };
    add(tr("All games"));
    add(tr("Wins")).result = Status::Won;
    HistoryFilter& no_flag = add(tr("No-flag wins"));
    no_flag.result = Status::Won;
    no_flag.only_no_flag = true;
    add(tr("Losses")).result = Status::Lost;
    add(tr("Without help")).without.add(Label::Assisted);
    add(tr("Instant restarts too")).shows_instant_restarts = true;
    return choices;
}

FilterChoices sources_of_game(HistoryFilter base, std::span<const PlayerName> players) {
    base.only_users = false;
    base.player.reset();
    base.with = {};
    base.without.bits &= ~Labels::of({Label::Imported}).bits;
    FilterChoices choices;
    const auto add = [&](std::string name) -> HistoryFilter& {
        return choices.emplace_back(std::move(name), base).second;
    };
    add(tr("Everyone's"));
    add(tr("Only mine")).only_users = true;
    add(tr("Played here")).without.add(Label::Imported);
    add(tr("Imported")).with.add(Label::Imported);
    for (const PlayerName& player : players) add(player_text(player.name)).player = player.name;
    return choices;
}

Request choose_filter(Look& look, std::string_view label, const FilterChoices& choices,
                      const HistoryFilter& filter, int width) {
    std::vector<std::string> names;
    int chosen = 0;
    for (const auto& [name, choice] : choices) {
        if (choice == filter) chosen = static_cast<int>(names.size());
        names.push_back(shortened(look, Font::Body, name, width - look.px(40)));
    }
    return dropdown(look, label, names, chosen, width) ? Request(app::FilterHistory{choices[chosen].second})
                                                       : std::nullopt;
}

}  // namespace

Request draw_history_filters(Look& look, const app::StatisticsView& view) {
    Request request =
        choose_filter(look, "Which games", kinds_of_game(view.filter), view.filter, room_left() * 11 / 20);
    if (view.players.empty() && sources_of_game(view.filter, {}).front().second == view.filter)
        return request;
    ImGui::SameLine();
    request |= choose_filter(look, "Whose games", sources_of_game(view.filter, view.players), view.filter,
                             room_left());
    return request;
}

}  // namespace mines::ui
