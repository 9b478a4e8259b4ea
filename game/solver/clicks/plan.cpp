#include "solver/clicks/plan.hpp"

#include <cassert>

#include "solver/clicks/anneal.hpp"
#include "solver/clicks/draft.hpp"
#include "solver/clicks/exact.hpp"
#include "solver/clicks/greedy.hpp"

namespace mines {
namespace clicks {
namespace {

// A larger board is planned a tile at a time, each with an eye on the strips to its right and below.
constexpr int most_cells_at_once = 640;
constexpr int tile_side = 21;
constexpr int tile_strip = 5;

constexpr int most_sweeps = 4000;
constexpr int fewest_sweeps = 30;
constexpr int sweeps_times_cells = 12'000'000;

struct Choice {
    std::vector<Place> chords;
    bool is_proved = false;
};

Choice choose_chords(const Terrain& terrain, const Effort& effort) {
    const Grid grid = terrain.grid();
    const bool is_whole = grid.cells() <= most_cells_at_once;
    const int side = is_whole ? max_side : tile_side;
    const int sweeps = std::clamp(sweeps_times_cells / grid.cells(), fewest_sweeps, most_sweeps);
    Draft draft(terrain);
    bool is_proved = true;
    for (int left = 0; left < grid.width; left += side) {
        for (int top = 0; top < grid.height && !effort.cancelled(); top += side) {
            const District district =
                draft.district({left, top, std::min(left + side + tile_strip, grid.width),
                                std::min(top + side + tile_strip, grid.height)});
            std::optional<Chords> chords = is_whole ? search_exactly(district, effort) : std::nullopt;
            is_proved &= chords.has_value();
            if (!chords) chords = anneal(district, sweeps, effort);
            for (std::size_t index = 0; index < chords->size(); ++index) {
                const Site& site = district.sites[index];
                if ((*chords)[index] && site.x < left + side && site.y < top + side)
                    draft.add_chord(site.place);
            }
        }
        effort.report(static_cast<double>(left) / grid.width);
    }
    return {draft.chords(), is_proved};
}

// Plays chords by the rules, following each group as far as it leads.
class Performer {
public:
    Performer(const Layout& layout, const Terrain& terrain, std::span<const Place> chords, Pacer pacer)
        : game_(layout), pacer_(pacer), is_chord_(layout.grid().cells()) {
        for (const Place place : chords) is_chord_[terrain.pointer_of(place)] = 1;
    }

    std::vector<Move> perform() && {
        // Openings come first, as a person would have it, and any cell starts its group as well as another.
        open_each([&](Pointer cell) { return game_.layout().value(cell) == 0; });
        open_each([&](Pointer cell) { return is_chord_[cell] != 0; });
        open_each([&](Pointer cell) { return !game_.layout().has_mine(cell); });
        assert(game_.status() == Status::Won);
        return std::move(moves_);
    }

private:
    void open_each(const auto& is_wanted) {
        for (Pointer cell = 0; cell < game_.grid().cells(); ++cell) {
            pacer_.at(cell);
            if (game_.is_open(cell) || !is_wanted(cell)) continue;
            click(Action::Open, cell);
            while (!ready_.empty()) {
                const Pointer number = ready_.back();
                ready_.pop_back();
                chord(number);
            }
        }
    }

    void chord(Pointer number) {
        pacer_.at(number);
        const Neighbours around = game_.grid().neighbours(number);
        const auto is_done = [&](Pointer cell) {
            return game_.is_open(cell) || game_.layout().has_mine(cell);
        };
        if (std::ranges::all_of(around, is_done)) return;
        for (const Pointer cell : around) {
            if (game_.layout().has_mine(cell) && game_.can_open(cell)) click(Action::ToggleFlag, cell);
        }
        click(Action::Chord, number);
    }

    void click(Action action, Pointer cell) {
        game_.apply(moves_.emplace_back(Move{action, cell}));
        std::ranges::copy_if(game_.last_opened(), std::back_inserter(ready_),
                             [&](Pointer opened) { return is_chord_[opened] != 0; });
    }

    Game game_;
    Pacer pacer_;
    std::vector<std::uint8_t> is_chord_;
    std::vector<Pointer> ready_;  // Chords whose numbers are open.
    std::vector<Move> moves_;
};

}  // namespace
}  // namespace clicks

std::optional<ClickPlan> plan_clicks(const Layout& layout, const Effort& effort) {
    using namespace clicks;
    assert(!layout.empty());
    const Pacer pacer(effort);
    const Terrain terrain(layout, pacer);
    const Choice choice = choose_chords(terrain, effort);
    if (effort.cancelled()) return std::nullopt;
    ClickPlan plan{Performer(layout, terrain, choice.chords, pacer).perform(), choice.is_proved};
    if (const GreedyGame greedy = play_greedily(terrain, false, pacer); greedy.clicks < plan.clicks())
        plan.moves = Performer(layout, terrain, greedy.chords, pacer).perform();
    effort.report(1);
    return plan;
}

Recording recording_of(const Layout& layout, const ClickPlan& plan, Millis beat) {
    Recording recording{layout};
    Millis at{};
    for (const Move& move : plan.moves) {
        const Input input = opens(move) ? Input::OpenKey : Input::FlagKey;
        recording.events.push_back(event_at(layout.grid(), move.cell, input, at));
        at = std::min(at, Millis::max() - beat) + beat;
    }
    return recording;
}

}  // namespace mines
