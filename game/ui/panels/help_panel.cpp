#include "ui/look/widgets.hpp"
#include "ui/panels/guides.hpp"

namespace mines::ui {

void draw_help(Look& look, Workspace& work) {
    paragraph(
        look,
        "Open every cell that has no mine. A number says how many of the eight cells around it hold one. "
        "Flag the cells that you know are mines. The first cell you open is always safe.");
    paragraph(look,
              "Once a number has that many flags beside it, click it to open the rest of its neighbours. "
              "This is called a chord. If a flag is wrong, it sets off a mine.");
    if (button(look, "Learn the patterns")) work.perform(Command::Practice);

    heading(look, "Mouse");
    constexpr std::array<std::pair<std::string_view, std::string_view>, 9> mouse{{
        {"Open", "Left click"},
        {"Flag", "Right click"},
        {"Chord", "Click a number, or both buttons"},
        {"Also chord", "Middle click or Shift+click"},
        {"Zoom", "Wheel"},
        {"Pan", "Ctrl+drag, middle drag or the minimap"},
        {"New game", "Click the face"},
        {"Pause", "Click the clock"},
        {"Flag mode", "Click the mine counter"},
    }};
    for (const auto& [action, how] : mouse) fact(look, action, how);

    heading(look, "Keyboard");
    footnote(
        look,
        "Shift moves ten cells. Tab goes between the board and a panel, where the arrows move and Space "
        "chooses. In a replay, Space plays, left and right step, and up and down set the speed. Esc closes.");
    for (int index = 0; index < bindable_commands; ++index) {
        const auto command = static_cast<Command>(index);
        const auto& [first, second] = work.settings.keymap.keys(command);
        const char* const between = first.code != 0 && second.code != 0 ? "  or  " : "";
        fact(look, key_entry(command).title, name_of(first) + between + name_of(second));
    }
    if (button(look, "Change keys…")) work.perform(Command::Keys);

    heading(look, "Scores");
    paragraph(look,
              "3BV is the fewest left clicks that clear the board. 3BV/s is your speed, and efficiency is "
              "3BV for each click that you made.");
}

}  // namespace mines::ui
