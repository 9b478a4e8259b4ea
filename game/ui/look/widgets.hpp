// The controls that panels are made of. They draw their own text, so ImGui never reads it as a format or an
// ID.
#pragma once

#include <optional>

#include "ui/look/look.hpp"

namespace mines::ui {

// A fixed, undecorated window. End it with ImGui::End().
void begin_area(const char* name, Rect area, ImGuiWindowFlags flags = 0);
// The same with no background, scrolling or keyboard focus, for controls placed with move_to().
void begin_strip(const char* name, Rect area);
// Fills a strip, with a line along the edge that faces the board.
void fill_bar(const Look& look, Rect area, bool is_at_top = false);
ImDrawList& canvas();
bool is_popup_open();
void move_to(int x, int y);
int room_left();
int control_height();

// Cut to fit, with an ellipsis.
std::string shortened(const Look& look, Font font, std::string_view text, int width);
// For the button that comes next.
void same_line_if_room(const Look& look, std::string_view label);

// Wraps at the panel's edge.
void paragraph(Look& look, std::string_view text, Font font = Font::Body, std::optional<Colour> colour = {});
void footnote(Look& look, std::string_view text);
void heading(Look& look, std::string_view title);
// A name on the left and its value on the right, or below if there is no room.
void fact(Look& look, std::string_view name, std::string_view text, std::optional<Colour> colour = {});
// Writes a label and leaves the cursor beside it, for a control that takes the rest of the line.
void label_for_control(Look& look, std::string_view label, int control_width);
// Names the last control while a mouse points at it. Fingers never see it.
void tooltip(Look& look, std::string_view text);
// The same for an item that does nothing when pressed, which a tap explains too.
void explain_last_item(Look& look, std::string_view text);
void progress_bar(Look& look, Rect area, float fraction);

enum class Emphasis : std::uint8_t { Plain, Primary, Quiet };

int button_width(const Look& look, std::string_view label);
bool button(Look& look, std::string_view label, Emphasis emphasis = Emphasis::Plain, int width = 0);
// A button with nothing on it, for the caller to draw on.
bool blank_button(Look& look, std::string_view label, engine::Size size, Emphasis emphasis);
bool icon_button(Look& look, Shape icon, std::string_view label, int side, bool is_on = false);

// Returns whether it was pressed.
bool toggle(Look& look, std::string_view label, bool value, std::string_view note = {});
// Side-by-side choices across the panel.
bool segmented(Look& look, std::span<const std::string> names, int& chosen);
int dropdown_width(const Look& look, std::span<const std::string> names);
// The labels of this and the next few are not shown.
bool dropdown(Look& look, std::string_view label, std::span<const std::string> names, int& chosen, int width);
// `share` runs from 0 to 1.
bool slider(Look& look, std::string_view label, float& share, int width);
// The x of a share on the slider just drawn.
int slider_x(const Look& look, Rect slider, double share);
bool number_field(Look& look, std::string_view label, int& value, int least, int most);

struct RowStyle {
    std::optional<Shape> icon;
    bool is_indented = false;  // As far as a row with an icon.
    bool is_selected = false;
    std::optional<Colour> colour;
};

// A line of a list with nothing on it, for the caller to draw on.
bool blank_row(Look& look, std::string_view label, int height, bool is_selected);
int list_row_width(const Look& look, std::string_view text, std::string_view note);
// A line of a menu or list, with a note on the right.
bool list_row(Look& look, std::string_view text, std::string_view note = {}, const RowStyle& style = {});

template <class Enum>
bool segmented(Look& look, std::initializer_list<std::string> names, Enum& chosen) {
    int index = static_cast<int>(chosen);
    if (!segmented(look, std::span(names.begin(), names.end()), index)) return false;
    chosen = static_cast<Enum>(index);
    return true;
}

// Calls `draw` with the index of each row that is in sight. They must all be of one height.
template <class Draw>
void for_each_row_in_sight(std::size_t count, Draw draw) {
    ImGuiListClipper rows;
    rows.Begin(static_cast<int>(count));
    while (rows.Step()) {
        for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row) draw(row);
    }
}

}  // namespace mines::ui
