#include "ui/board/effects.hpp"

#include "engine/loop.hpp"

namespace mines::ui {
namespace {

constexpr int spread_ticks = 18;  // For the wave to reach the farthest cell.
constexpr int fade_ticks = 16;
constexpr double ripple_opacity = 0.4;  // Numbers stay readable under it.
constexpr std::size_t most_ripples = 8;
constexpr int scraps = 90;
constexpr double gravity = 3.2;

}  // namespace

void Effects::ripple(Pointer origin, std::vector<Pointer> cells) {
    if (ripples_.size() == most_ripples) ripples_.erase(ripples_.begin());
    if (!cells.empty()) ripples_.push_back({origin, std::move(cells)});
}

void Effects::celebrate() {
    confetti_.clear();
    for (int index = 0; index < scraps; ++index) {
        const double side = index % 2;
        const Point start{side, 1};
        const Point velocity{(1 - 2 * side) * (0.08 + 0.5 * random_.fraction()),
                             -1.3 - 1.2 * random_.fraction()};
        confetti_.push_back({start, start, velocity, random_.below(7)});
    }
}

void Effects::clear() {
    ripples_.clear();
    confetti_.clear();
}

void Effects::tick() {
    for (Ripple& ripple : ripples_) ++ripple.age;
    std::erase_if(ripples_, [](const Ripple& ripple) { return ripple.age > spread_ticks + fade_ticks; });
    for (Scrap& scrap : confetti_) {
        scrap.previous = scrap.place;
        scrap.velocity.y += gravity * engine::tick_seconds;
        scrap.place = scrap.place + scrap.velocity * engine::tick_seconds;
    }
    std::erase_if(confetti_, [](const Scrap& scrap) { return scrap.previous.y > 1.02; });
}

void Effects::draw_ripple(ImDrawList& list, const Ripple& ripple, const engine::View& view, Grid grid,
                          Colour colour, double blend) {
    const auto distance_of = [&](Pointer cell) {
        return std::hypot(grid.x_of(cell) - grid.x_of(ripple.origin),
                          grid.y_of(cell) - grid.y_of(ripple.origin));
    };
    const double reach = std::max(distance_of(ripple.cells.back()), 6.0);
    for (const Pointer cell : ripple.cells) {
        const double delay = std::min(distance_of(cell) / reach, 1.0) * spread_ticks;
        const double left = std::min(1 - (ripple.age + blend - delay) / fade_ticks, 1.0);
        const Rect tile = view.pixels_of({grid.x_of(cell), grid.y_of(cell), 1, 1});
        const int inset = static_cast<int>(tile.width * (0.08 + 0.3 * (1 - left)));
        if (left > 0)
            fill_rect(list, tile.shrunk(inset).within(view.viewport), colour.faded(left * ripple_opacity));
    }
}

void Effects::draw(ImDrawList& list, const engine::View& view, Grid grid, const Look& look,
                   double blend) const {
    for (const Ripple& ripple : ripples_) draw_ripple(list, ripple, view, grid, look.theme().hidden, blend);
    const Rect area = view.viewport;
    for (const Scrap& scrap : confetti_) {
        const Point place = scrap.previous + (scrap.place - scrap.previous) * blend;
        const int flutter = look.px(2 + 7 * std::abs(std::sin(place.y * 14 + scrap.colour)));
        fill_rect(list,
                  {area.x + static_cast<int>(place.x * area.width),
                   area.y + static_cast<int>(place.y * area.height), look.px(7), flutter},
                  look.theme().numbers[scrap.colour]);
    }
}

}  // namespace mines::ui
