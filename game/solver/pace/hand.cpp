#include "solver/pace/hand.hpp"

#include <cmath>
#include <utility>

namespace mines::pace {
namespace {

constexpr double slowest_ms_a_cell = 200;  // A slower pointer is waiting for its owner's thoughts.
constexpr double longest_jump_ms = 250;    // Of a finger or the keyboard's cursor, whose way is not recorded.
constexpr Millis shortest_stride{30};      // So that a mouse's report rate makes no difference.
constexpr double near_miss_cells = 0.25;

double cells_between(const InputEvent& event, double px, double py, int cell_size) {
    const double dx = event.px - px;
    const double dy = event.py - py;
    return std::sqrt(dx * dx + dy * dy) / cell_size;
}

// To the nearest point of a cell, from the middle of the event's pixel.
double cells_to(const InputEvent& event, Grid grid, Pointer cell, int cell_size) {
    const auto nearest = [&](int pixel, int place) {
        const double edge = static_cast<double>(place) * cell_size - 0.5;
        return std::clamp<double>(pixel, edge, edge + cell_size);
    };
    return cells_between(event, nearest(event.px, grid.x_of(cell)), nearest(event.py, grid.y_of(cell)),
                         cell_size);
}

// A stride also ends where the pointer comes to rest, so that the rest is no part of it.
bool ends_stride(Millis start, const InputEvent& event, const InputEvent& next) {
    return next.at > event.at && std::max(event.at - start, next.at - event.at) >= shortest_stride;
}

}  // namespace

// Only motion that brings the pointer nearer than it has yet been counts: wandering is part of thinking.
Millis travel_time(std::span<const InputEvent> events, int cell_size) {
    const InputEvent& goal = events.back();
    double nearest = cells_between(events.front(), goal.px, goal.py, cell_size);
    Millis since = events.front().at;
    double ms = 0;
    for (std::size_t index = 1; index < events.size(); ++index) {
        const InputEvent& event = events[index];
        if (&event != &goal && !ends_stride(since, event, events[index + 1])) continue;
        const double taken = (event.at - std::exchange(since, event.at)).count();
        const double gained = std::max(nearest - cells_between(event, goal.px, goal.py, cell_size), 0.0);
        ms += std::min({taken, gained * slowest_ms_a_cell, longest_jump_ms});
        nearest -= gained;
    }
    return Millis(std::lround(ms));
}

Neighbours near_misses(std::span<const InputEvent> events, Grid grid, Pointer cell, int cell_size) {
    const InputEvent& click = events.back();
    const auto press = std::find_if(events.rbegin() + 1, events.rend(),
                                    [](const InputEvent& event) { return event.input != Input::Motion; });
    const bool was_held =
        click.input == Input::LeftUp && press != events.rend() && press->input == Input::LeftDown;
    Neighbours missed;
    for (const Pointer beside : grid.neighbours(cell)) {
        if (cells_to(click, grid, beside, cell_size) < near_miss_cells ||
            (was_held && cells_to(*press, grid, beside, cell_size) == 0))
            missed.add(beside);
    }
    return missed;
}

}  // namespace mines::pace
