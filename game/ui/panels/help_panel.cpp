#include "ui/panels/guides.hpp"
#include "ui/panels/key_names.hpp"

namespace mines::ui {
namespace {

void list_mouse(Look& look) {
    heading(look, tr("Mouse"));
    fact(look, tr_as("cell", "Open"), tr("Left click"));
    fact(look, title_of(Command::Flag), tr("Right click"));
    fact(look, tr("Chord"), tr("Click a number, or both buttons"));
    fact(look, tr("Also chord"), tr("Middle click or Shift+click"));
    fact(look, tr("Zoom"), tr("Wheel"));
    fact(look, tr("Pan"), tr("Ctrl+drag, middle drag or the minimap"));
    fact(look, title_of(Command::NewGame), tr("Click the face"));
    fact(look, title_of(Command::Pause), tr("Click the clock"));
    fact(look, title_of(Command::FlagMode), tr("Click the mine counter"));
}

void list_keys(Look& look, const app::Keymap& keys) {
    heading(look, tr("Keyboard"));
    footnote(look,
             tr("Shift moves ten cells. Tab goes between the board and a panel, where the arrows move and "
                "Space chooses. In a replay, Space plays, left and right step, and up and down set the "
                "speed. Esc closes."));
    for (int index = 0; index < app::bindable_commands; ++index) {
        const auto command = static_cast<Command>(index);
        const std::string first = name_of(keys.keys(command)[0]);
        const std::string second = name_of(keys.keys(command)[1]);
        // TRANSLATORS: Two keys that do the same.
        fact(look, title_of(command),
             first.empty() || second.empty() ? first + second : tr("{0}  or  {1}", first, second));
    }
}

}  // namespace

Request draw_help(Look& look, const View& view) {
    Request request;
    paragraph(look,
              tr("Open every cell that has no mine. A number says how many of the eight cells around it hold "
                 "one. Flag the cells that you know are mines. The first cell you open is always safe."));
    paragraph(look,
              tr("Once a number has that many flags beside it, click it to open the rest of its neighbours. "
                 "This is called a chord. If a flag is wrong, it sets off a mine."));
    if (button(look, tr("Learn the patterns"))) request = Command::Practice;
    list_mouse(look);
    list_keys(look, view.keys);
    if (button(look, tr("Change keys…"))) request = Command::Keys;
    heading(look, tr("Scores"));
    paragraph(look,
              tr("3BV is the fewest left clicks that clear the board. 3BV/s is your speed, and efficiency "
                 "is 3BV for each click that you made."));
    return request;
}

}  // namespace mines::ui
