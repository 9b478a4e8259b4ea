#pragma once

#include "app/activities/activity.hpp"
#include "app/effect.hpp"

namespace mines::app {

// Mouse buttons, fingers and the cursor's keys, as input to whatever is on the board.
class Controls {
public:
    explicit Controls(std::vector<Effect>& effects) : effects_(effects) {}

    void use_mouse(const UseMouse& mouse, Activity& activity, Stamp stamp);
    void touch(const Touch& touch, Activity& activity, Stamp stamp);
    // Returns whether the key is one of the cursor's.
    bool use_key(const UseKey& key, bool acts_at_pointer, Activity& activity, Stamp stamp);

    void centre_cursor(Grid grid) { cursor_ = grid.centre(); }
    Pointer cursor() const { return cursor_; }
    bool shows_cursor() const { return shows_cursor_; }
    bool uses_touch() const { return uses_touch_; }
    bool is_flag_mode() const { return flag_mode_; }
    void set_touch(bool uses_touch) { uses_touch_ = uses_touch; }
    void toggle_flag_mode() { flag_mode_ = !flag_mode_; }

private:
    Input meaning_of(const UseMouse& mouse, const Activity& activity);
    bool flags_at(engine::Point place, const Activity& activity) const;
    void point_at(engine::Point place, const Activity& activity);
    void show_cursor();

    std::vector<Effect>& effects_;
    Pointer cursor_ = no_cell;
    bool shows_cursor_ = false;
    bool uses_touch_ = false;
    bool flag_mode_ = false;
    // Decided at the first press, and kept until both are up.
    bool buttons_swapped_ = false;
    bool left_held_ = false;
    bool right_held_ = false;
};

}  // namespace mines::app
