// Real players' games, and the bands that the speed coach compares with.
#pragma once

#include <cstdlib>
#include <map>

#include "records/formats/files.hpp"
#include "solver/pace/report.hpp"
#include "solver/pace/time_budget.hpp"

namespace mines::testing {

// Unpacks the samples' players into a folder.
inline void unpack_players(const std::filesystem::path& samples, const std::filesystem::path& folder) {
    const std::filesystem::path before = std::filesystem::current_path();
    std::filesystem::copy_file(samples / "players/replays.tar.xz", folder / "replays.tar.xz");
    std::filesystem::current_path(folder);  // So that no path needs quoting.
    const int status = std::system("cmake -E tar xf replays.tar.xz");
    std::filesystem::current_path(before);
    if (status != 0) throw std::runtime_error("cmake could not unpack the players");
}

inline std::vector<std::filesystem::path> sorted_entries(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> paths(std::filesystem::directory_iterator(folder), {});
    std::ranges::sort(paths);
    return paths;
}

inline Recording recording_in(const std::filesystem::path& path) {
    return std::get<ReplayFile>(parse_file(path.extension().string(), read_bytes(path))).recording;
}

// `folder` has a folder of replays for each player.
inline std::vector<std::vector<Recording>> players_in(const std::filesystem::path& folder) {
    std::vector<std::vector<Recording>> players;
    for (const std::filesystem::path& player : sorted_entries(folder)) {
        if (!std::filesystem::is_directory(player)) continue;
        std::ranges::transform(sorted_entries(player), std::back_inserter(players.emplace_back()),
                               recording_in);
    }
    return players;
}

inline std::vector<LevelSums> sums_by_level(std::span<const Recording> games) {
    std::vector<LevelSums> played;
    for (const Recording& game : games) {
        const TimeSums sums = time_budget(game).sums;
        add_game(played, game.layout.grid(), game.layout.mine_count(), sums.bbbv_solved == sums.bbbv, sums);
    }
    return played;
}

// On each level, ranks the players by their mean winning time and takes them about eight at a time.
inline std::vector<Band> bands_of(std::span<const std::vector<Recording>> players) {
    std::map<std::array<int, 3>, std::vector<TimeSums>> by_level;
    for (const std::vector<Recording>& games : players) {
        for (const LevelSums& level : sums_by_level(games)) {
            if (level.won.games > 0)
                by_level[{level.grid.width, level.grid.height, level.mines}].push_back(level.won);
        }
    }
    std::vector<Band> bands;
    for (auto& [level, ranking] : by_level) {
        std::ranges::stable_sort(ranking, {},
                                 [](const TimeSums& wins) { return wins.ms.total() / wins.games; });
        const std::size_t count = ranking.size() / 8;
        for (std::size_t index = 0; index < count; ++index) {
            Band band{{level[0], level[1]}, level[2]};
            TimeSums wins;
            for (auto rank = ranking.size() * index / count; rank < ranking.size() * (index + 1) / count;
                 ++rank) {
                wins += ranking[rank];
                ++band.players;
            }
            band.games = static_cast<int>(wins.games);
            for (const TimePart part : all_time_parts)
                band.ms[part] = static_cast<int>(wins.ms[part] / wins.games);
            bands.push_back(band);
        }
    }
    return bands;
}

}  // namespace mines::testing
