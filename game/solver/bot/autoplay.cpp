#include "solver/bot/autoplay.hpp"

#include <cmath>
#include <exception>

#include "engine/system/workers.hpp"
#include "solver/boards/dealer.hpp"
#include "solver/bot/bot.hpp"

namespace mines {
namespace {

// Every forced guess survives, so none is better than another. Taking them in order keeps the frontier short.
// As in a recording, the game is its moves on the layout that it ends with.
Status bot_plays_fair(const BoardSpec& spec, const Effort& effort) {
    const Grid grid = spec.grid;
    Game game(spec);
    Tracker tracker;
    tracker.follow(game.position(), effort);
    std::vector<std::uint8_t> mined(grid.cells());
    Random random(spec.seed);
    scatter_mines(mined, spec.mines, safe_zone(grid, spec.mines, spec.first_click, 0), random);
    std::vector<Pointer> opened;
    while (std::ssize(opened) < game.safe_cells_left()) {
        Pointer cell = tracker.find_safe_cell(effort);
        if (cell == no_cell) cell = tracker.first_in_doubt();
        if (mined[cell] != 0) forgive_in_place(mined, cell, tracker, random, effort);
        if (effort.cancelled()) return Status::Playing;
        int number = 0;
        grid.for_each_neighbour(cell, [&](Pointer neighbour) { number += mined[neighbour]; });
        tracker.reveal(cell, number);
        opened.push_back(cell);
    }
    game.lay(Layout(grid, mined));
    for (const Pointer cell : opened) {
        game.apply({Action::Open, cell});
        Pacer(effort).at(cell);
    }
    return game.status();
}

// Playing, if it is cancelled first.
Status bot_plays(const BoardSpec& spec, const Effort& effort) {
    if (spec.mode == Mode::Fair) return bot_plays_fair(spec, effort);
    Game game(spec);
    bot::Bot bot(game.position(), spec.mode == Mode::NoGuess ? FirstClick::Opening : spec.first_click,
                 effort);
    while (!game.is_over()) {
        const Move move{Action::Open, bot.choose(effort)};
        if (needs_dealer(game, move)) {
            if (std::optional<Layout> layout = deal(game, move, effort)) game.lay(std::move(*layout));
        }
        if (effort.cancelled()) return Status::Playing;
        game.apply(move);
        for (const Pointer cell : game.last_opened()) {
            bot.see(cell, game.layout().value(cell));
            Pacer(effort).at(cell);
        }
    }
    return game.status();
}

}  // namespace

double Tally::win_rate() const {
    return games == 0 ? 0 : static_cast<double>(wins) / static_cast<double>(games);
}

Interval Tally::interval95() const {
    if (games == 0) return {};
    constexpr double z = 1.959963984540054;
    const auto count = static_cast<double>(games);
    const double rate = win_rate();
    const double centre = (count * rate + z * z / 2) / (count + z * z);
    const double margin = z * std::sqrt(count * rate * (1 - rate) + z * z / 4) / (count + z * z);
    return {wins == 0 ? 0 : centre - margin, wins == games ? 1 : centre + margin};
}

Tally autoplay(const BoardSpec& spec, std::int64_t games, int threads, const Effort& effort) {
    std::atomic<std::int64_t> started = 0;
    std::atomic<std::int64_t> finished = 0;
    std::atomic<std::int64_t> wins = 0;
    const auto play_games = [&] {
        BoardSpec own = spec;
        for (std::int64_t index = started++; index < games && !effort.cancelled(); index = started++) {
            own.seed = nth_seed(spec.seed, index);
            const Status status = bot_plays(own, effort.unwatched());
            if (status == Status::Playing) return;
            wins += status == Status::Won;
            effort.report(static_cast<double>(++finished) / static_cast<double>(games));
        }
    };
    std::vector<std::exception_ptr> failures(std::max(threads, 1));
    const auto work = [&](int worker) {
        try {
            play_games();
        } catch (...) {
            started = games;  // The others need not go on.
            failures[worker] = std::current_exception();
        }
    };
    {
        const std::unique_ptr<engine::Workers> others = threads > 1 ? engine::background_workers() : nullptr;
        for (int worker = 1; worker < std::min<std::int64_t>(threads, games); ++worker)
            others->run([&work, worker] { work(worker); });
        work(0);
    }
    for (const std::exception_ptr& failure : failures) {
        if (failure) std::rethrow_exception(failure);
    }
    return {finished, wins};
}

}  // namespace mines
