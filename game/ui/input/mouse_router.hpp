#pragma once

#include "app/action.hpp"
#include "ui/input/target.hpp"

namespace mines::ui {

// Gives each mouse event to the board, the camera or ImGui. Whoever gets a press keeps the mouse until every
// button is up, and the board gets each event with its own position.
class MouseRouter {
public:
    struct Routed {
        Owner owner = Owner::Nobody;
        std::vector<app::UseMouse> actions;
    };

    MouseRouter(const engine::Window& window, Look& look, BoardView& board)
        : window_(window), look_(look), board_(board) {}

    // Show it every event.
    Routed handle(const SDL_Event& event);

    // In the editor a left drag paints, so it never pans and it misses no cell.
    void set_painting(bool is_on) { is_painting_ = is_on; }

    Owner owner() const { return owner_; }
    Pointer hovered() const;
    // As of the event being handled; SDL's own state may be several events ahead.
    bool is_held(SDL_Keymod modifier) const { return (modifiers_ & modifier) != 0; }

private:
    Target target_at(Point pixel) const { return ui::target_at(pixel, look_, board_); }
    Owner owner_at_press(const SDL_MouseButtonEvent& press);
    Routed press(const SDL_Event& event);
    Routed release(const SDL_Event& event);
    Routed move(const SDL_Event& event);
    bool has_become_pan() const;
    double notches_to_zoom(const SDL_MouseWheelEvent& wheel);
    Routed scroll(const SDL_Event& event);
    Routed cancel();
    Routed to_board(Input input) const { return {Owner::Board, {{input, board_.place_at(pixel_)}}}; }

    const engine::Window& window_;
    Look& look_;
    BoardView& board_;
    Owner owner_ = Owner::Nobody;
    Point pixel_{-1, -1};
    Point pressed_at_;
    Target pressed_on_;
    Uint16 modifiers_ = 0;
    Uint32 buttons_ = 0;  // Those held, as SDL's mask.
    bool is_painting_ = false;
    engine::Stamp wheel_turned_at_ = 0;
    double notches_turned_ = 0;  // Without a pause.
};

}  // namespace mines::ui
