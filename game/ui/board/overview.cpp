#include "ui/board/overview.hpp"

namespace mines::ui {
namespace {

using engine::Rect;

// One of the screen's axes, as it runs across the board.
struct Axis {
    double origin;
    int cells;
    Pointer first;
    int stride;
};

// For each pixel along an axis, its share in the pointers of the cells a quarter and three quarters across
// it.
std::vector<std::array<int, 2>> samples_along(int first_pixel, int pixels, double tile, const Axis& axis) {
    std::vector<std::array<int, 2>> samples(pixels);
    for (int pixel = 0; pixel < pixels; ++pixel) {
        const auto cell_at = [&](double part) {
            const auto steps = static_cast<int>((first_pixel + pixel + part - axis.origin) / tile);
            return axis.first + axis.stride * std::clamp(steps, 0, axis.cells - 1);
        };
        samples[pixel] =
            tile < 2 ? std::array{cell_at(0.25), cell_at(0.75)} : std::array{cell_at(0.5), cell_at(0.5)};
    }
    return samples;
}

Colour halfway(Colour a, Colour b) { return {(a.argb & b.argb) + ((a.argb ^ b.argb) >> 1U & 0x7f7f7f7fU)}; }

void paint_colours(engine::Image& image, Rect area, const engine::View& view, const BoardPicture& picture,
                   const Theme& theme) {
    std::array<Colour, sprite_count> colours;
    for (int sprite = 0; sprite < sprite_count; ++sprite)
        colours[sprite] = flat_colour(static_cast<Sprite>(sprite), theme);
    const SpriteChooser sprite_of(picture);
    const Grid grid = picture.grid;
    const Axis rightward = view.is_turned
                               ? Axis{view.origin.x, grid.height, grid.at(0, grid.height - 1), -grid.width}
                               : Axis{view.origin.x, grid.width, 0, 1};
    const Axis downward = view.is_turned ? Axis{view.origin.y, grid.width, 0, 1}
                                         : Axis{view.origin.y, grid.height, 0, grid.width};
    const auto columns = samples_along(area.x, area.width, view.tile, rightward);
    const auto rows = samples_along(area.y, area.height, view.tile, downward);
    for (int y = 0; y < area.height; ++y) {
        Colour* const line = image.row(y);
        if (y > 0 && rows[y] == rows[y - 1]) {
            std::copy_n(image.row(y - 1), area.width, line);
            continue;
        }
        const auto across = [&](Pointer start, int x) {
            return halfway(colours[static_cast<int>(sprite_of(start + columns[x][0]))],
                           colours[static_cast<int>(sprite_of(start + columns[x][1]))]);
        };
        for (int x = 0; x < area.width; ++x) line[x] = across(rows[y][0], x);
        if (rows[y][0] == rows[y][1]) continue;
        for (int x = 0; x < area.width; ++x) line[x] = halfway(line[x], across(rows[y][1], x));
    }
}

void paint_sprites(engine::Image& image, Rect area, const engine::View& view, const BoardPicture& picture,
                   const TileSheet& sheet) {
    const SpriteChooser sprite_of(picture);
    const engine::Image& source = sheet.texture().image();
    const Rect cells = view.visible_tiles();
    for (int y = cells.y; y < cells.bottom(); ++y) {
        for (int x = cells.x; x < cells.right(); ++x) {
            const Rect tile = view.pixels_of({x, y, 1, 1});
            const Rect shown = tile.within(area);
            if (shown.empty()) continue;
            const Rect part = sheet.part(sprite_of(picture.grid.at(x, y)));
            for (int line = shown.y; line < shown.bottom(); ++line) {
                std::copy_n(source.row(part.y + line - tile.y) + part.x + shown.x - tile.x, shown.width,
                            image.row(line - area.y) + shown.x - area.x);
            }
        }
    }
}

}  // namespace

void Overview::draw(ImDrawList& list, const engine::View& view, const BoardPicture& picture,
                    const Theme& theme, const TileSheet& sheet) {
    const Rect area = view.bounds().within(view.viewport);
    if (area.empty()) return;
    if (const Subject subject{view, picture.version, picture.heat_version, picture.exposure, &theme};
        subject != painted_) {
        painted_ = subject;
        engine::Image& image = texture_.edit();
        // Sized for the viewport, so that zooming does not make a new texture every frame.
        if (image.size() != view.viewport.size()) image = engine::Image(view.viewport.size());
        if (view.tile >= least_sprite_side) {
            paint_sprites(image, area, view, picture, sheet);
        } else {
            paint_colours(image, area, view, picture, theme);
        }
    }
    list.PushClipRect(engine::top_left(area), engine::bottom_right(area), true);
    texture_.draw(list, {0, 0, view.viewport.width, view.viewport.height}, area.x, area.y);
    list.PopClipRect();
}

}  // namespace mines::ui
