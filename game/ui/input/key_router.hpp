#pragma once

#include <set>

#include "engine/key_repeat.hpp"
#include "ui/input/mouse_router.hpp"
#include "ui/panels/dock.hpp"

namespace mines::ui {

// Gives each key to a text field or a focused panel, or else turns it into an action.
class KeyRouter {
public:
    KeyRouter(engine::Gui& gui, Dock& dock, const MouseRouter& mouse, const BoardView& board)
        : gui_(gui), dock_(dock), mouse_(mouse), board_(board) {}

    // The desktop's repeats are not presses.
    Request press(const SDL_Event& event, const View& view);
    // Returns whether ImGui got it.
    bool release(const SDL_Event& event);
    Request tick();
    void cancel() { repeat_.stop(); }

    bool is_repeating() const { return repeat_.is_held(); }
    // ImGui repeats keys by its own clock, so it needs frames while one is down.
    bool gui_holds_key() const { return !held_in_gui_.empty(); }
    bool gui_holds(SDL_Scancode key) const { return held_in_gui_.contains(key); }

private:
    bool is_for_gui(const SDL_Keysym& key, Panel panel) const;
    void press_in_gui(SDL_Event event);
    Command as_seen(Command command, const View& view) const;
    Pointer cell_to_paint(const View& view) const;
    app::UseKey use_of(Command command) const {
        return {command, mouse_.is_held(KMOD_SHIFT), mouse_.hovered()};
    }

    engine::Gui& gui_;
    Dock& dock_;
    const MouseRouter& mouse_;
    const BoardView& board_;
    Pointer hovered_at_last_step_ = no_cell;
    engine::KeyRepeat<Command> repeat_;
    std::set<SDL_Scancode> held_in_gui_;
};

// The one in use now.
app::KeyLayout key_layout();

}  // namespace mines::ui
