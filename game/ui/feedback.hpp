#pragma once

#include "app/effect.hpp"
#include "app/view.hpp"
#include "engine/audio.hpp"
#include "ui/board/board_view.hpp"

namespace mines::ui {

// Sound, animation and the camera, which follow from what the game has done.
class Feedback {
public:
    Feedback(BoardView& board, engine::Audio& audio, const app::Settings& settings)
        : board_(board), audio_(audio), volume_heard_(settings.volume_percent) {}

    // Once the board is arranged, and before the frame's moves.
    void follow(const app::View& view);
    void show(app::MoveMade move, const app::View& view);
    // About the keyboard's cursor, if it shows.
    void zoom(int steps, const BoardPicture& picture);

private:
    BoardView& board_;
    engine::Audio& audio_;
    app::Marks marks_seen_;
    int volume_heard_;
};

}  // namespace mines::ui
