#include "app/tasks/sharing.hpp"

#include "engine/system/files.hpp"
#include "records/formats/files.hpp"
#include "records/formats/share_code.hpp"
#include "records/formats/text.hpp"
#include "records/formats/writers.hpp"

namespace mines::app {
namespace {

Outcome opened(GameFile file) {
    Outcome outcome;
    if (auto* const board = std::get_if<BoardFile>(&file)) {
        outcome.result =
            GameToPlay{attempt_on(std::move(board->start), board->mode), Circumstance::BoardGiven};
    } else if (auto* const replay = std::get_if<ReplayFile>(&file)) {
        outcome.result = PreparedReplay(std::move(*replay), PreparedReplay::Start::Playing);
    } else {
        outcome.result = PositionToEdit{std::move(std::get<Position>(file)), file.lacks_mine_count};
    }
    if (file.further_boards > 0) {
        outcome.notice = {Banner::Tone::Warning,
                          Message("This is the first of {0} boards", file.further_boards + 1),
                          {Message("To open another, put it in a file of its own.")}};
    }
    return outcome;
}

Task saving(const std::filesystem::path& file, std::function<void()> save) {
    return {Message("Saving…"), Message("Cannot save {0}", name_in(file)),
            [file, save = std::move(save)](const Effort&) -> Outcome {
                save();
                return {.notice = Notice{Banner::Tone::Good, Message("Saved"), {}, engine::utf8_of(file)}};
            },
            Task::Cancelling::Impossible};
}

}  // namespace

std::string name_in(const std::filesystem::path& file) {
    return formats::printable(engine::utf8_of(file.filename()));
}

Task open_file_task(const std::filesystem::path& file) {
    return {Message("Opening the file…"), Message("Cannot open {0}", name_in(file)),
            [file](const Effort&) { return opened(read_file(file)); }};
}

Task open_text_task(std::string text) {
    return {Message("Reading what was pasted…"), Message("Cannot open what was pasted"),
            [text = std::move(text)](const Effort&) { return opened(parse_text(text)); }};
}

Task save_game_task(const std::filesystem::path& file, ReplayFile game) {
    return saving(file, [file, game = std::move(game)] { save_game(file, game); });
}

Task save_position_task(const std::filesystem::path& file, Position position) {
    return saving(file, [file, position = std::move(position)] { write_file(file, to_mine(position)); });
}

Task copy_position_task(Position position) {
    return {Message("Making a code…"), Message("No code was copied"),
            [position = std::move(position)](const Effort&) -> Outcome {
                return {CopyText{to_mine(position)},
                        Notice{Banner::Tone::Good,
                               Message("Position copied"),
                               {Message("It is .mine text, which this game and other solvers read.")}}};
            }};
}

Task copy_code_task(ReplayFile game, std::string link_start) {
    return {Message("Making a code…"), Message("No code was copied"),
            [game = std::move(game), link_start = std::move(link_start)](const Effort&) -> Outcome {
                const Pointer first = safe_first_cell(play_back(game.recording).game());
                return {
                    CopyText{link_start + to_share_code({game.recording.layout, first, game.our_mode()})},
                    link_start.empty()
                        ? Notice{Banner::Tone::Good,
                                 Message("Board code copied"),
                                 {Message(
                                     "Whoever pastes it into this game gets the same board and first cell.")}}
                        : Notice{Banner::Tone::Good,
                                 Message("Link copied"),
                                 {Message("Whoever opens it gets the same board and first cell.")}}};
            }};
}

Task downloaded(Task task, const std::filesystem::path& file, const engine::Platform& platform) {
    if (!platform.download) return task;
    task.work = [write = std::move(task.work), file, download = platform.download](const Effort& effort) {
        Outcome outcome = write(effort);
        download(file);
        if (outcome.notice) outcome.notice->path = name_in(file);
        return outcome;
    };
    return task;
}

}  // namespace mines::app
