#include <fmt/core.h>

#include <chrono>
#include <utility>

#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/json.hpp"
#include "cli/output.hpp"
#include "cli/painting.hpp"
#include "cli/progress_bar.hpp"
#include "engine/system/terminal.hpp"
#include "solver/bot/best_move.hpp"
#include "text/figures.hpp"
#include "text/proofs.hpp"

namespace mines::cli {
namespace {

using text::tr;

constexpr int map_cell_width = 5;
// A terminal is shown no more of a board than a person would scroll through.
constexpr Grid largest_map_on_screen{50, 50};

Analysis analyse(Position position, bool only_probabilities) {
    ProgressBar bar(text::tr("Analysing"));
    Analysis analysis{.position = std::move(position)};
    const auto start = std::chrono::steady_clock::now();
    analysis.odds = odds_of(analysis.position, bar.effort());
    analysis.solve_ms =
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    if (only_probabilities) return analysis;

    const Advice& advice = analysis.advice.emplace(advise(analysis.position, no_cell, bar.effort()));
    // Advice names the bot's guess or the safe cell that it explains, and safe cells are all equally good.
    analysis.best =
        advice.cell != no_cell ? advice.cell : best_move(analysis.position, FirstClick::Safe, bar.effort());
    return analysis;
}

struct MapCell {
    std::string text;
    Ink colour;
};

// Of a cell that is not certain, though its probability may have been rounded to 0 or 1.
std::string risk_text(const Odds& odds, Pointer cell) {
    return text::percent_text(std::clamp(odds.probability[cell], 0.001, 0.999));
}

MapCell map_cell(const Analysis& analysis, Pointer cell) {
    switch (analysis.odds.certainty[cell]) {
        case Certainty::Safe: return {"ok", ink::green};
        case Certainty::Mine: return {"*", ink::red};
        case Certainty::Unknown: return {"?", ink::faint};
        case Certainty::Open: {
            const int number = analysis.position.tiles[cell];
            return {{".12345678"[number]}, ink::of_number(number)};
        }
        case Certainty::Uncertain: break;
    }
    return {risk_text(analysis.odds, cell), ink::none};
}

std::string map_of(const Analysis& analysis, const View& view, Painter paint) {
    const int right = view.left + view.size.width;
    std::string header(map_cell_width - 1, ' ');
    for (int x = view.left; x < right; ++x) header += fmt::format("{:>{}}", x, map_cell_width);
    std::string text = paint(ink::faint, header) + '\n';
    text.reserve(text.size() * (view.size.height + 2));
    for (int y = view.top; y < view.top + view.size.height; ++y) {
        text += paint(ink::faint, fmt::format("{:>{}}", y, map_cell_width - 1));
        for (int x = view.left; x < right; ++x) {
            const Pointer cell = analysis.position.grid.at(x, y);
            MapCell look = map_cell(analysis, cell);
            if (cell == analysis.best)
                look = {'[' + look.text.substr(0, map_cell_width - 2) + ']', ink::inverse};
            text.append(map_cell_width - look.text.size(), ' ');
            text += paint(look.colour, look.text);
        }
        text += '\n';
    }
    text += '\n';
    return text;
}

// On a terminal, in bands of as many columns as fit.
std::string fitted_map(const Analysis& analysis, Painter paint) {
    const Grid grid = analysis.position.grid;
    const auto screen = engine::terminal_size(engine::Stream::Output);
    if (!screen) return map_of(analysis, {.size = grid}, paint);

    const View view = View::around(grid, analysis.best == no_cell ? 0 : analysis.best, largest_map_on_screen);
    const int band = std::max(1, (screen->columns + 1) / map_cell_width - 1);
    std::string text;
    for (int done = 0; done < view.size.width; done += band) {
        const Grid size{std::min(band, view.size.width - done), view.size.height};
        text += map_of(analysis, {view.left + done, view.top, size}, paint);
    }
    if (view.size != grid) text += tr("This is part of the board; a pipe or a file gets all of it.") + '\n';
    return text;
}

std::string legend(const Odds& odds) {
    const auto count = [&](Certainty certainty) { return std::ranges::count(odds.certainty, certainty); };
    const std::string known =
        text::tr_plural("{1} safe (ok), {0} mine (*), {2} uncertain (the chance of a mine)",
                        "{1} safe (ok), {0} mines (*), {2} uncertain (the chance of a mine)",
                        count(Certainty::Mine), count(Certainty::Safe), count(Certainty::Uncertain));
    // TRANSLATORS: {0} counts the safe, mined and uncertain cells.
    return odds.exact ? known : tr("{0}, {1} too hard to work out (?)", known, count(Certainty::Unknown));
}

std::string best_move_text(const Analysis& analysis) {
    if (analysis.best == no_cell) return tr("none, as every safe cell is open");
    const std::string place = place_text(analysis.position.grid, analysis.best);
    switch (analysis.odds.certainty[analysis.best]) {
        case Certainty::Safe: return tr("{0}, which is safe", place);
        case Certainty::Unknown: return tr("{0}, whose odds are unknown", place);
        default:
            return tr("{0}, a guess with a {1} chance of a mine", place,
                      risk_text(analysis.odds, analysis.best));
    }
}

std::string describe(const std::string& name, const Analysis& analysis) {
    const Painter paint = Painter::for_output();
    // TRANSLATORS: {0} is a file's name, and {1} a size such as 30x16/99.
    std::string lines = tr("{0}  {1}, solved in {2} ms", paint(ink::bold, shown(name)),
                           board_text(analysis.position.grid, analysis.position.mines),
                           fmt::format("{:.2f}", analysis.solve_ms));
    lines += "\n\n" + fitted_map(analysis, paint) + legend(analysis.odds) + '\n';
    if (!analysis.advice) return lines;
    lines += fmt::format("{} {}\n", paint(ink::bold, tr("Best move:")), best_move_text(analysis));
    return lines +
           fmt::format("{} {}\n", paint(ink::bold, tr("Hint:")), text::written_advice(*analysis.advice));
}

}  // namespace

int run(const AnalyzeRequest& request) {
    FileRun files;
    bool first = true;
    for (const std::string& file : request.files) {
        for_each_in(file, files, [&](const GameFile& game, int number) {
            Analysis analysis = analyse(position_in(game), request.only_probabilities);
            analysis.board = number;
            if (request.json) return print(json_line(file, analysis));
            if (!std::exchange(first, false)) print("\n");
            print(describe(board_name(file, number), analysis));
        });
    }
    return files.exit_status();
}

}  // namespace mines::cli
