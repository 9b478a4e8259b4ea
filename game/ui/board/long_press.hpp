#pragma once

#include "ui/board/sprite_chooser.hpp"
#include "ui/look/look.hpp"

namespace mines::ui {

// A finger that rests on the board.
struct LongPress {
    Point pixel;
    Point place;
    double progress = 0;  // At 1 it has made its move.
};

// Shows a long press clear of the finger: a ring that grows around it, and then its cell above it.
class LongPressView {
public:
    void draw(Look& look, const BoardPicture& picture, const LongPress& press);

private:
    TileSheet sheet_;
};

}  // namespace mines::ui
