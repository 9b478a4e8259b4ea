#pragma once

#include "rules/mouse.hpp"

namespace mines::formats {

// Which buttons are down, for the events that do not say which button they mean or which way it went.
struct HeldButtons {
    bool left = false;
    bool right = false;
    bool middle = false;

    void note(Input input) {
        if (input == Input::LeftDown || input == Input::LeftUp) left = input == Input::LeftDown;
        if (input == Input::RightDown || input == Input::RightUp) right = input == Input::RightDown;
        if (input == Input::MiddleDown || input == Input::MiddleUp) middle = input == Input::MiddleDown;
        if (input == Input::BothDown) left = right = true;
    }
};

}  // namespace mines::formats
