#pragma once

#include "app/keymap.hpp"

namespace mines::ui {

// As the player's keyboard has it. Empty for no key.
std::string name_of(app::Key key);
// Empty if the command has no key.
std::string first_key_name(const app::Keymap& keys, app::Command command);

}  // namespace mines::ui
