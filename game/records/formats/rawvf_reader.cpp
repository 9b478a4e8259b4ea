#include <fmt/core.h>

#include <map>

#include "records/formats/boards.hpp"
#include "records/formats/dates.hpp"
#include "records/formats/rawvf.hpp"
#include "records/formats/readers.hpp"
#include "records/formats/replays.hpp"
#include "records/formats/text.hpp"
#include "rules/error.hpp"
#include "rules/play.hpp"

namespace mines::formats {
namespace {

// The "Key: value" lines before the board. Letter case does not matter in keys.
class RawvfHeader {
public:
    explicit RawvfHeader(Lines& lines) {
        constexpr std::size_t max_keys = 1000;
        for (std::string_view line = lines.next(); !starts_rawvf_board(line); line = lines.next()) {
            if (line.empty() || values_.size() > max_keys)
                throw Error("not a whole RAWVF replay: no \"Board:\" line ends its header");
            const std::size_t colon = line.find(':');
            if (colon == std::string_view::npos) continue;
            values_[lower_case(trimmed(line.substr(0, colon)))] = trimmed(line.substr(colon + 1));
        }
    }

    std::string_view text(std::string_view key) const {
        const auto found = values_.find(lower_case(key));
        return found == values_.end() ? std::string_view{} : found->second;
    }

    bool has(std::string_view key) const { return !text(key).empty(); }

    std::int64_t number(std::string_view key, std::optional<std::int64_t> if_absent = {}) const {
        const std::string_view value = text(key);
        if (const auto given = value.empty() ? if_absent : whole_number(value)) return *given;
        if (value.empty()) throw Error("the header has no {0}", key);
        throw Error("{0} must be a whole number, not {1}", key, excerpt(value));
    }

