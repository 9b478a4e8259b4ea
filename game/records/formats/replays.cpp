#include "records/formats/replays.hpp"

#include "engine/system/encodings.hpp"
#include "records/formats/limits.hpp"
#include "records/formats/text.hpp"
#include "rules/error.hpp"
#include "rules/play.hpp"

namespace mines::formats {
namespace {

constexpr std::array<std::string_view, 11> numbered_modes{name_of(Mode::Classic),
                                                          name_of(Mode::Classic),
                                                          cheat_mode,
                                                          density_mode,
                                                          "windows 7",
                                                          name_of(Mode::NoGuess),
                                                          "strict no-guess",
                                                          "strict fair",
                                                          name_of(Mode::Fair),
                                                          "lucky no-guess",
                                                          "lucky"};
constexpr int known_board_mode = 1;

// Off any board, yet small enough to scale.
constexpr std::int64_t farthest_pixel = max_side * max_cell_size;

int bounded_pixel(std::int64_t pixel) {
    return static_cast<int>(std::clamp(pixel, -farthest_pixel, farthest_pixel));
}

// For a clock that jumped back. The two times that decide the score, the first opening's and the last
// event's, stay as they are, and the others give way.
void straighten_times(Recording& recording) {
    Play play(recording);
    std::size_t before_start = 0;
    std::size_t played = 0;
    for (; played < recording.events.size() && !play.game().is_over(); ++played) {
        play.feed(recording.events[played]);
        before_start += play.game().status() == Status::Ready;
    }
    Millis earliest{};
    for (std::size_t index = 0; index < recording.events.size(); ++index) {
        Millis& at = recording.events[index].at;
        if (index < before_start) at = std::min(at, play.started_at());
        if (index > before_start && index < played) at = std::min(at, play.last_event().at);
        earliest = at = std::max(at, earliest);
    }
}

}  // namespace

void set_numbered_mode(ReplayFile& replay, int number) {
    constexpr int last_recursive_mode = 16;
    if (number >= std::ssize(numbered_modes) && number <= last_recursive_mode)
        throw Error("mode {0} chords or flags recursively, which cannot be played back", number);
    replay.mode = number < std::ssize(numbered_modes) ? numbered_modes[number] : "other";
    replay.is_known_board = number == known_board_mode;
}

int mode_number_of(const ReplayFile& replay) {
    constexpr int no_rules = 65535;
    // There is room for one mode, so the one that most lessens the game wins. A given start counts as known.
    if (replay.mode != cheat_mode && (replay.is_known_board || replay.recording.setup_events > 0))
        return known_board_mode;
    if (replay.mode.empty()) return 0;
    const auto found = std::ranges::find(numbered_modes, replay.mode);
    return found == numbered_modes.end() ? no_rules : static_cast<int>(found - numbered_modes.begin());
}

std::string program_name(std::string_view credit) {
    for (const std::string_view notice : {". Copyright", "Copyright", "(c)"})
        credit = credit.substr(0, credit.find(notice));
    return printable(credit);
}

std::string code_page_name(std::string_view bytes) {
    constexpr std::size_t more_than_can_show = 1024;
    return printable(engine::utf8_from_gb18030(bytes.substr(0, more_than_can_show)));
}

int checked_cell_size(std::int64_t pixels) {
    if (pixels < 1 || pixels > max_cell_size)
        throw Error("a cell must be 1 to {0} pixels wide, not {1}", max_cell_size, pixels);
    return static_cast<int>(pixels);
}

void refuse_event_code(int code) { throw Error("damaged: {0} is not an event code", code); }

EventList::EventList(std::size_t expected) { events_.reserve(std::min(expected, max_events)); }

void EventList::add(Input input, const Moment& moment) {
    if (events_.size() == max_events) throw Error("a replay can have at most {0} events", max_events);
    if (events_.empty()) origin_ms_ = std::min<std::int64_t>(moment.ms, 0);
    const std::int64_t ms = std::max<std::int64_t>(moment.ms - origin_ms_, 0);
    if (ms > Millis::max().count()) throw Error("a replay can last at most 24 days");
    // In place: copying a struct that has just been written in parts stalls the processor.
    InputEvent& event = events_.emplace_back();
    event.at = Millis(ms);
    event.input = input;
    event.px = bounded_pixel(moment.px);
    event.py = bounded_pixel(moment.py);
}

Recording EventList::finish(Layout layout, InputRules rules) && {
    Recording recording{std::move(layout), rules, std::move(events_)};
    if (!std::ranges::is_sorted(recording.events, {}, &InputEvent::at)) straighten_times(recording);
    return recording;
}

}  // namespace mines::formats
