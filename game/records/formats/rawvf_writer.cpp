#include <fmt/compile.h>

#include "records/formats/boards.hpp"
#include "records/formats/dates.hpp"
#include "records/formats/limits.hpp"
#include "records/formats/plain_mouse.hpp"
#include "records/formats/rawvf.hpp"
#include "records/formats/text.hpp"
#include "records/formats/writers.hpp"
#include "rules/error.hpp"
#include "rules/score.hpp"

namespace mines::formats {
namespace {

std::string rawvf_level(const Layout& layout) {
    const Level* const level = level_of(layout.grid(), layout.mine_count());
    const bool old_beginner = layout.grid() == Grid{8, 8} && layout.mine_count() == 10;
    const std::string_view name = old_beginner ? "beginner" : level ? level->name : "";
    const bool known_elsewhere = name == "beginner" || name == "intermediate" || name == "expert";
    return known_elsewhere ? capitalised(std::string(name)) : "Custom";
}

std::string rawvf_mode(std::string_view mode) {
    return capitalised(printable(mode.empty() ? name_of(Mode::Classic) : mode));
}

std::string_view rawvf_status(Status status) {
    if (status == Status::Won) return "won";
    return status == Status::Lost ? "lost" : "unfinished";
}

std::string seconds_text(std::int64_t ms) {
    return fmt::format(FMT_COMPILE("{}{}.{:03}"), ms < 0 ? "-" : "", std::abs(ms) / 1000,
                       std::abs(ms) % 1000);
}

bool switches_marks(const Recording& recording) {
    return std::ranges::contains(recording.events, Input::ToggleQuestionMarks, &InputEvent::input);
}

std::string rawvf_header(const ReplayFile& replay, const Recording& plain, const Play& end) {
    const Layout& layout = plain.layout;
    std::string text;
    const auto add = [&](std::string_view key, const auto& value) {
        text += fmt::format("{}: {}\n", key, value);
    };
    add("RawVF_Version", "Rev6");
    add("Program", "Minesweeper");
    add("Version", MINESWEEPER_VERSION);
    add("Player", printable(replay.player));
    if (replay.played_at) add("Timestamp", utc_text(*replay.played_at));
    add("Level", rawvf_level(layout));
    add("Width", layout.grid().width);
    add("Height", layout.grid().height);
    add("Mines", layout.mine_count());
    const char* const first_marks = plain.rules.question_marks ? "On" : "Off";
    add("Marks", switches_marks(plain) ? "On" : first_marks);
    if (switches_marks(plain)) add(rawvf_first_marks_key, first_marks);
    add("Time", seconds_text(end.time().count()));
    add("BBBV", measure(layout).bbbv);
    add("Status", rawvf_status(end.game().status()));
    if (replay.is_known_board) add("Mode", rawvf_known_board);
    add(replay.is_known_board ? rawvf_mode_key : "Mode", rawvf_mode(replay.mode));
    if (replay.aids != Aids::Unknown) add(rawvf_aids_key, replay.aids == Aids::Used ? "Used" : "None");
    if (plain.setup_events > 0) add(rawvf_setup_key, plain.setup_events);
    return text;
}

void append_board(std::string& text, const Layout& layout) {
    text += "Board:\n";
    const Grid grid = layout.grid();
    for (int y = 0; y < grid.height; ++y) {
        for (int x = 0; x < grid.width; ++x) text += layout.has_mine(grid.at(x, y)) ? '*' : '0';
        text += '\n';
    }
}

void append_event(std::string& text, const InputEvent& event, Input input, std::int64_t ms) {
    if (input == Input::ToggleQuestionMarks) text += rawvf_private_mark;
    fmt::format_to(std::back_inserter(text), FMT_COMPILE("{} {} {} {} ({} {})\n"), seconds_text(ms),
                   std::ranges::find(rawvf_kinds, input, &RawvfKind::input)->word,
                   event.px / standard_cell_size + 1, event.py / standard_cell_size + 1, event.px, event.py);
}

// Whether a reader that keeps question marks on needs two right clicks to do what this event does.
bool skips_a_mark(const Play& play, const InputEvent& event) {
    const std::optional<Move> move = play.intent(event);
    if (!move || move->action != Action::ToggleFlag) return false;
    const Cover cover = play.game().cover(move->cell);
    return cover == Cover::Flagged || cover == Cover::Questioned;
}

void append_events(std::string& text, const Recording& plain, Millis start) {
    text += "Events:\n";
    std::optional<Play> play;
    if (switches_marks(plain)) play.emplace(plain);
    Millis at = Millis::min();
    for (const InputEvent& event : plain.events) {
        at = std::max(at, event.at);
        const std::int64_t ms = std::int64_t{at.count()} - start.count();
        if (play && skips_a_mark(*play, event)) {
            for (const Input added : {Input::RightDown, Input::RightUp}) {
                (text += rawvf_skip_next) += '\n';
                append_event(text, event, added, ms);
            }
        }
        if (play) play->feed(event);
        append_event(text, event, event.input, ms);
        if (text.size() > max_file_bytes) {
            throw Error("the replay would be over the limit of {0} MiB; save as .mine instead",
                        max_file_mebibytes);
        }
    }
}

}  // namespace
}  // namespace mines::formats

namespace mines {

std::string to_rawvf(const ReplayFile& replay) {
    formats::check_laid(replay.recording.layout);
    const Recording plain = formats::with_plain_mouse(replay.recording, formats::QuestionMarks::Kept);
    const Play end = play_back(plain);
    std::string text = formats::rawvf_header(replay, plain, end);
    formats::append_board(text, plain.layout);
    formats::append_events(text, plain, end.started_at());
    return text;
}

}  // namespace mines
