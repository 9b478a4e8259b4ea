#include "ui/board/placement.hpp"

namespace mines::ui {
namespace {

constexpr int largest_excerpt_cell = 72;
constexpr double usual_bars_height = 130;
constexpr double fingertip_cell = 44;
constexpr double least_finger_cell = 24;
constexpr double gain_worth_a_turn = 1.2;

double cell_to_fit(Grid grid, bool is_turned, engine::Size room, const Look& look) {
    return engine::tile_to_fit(
        is_turned ? engine::Size{grid.height, grid.width} : engine::Size{grid.width, grid.height}, room,
        look.scale());
}

engine::Size usual_room(engine::Size window, const Look& look) {
    return {window.width, window.height - look.px(usual_bars_height)};
}

// The main board's half, below its caption.
Rect half_of(Rect room, Grid grid, bool is_turned, const Look& look) {
    const int caption = look.px(caption_height);
    const Rect left{room.x, room.y + caption, room.width / 2, room.height - caption};
    const Rect top{room.x, room.y + caption, room.width, room.height / 2 - caption};
    return cell_to_fit(grid, is_turned, left.size(), look) >= cell_to_fit(grid, is_turned, top.size(), look)
               ? left
               : top;
}

bool gains_by_turning(Grid grid, bool has_side_board, engine::Size window, const Look& look) {
    const auto cell = [&](bool is_turned) {
        const auto [width, height] = usual_room(window, look);
        const Rect room{0, 0, width, height};
        return cell_to_fit(grid, is_turned,
                           (has_side_board ? half_of(room, grid, is_turned, look) : room).size(), look);
    };
    return look.is_touch() && cell(false) < look.px(fingertip_cell) &&
           cell(true) >= cell(false) * gain_worth_a_turn && !starts_zoomed(grid, true, window, look);
}

// As a new game of the player's would be drawn.
double own_cell(Grid grid, Rect room, engine::Size window, const Look& look) {
    const bool is_turned = gains_by_turning(grid, false, window, look);
    return starts_zoomed(grid, is_turned, window, look) ? comfortable_cell(look)
                                                        : cell_to_fit(grid, is_turned, room.size(), look);
}

}  // namespace

Placement place_board(const app::View& view, Rect room, engine::Size window, bool is_turned,
                      const Look& look) {
    const Grid grid = view.board.grid;
    const Rect viewport = view.side_board ? half_of(room, grid, is_turned, look) : room;
    double cell = look.px(view.settings.cell_size);
    if (cell == 0 && view.board.keeps_cell_size)
        cell = own_cell(view.settings.board.grid, room, window, look);
    if (view.board.keeps_cell_size && look.is_touch()) cell = std::max<double>(cell, look.px(fingertip_cell));
    if (cell == 0 && view.board.is_excerpt) cell = look.px(largest_excerpt_cell);
    // These are of no use unless they are seen whole.
    if ((view.replay || view.board.is_excerpt || view.board.keeps_cell_size) &&
        cell > cell_to_fit(grid, is_turned, viewport.size(), look))
        cell = 0;
    return {{{grid.width, grid.height}, viewport, look.scale(), window, cell, is_turned},
            viewport.width < room.width ? Point{1.0 * viewport.width, 0}
                                        : Point{0, 1.0 * viewport.bottom() - room.y}};
}

bool is_better_turned(const app::View& view, engine::Size window, const Look& look) {
    // A position is copied from somewhere, and must look as it does there.
    return !view.editor && !view.board.keeps_cell_size &&
           gains_by_turning(view.board.grid, view.side_board.has_value(), window, look);
}

bool starts_zoomed(Grid grid, bool is_turned, engine::Size window, const Look& look) {
    return is_large(grid) && keeps_zoom(grid, is_turned, window, look);
}

bool keeps_zoom(Grid grid, bool is_turned, engine::Size window, const Look& look) {
    return cell_to_fit(grid, is_turned, usual_room(window, look), look) <
           look.px(look.is_touch() ? least_finger_cell : app::least_cell_size);
}

double comfortable_cell(const Look& look) { return look.px(look.is_touch() ? 36 : 28); }

}  // namespace mines::ui
