#include "app/controls.hpp"

namespace mines::app {
namespace {

constexpr int long_step = 10;

}  // namespace

bool Controls::flags_at(engine::Point place, const Activity& activity) const {
    const Pointer cell = cell_at(activity.grid(), place);
    return flag_mode_ && cell != no_cell && activity.obeys_flag_mode_at(cell);
}

void Controls::point_at(engine::Point place, const Activity& activity) {
    shows_cursor_ = false;
    if (const Pointer cell = cell_at(activity.grid(), place); cell != no_cell) cursor_ = cell;
}

Input Controls::meaning_of(const UseMouse& mouse, const Activity& activity) {
    using enum Input;
    const Input input = mouse.input;
    if (input == Cancel) left_held_ = right_held_ = false;
    const bool is_left = input == LeftDown || input == ShiftLeftDown || input == LeftUp;
    if (!is_left && input != RightDown && input != RightUp) return input;

    const bool is_press = input != LeftUp && input != RightUp;
    const bool is_first = is_press && !(is_left ? right_held_ : left_held_);
    if (is_first) buttons_swapped_ = input != ShiftLeftDown && flags_at(mouse.place, activity);
    (is_left ? left_held_ : right_held_) = is_press;
    if (is_first && input == ShiftLeftDown) return input;
    if (is_left != buttons_swapped_) return is_press ? LeftDown : LeftUp;
    return is_press ? RightDown : RightUp;
}

void Controls::use_mouse(const UseMouse& mouse, Activity& activity, Stamp stamp) {
    using enum Input;
    const Input input = meaning_of(mouse, activity);
    if (input == LeftDown || input == ShiftLeftDown || input == RightDown || input == MiddleDown)
        point_at(mouse.place, activity);
    activity.input(input, mouse.place, stamp);
}

void Controls::touch(const Touch& touch, Activity& activity, Stamp stamp) {
    if (cell_at(activity.grid(), touch.place) == no_cell) return;
    point_at(touch.place, activity);
    activity.input(touch.is_long != flags_at(touch.place, activity) ? Input::FlagKey : Input::OpenKey,
                   touch.place, stamp);
}

void Controls::show_cursor() {
    shows_cursor_ = true;
    effects_.emplace_back(ShowCell{cursor_});
}

bool Controls::use_key(const UseKey& key, bool acts_at_pointer, Activity& activity, Stamp stamp) {
    if (key.command > Command::Flag) return false;
    const Grid grid = activity.grid();
    if (key.command < Command::Open) {
        constexpr std::array<Offset, 4> steps{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}};
        const Offset by = steps[static_cast<int>(key.command)];
        const int cells = key.is_shifted ? long_step : 1;
        cursor_ = grid.step(cursor_, {by.dx * cells, by.dy * cells});
        show_cursor();
        return true;
    }
    // Moving the cursor by key takes over from the mouse until the next click.
    if (acts_at_pointer && !shows_cursor_) {
        if (!grid.contains(key.hovered)) return true;
        cursor_ = key.hovered;
    } else {
        show_cursor();
    }
    activity.input(key.command == Command::Open ? Input::OpenKey : Input::FlagKey, centre_of(grid, cursor_),
                   stamp);
    return true;
}

}  // namespace mines::app
