#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/data_folder.hpp"
#include "cli/json.hpp"
#include "cli/many_files.hpp"
#include "cli/progress_bar.hpp"
#include "engine/system/files.hpp"
#include "history/importer.hpp"

namespace mines::cli {
namespace {

using text::tr;

ImportResult import_paths(DataFolder& data, std::span<const std::string> names, FileRun& files) {
    std::vector<std::filesystem::path> paths;
    std::ranges::transform(replays_among(names, files), std::back_inserter(paths), engine::path_of);
    ImportResult result =
        import_replays(data.database(), paths, data.workers(), ProgressBar(tr("Importing")).effort());
    for (const RefusedFile& file : result.refused) files.refuse(engine::utf8_of(file.path), file.cause);
    return result;
}

void claim_names(DataFolder& data, std::span<const std::string> names, bool is_users, FileRun& files) {
    const std::vector<PlayerName> players = data.ask(&Database::players);
    for (const std::string& name : names) {
        if (std::ranges::contains(players, name, &PlayerName::name)) {
            data.database().claim_name(name, is_users);
        } else {
            files.refuse(is_users ? "--me" : "--not-me", Message("no imported game is by \"{0}\"", name));
        }
    }
}

std::string names_text(std::span<const PlayerName> players) {
    constexpr int most_undecided = 20;
    std::string lines;
    const auto add_line = [&](const Message& line) { lines += fmt::format("  {}\n", tr(line)); };
    int undecided = 0;
    for (const PlayerName& player : players) {
        if (!player.is_decided && ++undecided > most_undecided) continue;
        if (player.is_decided && !player.is_users) continue;
        const std::string name = shown(player.name);
        add_line(
            player.is_users
                ? Message::plural("\"{1}\": {0} game, yours", "\"{1}\": {0} games, yours", player.games, name)
                : Message::plural("\"{1}\": {0} game", "\"{1}\": {0} games", player.games, name));
    }
    if (undecided > most_undecided)
        add_line(Message::plural("and {0} more name", "and {0} more names", undecided - most_undecided));
    if (undecided == 0) return lines;
    return lines + tr("Only your own games set records. Say which are with `minesweeper import --me NAME`.") +
           '\n';
}

}  // namespace

int run(const ImportRequest& request) {
    FileRun files;
    DataFolder data(request.data_dir);
    const ImportResult result = import_paths(data, request.paths, files);
    claim_names(data, request.own_names, true, files);
    claim_names(data, request.other_names, false, files);
    data.finish();
    if (request.json) {
        print(json_line(result));
    } else {
        if (!request.paths.empty())
            print(tr("Added: {0}. Already in the history: {1}. Refused: {2}.", result.added,
                     result.duplicates, result.refused.size()) +
                  '\n');
        print(names_text(data.ask(&Database::players)));
    }
    return files.exit_status();
}

}  // namespace mines::cli
