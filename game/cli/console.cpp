// The game in a terminal.
#include <fmt/core.h>

#include <istream>

#include "cli/commands.hpp"
#include "cli/dealing.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
#include "cli/painting.hpp"
#include "cli/progress_bar.hpp"
#include "engine/system/terminal.hpp"
#include "rules/play.hpp"

namespace mines::cli {
namespace {

class Console {
public:
    explicit Console(Game game) : game_(std::move(game)), cursor_(game_.grid().centre()) {}

    bool has_begun() const { return game_.status() != Status::Ready; }
    bool is_over() const { return game_.is_over(); }
    Grid grid() const { return game_.grid(); }

    void press(int key) {
        if (is_over()) return;
        switch (key) {
            case 'w': cursor_ = grid().step(cursor_, {0, -1}); break;
            case 'a': cursor_ = grid().step(cursor_, {-1, 0}); break;
            case 's': cursor_ = grid().step(cursor_, {0, 1}); break;
            case 'd': cursor_ = grid().step(cursor_, {1, 0}); break;
            case 'q': play({Action::ToggleFlag, cursor_}); break;
            case 'e': play({game_.open_or_chord(cursor_), cursor_}); break;
            default: break;
        }
    }

    // As many cells around the cursor as there is room for, then the last line.
    std::string picture(Grid room, Painter paint) const {
        const View view = View::around(grid(), cursor_, room);
        std::array<std::string, symbols.size()> painted;
        for (int look = 0; look < std::ssize(symbols); ++look) {
            painted[look] = paint(ink_of(look), symbols.substr(look, 1));
        }
        std::string text;
        for (int y = view.top; y < view.top + view.size.height; ++y) {
            for (int x = view.left; x < view.left + view.size.width; ++x) {
                const Pointer cell = grid().at(x, y);
                if (cell == cursor_) {
                    text += paint(ink::inverse, ">");
                } else {
                    text += ' ';
                }
                text += painted[look_of(cell)];
            }
            text += '\n';
        }
        return text + last_line(paint) + '\n';
    }

    std::string heading() const {
        return text::tr("wasd move, e opens, q flags, Ctrl+D leaves   at {0}", place_text(grid(), cursor_));
    }

private:
    // By look: a cell's value, or one of the two covers.
    static constexpr std::string_view symbols = " 12345678*@!";

    static Ink ink_of(int look) {
        if (look == mine_value || look == Position::flagged) return ink::red;
        return look == Position::hidden ? ink::faint : ink::of_number(look);
    }

    int look_of(Pointer cell) const {
        if (game_.is_open(cell) || (is_over() && game_.layout().has_mine(cell)))
            return game_.layout().value(cell);
        return game_.cover(cell) == Cover::Flagged ? Position::flagged : Position::hidden;
    }

    // Scripts read this, so it is the same in every language.
    std::string last_line(Painter paint) const {
        if (game_.status() == Status::Won) return paint(ink::green, "you win!");
        if (game_.status() == Status::Lost) return paint(ink::red, "you lost!");
        return fmt::format("mine: {}", game_.mines_left());
    }

    void play(const Move& move) {
        if (needs_dealer(game_, move)) {
            ProgressBar bar(text::tr("Laying mines"));
            if (auto layout = deal_or_offer_fewer(game_, move, bar.effort())) game_.lay(std::move(*layout));
        }
        game_.apply(move);
    }

    Game game_;
    Pointer cursor_;
};

Game game_in(const std::string& name, const ConsoleRequest& request) {
    try {
        const GameFile file = first_in(name);
        const Recording& recording = recording_in(file);
        if (file.further_boards > 0)
            complain(
                about_file(name, Message("playing the first of its {0} boards", file.further_boards + 1)));
        BoardSpec spec = request.spec;
        const auto* const board = std::get_if<BoardFile>(&file);
        if (board != nullptr && !request.is_mode_given) spec.mode = board->mode;
        spec.grid = recording.layout.grid();
        spec.mines = recording.layout.mine_count();
        Play play(Game(spec), recording.rules);
        play.lay(recording.layout);
        for (int event = 0; event < recording.setup_events; ++event) play.feed(recording.events[event]);
        return play.game();
    } catch (const Error& error) {
        throw Error(about_file(name, error.message()));
    }
}

// Leaves lines for the heading, the last line and the terminal's own cursor.
Grid cells_on_screen() {
    const auto screen = engine::terminal_size(engine::Stream::Output).value_or(engine::TerminalSize{});
    return {(screen.columns - 1) / 2, screen.rows - 3};
}

void play_live(Console& console) {
    const Painter paint = Painter::for_output();
    std::optional<std::string> refusal;
    for (engine::FullScreen screen; !console.is_over();) {
        const std::string heading = paint(ink::faint, unwrapped(refusal.value_or(console.heading())));
        print(screenful(heading + '\n' + console.picture(cells_on_screen(), paint)));
        const std::optional<std::string> keys = screen.read_keys();
        if (!keys) break;
        refusal.reset();
        try {
            for (const char key : *keys) console.press(key);
        } catch (const Error& error) {
            if (!console.has_begun()) throw;
            // The dealer could not judge that move, but the game can go on.
            refusal = text::tr(error.message());
        }
    }
    print(console.picture(cells_on_screen(), paint));
}

void play_piped(Console& console) {
    for (char key = 0; !console.is_over() && engine::standard_input().get(key);) console.press(key);
    print(console.picture(console.grid(), Painter{}));
}

}  // namespace

int run(const ConsoleRequest& request) {
    Console console(request.file ? game_in(*request.file, request) : Game(request.spec));
    const bool has_screen = engine::terminal_size(engine::Stream::Output).has_value();
    if (request.file == "-" && has_screen) engine::take_input_from_terminal();
    if (has_screen && engine::terminal_size(engine::Stream::Input)) {
        play_live(console);
    } else {
        play_piped(console);
    }
    return exit_success;
}

}  // namespace mines::cli
