#include "ui/panels/guides.hpp"
#include "ui/panels/help_pictures.hpp"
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

void list_gestures(Look& look) {
    heading(look, tr("Touch"));
    fact(look, title_of(Command::Open), tr("Tap"));
    fact(look, title_of(Command::Flag), tr("Press and hold"));
    fact(look, tr("Zoom"), tr("Pinch"));
    fact(look, tr("Pan"), tr("Drag"));
    fact(look, title_of(Command::NewGame), tr("Tap the face"));
    fact(look, title_of(Command::Pause), tr("Tap the clock"));
}

void illustrate_rules(Look& look) {
    paragraph(look, tr("Open every cell that has no mine. The first cell you open is always safe."));
    draw_illustrated(look, {"*..", ".2.", "..*"}, tr("Numbers count mines"),
                     tr("A number says how many of the eight cells around it hide one."));
    draw_illustrated(look, {"01F", "011", "000"}, tr("Flag a mine"),
                     tr("This 1 touches only one covered cell, so that is its mine."));
    draw_illustrated(look, {"F++", "11+", "011"}, tr("Open several at once"),
                     tr("Once a number has all its flags, the rest is safe. Press the number to open it all: "
                        "a chord. If a flag is wrong, that sets off a mine."));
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
    illustrate_rules(look);
    if (button(look, tr("Play with tips"))) request = Command::StartGuide;
    same_line_if_room(look, tr("Learn the patterns"));
    if (button(look, tr("Learn the patterns"))) request = Command::Practice;
    if (look.is_touch()) {
        list_gestures(look);
    } else {
        list_mouse(look);
        list_keys(look, view.keys);
        if (button(look, tr("Change keys…"))) request = Command::Keys;
    }
    heading(look, tr("Scores"));
    for (const text::Term term : {text::Term::Bbbv, text::Term::BbbvPerSecond, text::Term::Efficiency})
        paragraph(look, text::explanation_of(term));
    return request;
}

}  // namespace mines::ui
