#pragma once

#include "engine/key_repeat.hpp"
#include "ui/input/mouse_router.hpp"
#include "ui/panels/dock.hpp"

namespace mines::ui {

// Gives each key to a text field, a focused panel, the cursor or the workspace, in that order.
class KeyRouter {
public:
    KeyRouter(engine::Gui& gui, BoardView& board, Dock& dock, const MouseRouter& mouse, Workspace& work)
        : gui_(gui), board_(board), dock_(dock), mouse_(mouse), work_(work) {}

    void handle(const SDL_Event& event);
    void tick();
    void cancel() { repeat_.stop(); }

    bool is_repeating() const { return repeat_.is_held(); }
    // ImGui repeats keys by its own clock, so it needs frames while one is down.
    bool gui_holds_key() const { return !held_in_gui_.empty(); }

private:
    bool is_for_gui(const SDL_Keysym& key) const;
    void press_in_gui(SDL_Event event);
    void release(SDL_Event event);
    void rebind(const SDL_Keysym& key);
    void escape();
    void perform(Command command, Stamp stamp);
    void move_cursor(Offset by);
    void act(Input input, Stamp stamp);

    engine::Gui& gui_;
    BoardView& board_;
    Dock& dock_;
    const MouseRouter& mouse_;
    Workspace& work_;
    engine::KeyRepeat<Command> repeat_;
    // The keys pressed, and what ImGui was told that they were.
    std::map<SDL_Scancode, SDL_Keysym> held_in_gui_;
};

}  // namespace mines::ui
