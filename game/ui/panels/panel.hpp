// What every panel is made of. A panel draws a constant view, and returns what the player asked for.
#pragma once

#include "app/view.hpp"
#include "text/boards.hpp"
#include "ui/look/widgets.hpp"

namespace mines::ui {

using app::Banner;
using app::Command;
using app::Panel;
using app::View;
using text::tr;
using text::tr_as;
using text::tr_plural;

using Request = std::optional<app::Action>;

// A frame takes one press at most, so at most one of a panel's parts asks for anything.
inline void operator|=(Request& request, Request other) {
    if (other) request = std::move(other);
}

inline bool choose_mode(Look& look, Mode& mode) {
    using enum Mode;
    return segmented(look, {text::title_of(Classic), text::title_of(NoGuess), text::title_of(Fair)}, mode);
}

}  // namespace mines::ui
