#pragma once

#include "app/action.hpp"
#include "ui/board/board_view.hpp"

namespace mines::ui {

// Gives each mouse event to the board, the camera or ImGui. Whoever gets a press keeps the mouse until every
// button is up, and the board gets each event with its own position.
class MouseRouter {
public:
    enum class Owner : std::uint8_t { Nobody, Board, Gui, Pan, Minimap, Ignored };

    struct Routed {
        Owner owner = Owner::Nobody;
        std::optional<app::UseMouse> action;
    };

    MouseRouter(const engine::Window& window, Look& look, BoardView& board)
        : window_(window), look_(look), board_(board) {}

    // Show it every event.
    Routed handle(const SDL_Event& event);

    Owner owner() const { return owner_; }
    Pointer hovered() const;
    // As of the event being handled; SDL's own state may be several events ahead.
    bool is_held(SDL_Keymod modifier) const { return (modifiers_ & modifier) != 0; }

private:
    // What a press at some place would land on.
    struct Target {
        Owner owner = Owner::Nobody;
        std::string control;

        bool operator==(const Target&) const = default;
    };

    Target target_at(Point pixel) const;
    Owner owner_at_press(const SDL_MouseButtonEvent& press);
    Routed press(const SDL_Event& event);
    Routed release(const SDL_Event& event);
    Routed move(const SDL_Event& event);
    Routed scroll(const SDL_Event& event);
    Routed cancel();
    Routed to_board(Input input) const {
        return {Owner::Board, app::UseMouse{input, board_.place_at(pixel_)}};
    }

    const engine::Window& window_;
    Look& look_;
    BoardView& board_;
    Owner owner_ = Owner::Nobody;
    Point pixel_{-1, -1};
    Point pressed_at_;
    Target pressed_on_;
    Uint16 modifiers_ = 0;
    Uint32 buttons_ = 0;  // Those held, as SDL's mask.
};

}  // namespace mines::ui