    bool is_on(std::string_view key) const {
        const std::string value = lower_case(text(key));
        if (value == "on" || value == "1" || value == "true") return true;
        if (value == "off" || value == "0" || value == "false" || value.empty()) return false;
        throw Error("{0} must be On or Off, not {1}", key, excerpt(text(key)));
    }

private:
    std::map<std::string, std::string_view> values_;
};

InputRules rules_in(const RawvfHeader& header) {
    const auto refuse = [](std::string_view key) {
        throw Error("the game was played with the rule {0}, which cannot be played back", key);
    };
    if (lower_case(header.text("Lives")) != "off" && header.number("Lives", 1) > 1) refuse("Lives");
    for (const std::string_view key : {"Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "SuperFlag"}) {
        if (header.is_on(key)) refuse(key);
    }
    const bool marks = header.is_on("Marks") || header.is_on("QuestionMarks");
    return {.cell_size = checked_cell_size(header.number("SquareSize", standard_cell_size)),
            .question_marks = header.has(rawvf_first_marks_key) ? header.is_on(rawvf_first_marks_key) : marks,
            .super_click = header.is_on("SuperClick")};
}

bool is_known_board(const RawvfHeader& header) {
    return lower_case(header.text("Mode")) == lower_case(rawvf_known_board);
}

std::string mode_in(const RawvfHeader& header) {
    if (!is_known_board(header)) return lower_case(printable(header.text("Mode")));
    const std::string_view mode = header.text(rawvf_mode_key);
    return lower_case(printable(mode.empty() ? name_of(Mode::Classic) : mode));
}

// Converters copy the date of the file that they read, so its spelling tells whether it is the start or the
// end.
Date date_in(const RawvfHeader& header, const Recording& recording) {
    const std::string_view text = header.text("Timestamp");
    if (const auto seconds = whole_number(text)) {
        const auto bounded = std::clamp<std::int64_t>(*seconds, 0, std::int64_t{1} << 40);
        return end_of(recording, date_from_unix(std::chrono::seconds(bounded)));
    }
    if (const Date start = date_from_arbiter(text)) return end_of(recording, start);
    return date_from_iso(text);
}

Layout read_rawvf_board(Lines& lines, const RawvfHeader& header) {
    const std::int64_t width = header.number("Width");
    const std::int64_t height = header.number("Height");
    const std::int64_t mines = header.number("Mines", 1);  // LlamaSweeper leaves the count to the board.
    const Grid grid = playable_grid(width, height, mines);
    constexpr std::string_view cells = "*0";
    const Message advice("use * or 0");
    std::vector<std::uint8_t> mined(grid.cells());
    for (int y = 0; y < grid.height; ++y) {
        const std::string row = lines.next_row(y, grid.width, grid.height, cells, advice);
        for (int x = 0; x < grid.width; ++x) mined[grid.at(x, y)] = row[x] == '*';
    }
    Lines after = lines;
    if (const std::string row = without_gaps(after.next());
        !row.empty() && row.find_first_not_of(cells) == std::string::npos)
        after.fail_as_extra_row(grid.height);

    Layout layout(grid, mined);
    if (header.has("Mines")) check_mine_count(layout, mines);
    playable_grid(width, height, layout.mine_count());
    return layout;
}

// Takes an event line apart, from the front.
class EventScanner {
public:
    explicit EventScanner(std::string_view text) : rest_(text) {}

    std::string_view word() {
        skip_blanks();
        std::size_t size = 0;
        while (size < rest_.size() && !is_blank(rest_[size]) && rest_[size] != '(') ++size;
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(size);
        return taken;
    }

    // All that is left, as seconds. Exact, which going through a double would not be.
    std::optional<std::int64_t> milliseconds() {
        const bool negative = take('-');
        const std::optional<std::int64_t> seconds = digits();
        if (!seconds) return std::nullopt;
        std::int64_t ms = *seconds * 1000;
        if (take('.') || take(',')) {
            for (int place = 100; next_is_digit(); place /= 10) ms += take_digit() * place;
        }
        if (!rest_.empty()) return std::nullopt;
        return negative ? -ms : ms;
    }

    // Reads the next "(px py)" into the moment, if there is one.
    bool place(Moment& moment) {
        while (!rest_.empty() && rest_.front() != '(') rest_.remove_prefix(1);
        if (!take('(')) return false;
        const std::optional<std::int64_t> px = integer();
        const std::optional<std::int64_t> py = integer();
        skip_blanks();
        if (!px || !py || !take(')')) return false;
        moment.px = *px;
        moment.py = *py;
        return true;
    }

private:
    void skip_blanks() {
        while (!rest_.empty() && is_blank(rest_.front())) rest_.remove_prefix(1);
    }

    bool take(char letter) {
        if (!rest_.starts_with(letter)) return false;
        rest_.remove_prefix(1);
        return true;
    }

    bool next_is_digit() const { return !rest_.empty() && is_digit(rest_.front()); }

    int take_digit() {
        const int digit = rest_.front() - '0';
        rest_.remove_prefix(1);
        return digit;
    }

    // A huge number stays huge, but cannot overflow.
    std::optional<std::int64_t> digits() {
        constexpr std::int64_t huge = 1'000'000'000'000;
        if (!next_is_digit()) return std::nullopt;
        std::int64_t number = 0;
        while (next_is_digit()) number = std::min(number * 10 + take_digit(), huge);
        return number;
    }

    std::optional<std::int64_t> integer() {
        skip_blanks();
        const bool negative = take('-');
        const std::optional<std::int64_t> size = digits();
        return size && negative ? -*size : size;
    }

    std::string_view rest_;
};

std::optional<Input> input_named(std::string_view word) {
    constexpr int lower_case_bit = 0x20;
    if (word.size() != 2) return std::nullopt;
    for (const RawvfKind& kind : rawvf_kinds) {
        if (kind.word[0] == (word[0] | lower_case_bit) && kind.word[1] == (word[1] | lower_case_bit))
            return kind.input;
    }
    return std::nullopt;
}

void read_rawvf_events(Lines& lines, bool has_private_lines, EventList& events) {
    Moment now;
    for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
        if (starts_rawvf_board(line))
            lines.fail(Message("a second board begins here, and only one can be played back"));
        if (has_private_lines && line == rawvf_skip_next) lines.next();
        if (has_private_lines && line.starts_with(rawvf_private_mark))
            line.remove_prefix(rawvf_private_mark.size());
        if (!is_digit(line.front()) && line.front() != '-') continue;
        EventScanner scanner(line);
        const std::string_view time = scanner.word();
        const std::optional<Input> input = input_named(scanner.word());
        if (!input) continue;
        const std::optional<std::int64_t> ms = EventScanner(time).milliseconds();
        if (!ms) lines.fail(Message("{0} is not a time in seconds, such as 1.250", excerpt(time)));
        now.ms = *ms;
        if (!scanner.place(now) && *input != Input::ToggleQuestionMarks)
            lines.fail(Message("the event {0} lacks a position, such as (40 24)", excerpt(line)));
        events.add(*input, now);
    }
}

// Text has no end mark, so only the header can show that lines are missing.
void check_whole(const Recording& recording, const RawvfHeader& header) {
    const Play end = play_back(recording);
    if (end.game().is_over()) return;
    const std::string status = lower_case(header.text("Status"));
    if (status == "won" || status == "lost" || status == "loss")
        throw Error("truncated: the header's Status is {0}, but the events stop in mid-game", status);
    constexpr int added_ms = 1000;  // By programs whose clock starts at 1.
    const std::optional<std::int64_t> claimed = EventScanner(header.text("Time")).milliseconds();
    if (status.empty() && claimed > std::int64_t{end.time().count()} + added_ms) {
        throw Error("truncated: the header's Time is {0}, but the events stop in mid-game before that",
                    excerpt(header.text("Time")));
    }
}

}  // namespace

bool starts_rawvf_board(std::string_view line) {
    return line.ends_with(':') && lower_case(trimmed(line.substr(0, line.size() - 1))) == "board";
}

GameFile read_rawvf(std::string_view bytes) {
    Lines lines(bytes);
    const RawvfHeader header(lines);
    const InputRules rules = rules_in(header);
    Layout layout = read_rawvf_board(lines, header);
    constexpr std::size_t short_event_line = 16;
    EventList events(bytes.size() / short_event_line);
    read_rawvf_events(lines, header.has(rawvf_first_marks_key), events);

    Recording recording = std::move(events).finish(std::move(layout), rules);
    check_whole(recording, header);
    recording.setup_events = static_cast<int>(
        std::clamp<std::int64_t>(header.number(rawvf_setup_key, 0), 0, std::ssize(recording.events)));
    const Date date = date_in(header, recording);
    const std::string aids = lower_case(header.text(rawvf_aids_key));
    return ReplayFile{
        .recording = std::move(recording),
        .player = printable(header.text("Player")),
        .program = printable(fmt::format("{} {}", header.text("Program"), header.text("Version"))),
        .mode = mode_in(header),
        .is_known_board = is_known_board(header),
        .aids = aids == "none"   ? Aids::None
                : aids == "used" ? Aids::Used
                                 : Aids::Unknown,
        .played_at = date};
}

}  // namespace mines::formats
