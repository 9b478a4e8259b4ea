#include "app/tasks/archiving.hpp"

#include "app/tasks/sharing.hpp"
#include "engine/system/files.hpp"

namespace mines::app {
namespace {

Outcome reported(Notice notice, int damaged) {
    if (damaged > 0) {
        notice.tone = Banner::Tone::Warning;
        notice.sentences.push_back(Message::plural("At least {0} damaged record was left out.",
                                                   "At least {0} damaged records were left out.", damaged));
    }
    return {.notice = std::move(notice)};
}

Outcome written(const Message& headline, ExportCounts counts, const std::filesystem::path& file) {
    Notice notice{Banner::Tone::Good,
                  headline,
                  {Message::plural("It holds {0} game.", "It holds {0} games.", counts.games)},
                  engine::utf8_of(file)};
    if (counts.lacks_stored_games) {
        notice.tone = Banner::Tone::Warning;
        notice.sentences.push_back(
            Message("Your earlier games are not in it, as their file cannot be opened."));
    }
    return reported(std::move(notice), counts.damaged);
}

Message games(int count) { return Message::plural("{0} game", "{0} games", count); }
Message drills(int count) { return Message::plural("{0} drill", "{0} drills", count); }

}  // namespace

Task export_task(std::shared_ptr<Database> database, const std::filesystem::path& file) {
    return {Message("Exporting the history…"), Message("Cannot write {0}", name_in(file)),
            [database = std::move(database), file](const Effort& effort) {
                return written(Message("History exported"),
                               database->export_csv(file, effort.stop, effort.progress), file);
            }};
}

Task backup_task(std::shared_ptr<Database> database, const std::filesystem::path& file) {
    return {Message("Backing up…"), Message("Cannot write {0}", name_in(file)),
            [database = std::move(database), file](const Effort& effort) {
                return written(Message("Backup written"),
                               database->back_up(file, effort.stop, effort.progress), file);
            }};
}

Task merge_task(std::shared_ptr<Database> database, const std::filesystem::path& file) {
    return {
        Message("Merging the backup…"), Message("Cannot merge {0}", name_in(file)),
        [database = std::move(database), file](const Effort& effort) {
            const MergeCounts counts = database->merge(file, effort.stop, effort.progress);
            Notice notice{
                Banner::Tone::Good,
                Message("Backup merged"),
                {Message("Added {0} and {1}.", games(counts.games_added), drills(counts.drills_added))}};
            if (counts.games_already_here > 0) {
                notice.sentences.push_back(Message::plural(
                    "{0} game was already here.", "{0} games were already here.", counts.games_already_here));
            }
            return reported(std::move(notice), counts.damaged);
        }};
}

Task recovery_task(std::shared_ptr<Database> database) {
    return {Message("Recovering your records…"), Message("Cannot recover your records"),
            [database = std::move(database)](const Effort&) {
                const RecoveryCounts counts = database->recover();
                Notice notice{Banner::Tone::Good, Message("Records recovered")};
                if (!counts.kept_as.empty()) {
                    notice.sentences = {
                        Message("The new file has {0} and {1}.", games(counts.games), drills(counts.drills)),
                        Message("The damaged one is kept beside it, as {0}.", name_in(counts.kept_as))};
                }
                return reported(std::move(notice), counts.damaged);
            },
            Task::Cancelling::Impossible};
}

}  // namespace mines::app
