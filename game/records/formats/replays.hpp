// What the replay readers share.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "records/formats/game_file.hpp"

namespace mines::formats {

// Modes that other programs have and this one lacks.
inline constexpr std::string_view cheat_mode = "cheat";
inline constexpr std::string_view density_mode = "density";

// Takes a mode as EVF and RMV number them. Throws Error for rules that cannot be played back.
void set_numbered_mode(ReplayFile& replay, int number);
int mode_number_of(const ReplayFile& replay);

// The mouse events that EVF and RMV number from 1.
inline constexpr std::array numbered_inputs{Input::Motion,    Input::LeftDown, Input::LeftUp,
                                            Input::RightDown, Input::RightUp,  Input::MiddleDown,
                                            Input::MiddleUp};

// A program's name and version, without its copyright notice.
std::string program_name(std::string_view credit);

// AVF and MVF hold a name in its computer's code page. In real files, all that are not ASCII are Chinese.
std::string code_page_name(std::string_view bytes);

int checked_cell_size(std::int64_t pixels);

[[noreturn]] void refuse_event_code(int code);

// An event's time and place as a file gives them. Wide, so that running sums cannot overflow.
struct Moment {
    std::int64_t ms = 0;
    std::int64_t px = 0;
    std::int64_t py = 0;
};

// Collects a file's events into a recording whose times are never negative and never decrease.
class EventList {
public:
    explicit EventList(std::size_t expected);

    void add(Input input, const Moment& moment);
    Recording finish(Layout layout, InputRules rules) &&;

private:
    std::vector<InputEvent> events_;
    std::int64_t origin_ms_ = 0;
};

}  // namespace mines::formats
