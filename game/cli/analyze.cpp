#include <fmt/core.h>
#include <unistd.h>

#include <chrono>
#include <cmath>
#include <utility>

#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/output.hpp"
#include "cli/progress_bar.hpp"
#include "cli/terminal.hpp"
#include "records/formats/files.hpp"
#include "solver/bot/best_move.hpp"

namespace mines::cli {
namespace {

constexpr int map_cell_width = 5;
// A terminal is shown no more of a board than a person would scroll through.
constexpr Grid largest_map_on_screen{50, 50};

Analysis analyse(Position position, bool only_probabilities) {
    ProgressBar bar("Analysing");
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
    // Rounding must not pass a risk off as a certainty.
    const double percent = 100 * analysis.odds.probability[cell];
    if (percent < 1) return {"<1%", ink::none};
    if (percent > 99) return {">99", ink::none};
    return {std::to_string(static_cast<int>(std::lround(percent))) + '%', ink::none};
}

std::string map_of(const Analysis& analysis, const View& view, Painter paint) {
    const int right = view.left + view.size.width;
    std::string header(map_cell_width - 1, ' ');
    for (int x = view.left; x < right; ++x) header += fmt::format("{:>{}}", x, map_cell_width);
    std::string text = paint(ink::faint, header) + '\n';
    for (int y = view.top; y < view.top + view.size.height; ++y) {
        text += paint(ink::faint, fmt::format("{:>{}}", y, map_cell_width - 1));
        for (int x = view.left; x < right; ++x) {
            const Pointer cell = analysis.position.grid.at(x, y);
            MapCell look = map_cell(analysis, cell);
            if (cell == analysis.best) look = {'[' + look.text + ']', ink::inverse};
            text.append(map_cell_width - look.text.size(), ' ');
            text += paint(look.colour, look.text);
        }
        text += '\n';
    }
    return text + '\n';
}

// On a terminal, in bands of as many columns as fit.
std::string fitted_map(const Analysis& analysis, Painter paint) {
    const Grid grid = analysis.position.grid;
    const std::optional<Grid> screen = terminal_size(STDOUT_FILENO);
    if (!screen) return map_of(analysis, {.size = grid}, paint);

    const View view = View::around(grid, analysis.best == no_cell ? 0 : analysis.best, largest_map_on_screen);
    const int band = std::max(1, (screen->width + 1) / map_cell_width - 1);
    std::string text;
    for (int done = 0; done < view.size.width; done += band) {
        const Grid size{std::min(band, view.size.width - done), view.size.height};
        text += map_of(analysis, {view.left + done, view.top, size}, paint);
    }
    if (view.size != grid) text += "This is part of the board; a pipe or a file gets all of it.\n";
    return text;
}

std::string legend(const Odds& odds) {
    const auto count = [&](Certainty certainty) { return std::ranges::count(odds.certainty, certainty); };
    std::string text =
        fmt::format("{} safe (ok), {} (*), {} uncertain (the chance of a mine)", count(Certainty::Safe),
                    count_text(count(Certainty::Mine), "mine", "mines"), count(Certainty::Uncertain));
    if (!odds.exact) text += fmt::format(", {} too hard to work out (?)", count(Certainty::Unknown));
    return text + '\n';
}

std::string best_move_text(const Analysis& analysis) {
    if (analysis.best == no_cell) return "none, as every safe cell is open";
    const std::string place = place_text(analysis.position.grid, analysis.best);
    switch (analysis.odds.certainty[analysis.best]) {
        case Certainty::Safe: return place + ", which is safe";
        case Certainty::Unknown: return place + ", whose odds are unknown";
        default:
            return fmt::format("{}, a guess with a {:.3g}% chance of a mine", place,
                               100 * analysis.odds.probability[analysis.best]);
    }
}

std::string hint_text(const Advice& advice) {
    if (advice.kind == Advice::Kind::Guess)
        return "No cell is provably safe.";  // Its sentence points at a cell.
    return advice.hint ? advice.hint->text : advice.sentence;
}

std::string describe(const std::string& file, const Analysis& analysis) {
    const Painter paint = Painter::for_output();
    std::string text =
        fmt::format("{}  {}, solved in {:.2f} ms\n\n", paint(ink::bold, shown(file)),
                    board_text(analysis.position.grid, analysis.position.mines), analysis.solve_ms);
    text += fitted_map(analysis, paint) + legend(analysis.odds);
    if (!analysis.advice) return text;
    const Advice& advice = *analysis.advice;
    text += fmt::format("{} {}\n", paint(ink::bold, "Best move:"), best_move_text(analysis));
    return text + fmt::format("{} {}\n", paint(ink::bold, "Hint:"), hint_text(advice));
}

}  // namespace

int run(const AnalyzeRequest& request) {
    bool first = true;
    return report_on_each(request.files, [&](const std::string& file) {
        const Analysis analysis = analyse(position_in(read_file(file)), request.only_probabilities);
        if (request.json) return json_line(file, analysis);
        return fmt::format("{}{}", std::exchange(first, false) ? "" : "\n", describe(file, analysis));
    });
}

}  // namespace mines::cli
