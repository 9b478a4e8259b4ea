#include "ui/look/widgets.hpp"
#include "ui/panels/guides.hpp"

namespace mines::ui {

void draw_help(Look& look, Workspace& work) {
    paragraph(
        look,
        "Open every cell that has no mine. A number says how many of the eight cells around it hold one. "
        "Flag the cells that you know are mines. The first cell you open is always safe.");
    paragraph(look,
              "When a number has as many flags beside it as it shows, a chord on it opens the rest of its "
              "neighbours. If a flag is wrong, that sets off a mine.");
    if (button(look, "Learn the patterns")) work.perform(Command::Practice);

    heading(look, "Mouse");
    constexpr std::array<std::pair<std::string_view, std::string_view>, 7> mouse{{
        {"Open", "Left click"},
        {"Flag", "Right click"},
        {"Chord", "Click a number, or both buttons"},
        {"Also chord", "Middle click or Shift+click"},
        {"Zoom", "Wheel"},
        {"Pan", "Ctrl+drag, middle drag or the minimap"},
        {"Flag mode", "Click the mine counter"},
    }};
    for (const auto& [action, how] : mouse) fact(look, action, how);

    heading(look, "Keyboard");
    for (int index = 0; index < bindable_commands; ++index) {
        const auto command = static_cast<Command>(index);
        const auto& [first, second] = work.settings.keymap.keys(command);
        const char* const between = first.code != 0 && second.code != 0 ? "  or  " : "";
        fact(look, key_entry(command).title, name_of(first) + between + name_of(second));
    }
    fact(look, "Move ten cells", "Shift and a move key");
    fact(look, "Between board and panels", "Tab or F6");
    fact(look, "In a panel", "Arrows, then Space");
    fact(look, "Close a panel or hint", "Esc");
    if (button(look, "Change keys…")) work.perform(Command::Keys);
}

}  // namespace mines::ui
