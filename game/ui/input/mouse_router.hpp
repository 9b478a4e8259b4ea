#pragma once

#include "engine/gui.hpp"
#include "ui/board/board_view.hpp"
#include "ui/workspace.hpp"

namespace mines::ui {

// Gives each mouse event to the board, the camera or ImGui. Whoever gets a press keeps the mouse until every
// button is up, and the board gets each event with its own position and stamp.
class MouseRouter {
public:
    enum class Owner : std::uint8_t { Nobody, Board, Gui, Pan, Minimap };

    MouseRouter(const engine::Window& window, engine::Gui& gui, BoardView& board, Workspace& work)
        : window_(window), gui_(gui), board_(board), work_(work) {}

    // Returns who got the event.
    Owner handle(const SDL_Event& event);
    // When the window will not see the releases.
    void cancel(Stamp stamp);

    Owner owner() const { return owner_; }
    Pointer hovered() const;
    // As of the event being handled; SDL's own state may be several events ahead.
    bool is_held(SDL_Keymod modifier) const { return (modifiers_ & modifier) != 0; }

private:
    Owner owner_at_press(const SDL_MouseButtonEvent& press) const;
    Owner press(const SDL_Event& event);
    Owner release(const SDL_Event& event);
    Owner move(const SDL_Event& event);
    Owner scroll(const SDL_Event& event);
    Input meaning_of_press(Uint8 button) const;
    void send(Input input, Stamp stamp);

    const engine::Window& window_;
    engine::Gui& gui_;
    BoardView& board_;
    Workspace& work_;
    Owner owner_ = Owner::Nobody;
    Point pixel_{-1, -1};
    Point pressed_at_;
    Uint16 modifiers_ = 0;
    // What each held button's release will mean, by SDL's button number.
    std::array<std::optional<Input>, 4> releases_;
};

bool is_popup_open();

}  // namespace mines::ui
