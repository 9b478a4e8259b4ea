#include "app/tasks/importing.hpp"

namespace mines::app {

Task import_task(std::shared_ptr<Database> database, std::vector<std::filesystem::path> paths,
                 engine::Workers& workers) {
    return {
        Message("Importing replays…"), Message("Cannot import"),
        [database = std::move(database), paths = std::move(paths),
         &workers](const Effort& effort) -> Outcome {
            ImportResult result = import_replays(*database, paths, workers, effort);
            Notice notice{result.refused.empty() ? Banner::Tone::Good : Banner::Tone::Warning,
                          Message::plural("{0} game imported", "{0} games imported", result.added)};
            std::vector<Message>& sentences = notice.sentences;
            if (result.is_cancelled) sentences.push_back(Message("The import was stopped."));
            if (result.duplicates > 0)
                sentences.push_back(Message::plural("{0} game was already here.",
                                                    "{0} games were already here.", result.duplicates));
            if (!result.refused.empty())
                sentences.push_back(Message::plural("{0} file could not be read.",
                                                    "{0} files could not be read.",
                                                    std::ssize(result.refused)));
            if (sentences.empty() && result.added == 0)
                sentences.push_back(Message("No replays were found there."));
            if (result.added > 0)
                sentences.push_back(Message("Only games under your own names count towards your records."));
            return {std::move(result), std::move(notice)};
        },
        Task::Cancelling::Reports};
}

Task take_back_task(std::shared_ptr<Database> database, ImportId id) {
    return {Message("Taking the import back…"), Message("Cannot take the import back"),
            [database = std::move(database), id](const Effort& effort) -> Outcome {
                const int games = database->take_back(id, [&](double share) { effort.report(share); });
                return {.notice = Notice{Banner::Tone::Good,
                                         Message::plural("{0} game taken out", "{0} games taken out", games),
                                         {Message("The replay files were not touched.")}}};
            },
            Task::Cancelling::Impossible};
}

}  // namespace mines::app
