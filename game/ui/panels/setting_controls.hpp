// The rows that the settings' sections are made of.
#pragma once

#include "ui/panels/panel.hpp"

namespace mines::ui {

inline constexpr int setting_width = 150;

inline bool labelled_dropdown(Look& look, const Message& label, std::span<const std::string> names,
                              int& chosen) {
    label_for_control(look, tr(label), std::max(look.px(setting_width), dropdown_width(look, names)));
    return dropdown(look, label.pattern(), names, chosen, room_left());
}

inline void switch_for(Look& look, std::string_view label, bool& value) {
    value = value != toggle(look, label, value);
}

}  // namespace mines::ui
