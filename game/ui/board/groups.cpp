#include "ui/board/groups.hpp"

namespace mines::ui {
namespace {

Rect tile_of(const engine::View& view, Grid grid, Pointer cell) {
    return view.pixels_of({grid.x_of(cell), grid.y_of(cell), 1, 1});
}

class Region {
public:
    Region(const engine::View& view, Grid grid, std::span<const Pointer> cells) : view_(view), grid_(grid) {
        const Rect sight = view.visible_tiles().shrunk(-1);
        std::ranges::copy_if(cells, std::back_inserter(cells_),
                             [&](Pointer cell) { return sight.contains(app::centre_of(grid, cell)); });
        std::ranges::sort(cells_);
    }

    void fill(ImDrawList& list, Colour colour) const {
        for (const Pointer cell : cells_) fill_rect(list, tile_of(view_, grid_, cell), colour);
    }

    // A band that follows the region's edge, from `outer` to `inner` pixels inside it.
    void outline(ImDrawList& list, int outer, int inner, Colour colour) const {
        for (const Pointer cell : cells_) {
            const Rect tile = tile_of(view_, grid_, cell);
            const auto has = [&](int dx, int dy) {
                const Point place = app::centre_of(grid_, cell) + view_.step_for({1.0 * dx, 1.0 * dy});
                return std::ranges::binary_search(cells_, app::cell_at(grid_, place));
            };
            // How far short of the tile's corner a side stops: it runs on to meet a side of the next tile.
            const auto gap = [&](int dx, int dy, int corner_x, int corner_y) {
                return !has(dx, dy) ? outer : has(corner_x, corner_y) ? -inner : 0;
            };
            for (const int side : {-1, 1}) {
                const int x = side < 0 ? tile.x + outer : tile.right() - inner;
                const int y = side < 0 ? tile.y + outer : tile.bottom() - inner;
                if (!has(side, 0)) {
                    fill_rect(list,
                              Rect::between(x, tile.y + gap(0, -1, side, -1), x + inner - outer,
                                            tile.bottom() - gap(0, 1, side, 1)),
                              colour);
                }
                if (!has(0, side)) {
                    fill_rect(list,
                              Rect::between(tile.x + gap(-1, 0, -1, side), y,
                                            tile.right() - gap(1, 0, 1, side), y + inner - outer),
                              colour);
                }
            }
        }
    }

private:
    const engine::View& view_;
    Grid grid_;
    std::vector<Pointer> cells_;
};

}  // namespace

void draw_groups(ImDrawList& list, const Look& look, const engine::View& view, const BoardPicture& picture) {
    const int width = std::clamp(static_cast<int>(view.tile / 14), 1, look.px(3));
    // Each lies inside the one before, so that both show where they share an edge.
    const auto outline = [&](const Region& region, std::size_t depth, Colour colour) {
        const int outer = static_cast<int>(depth) * (width + 1);
        region.outline(list, outer, outer + width + 2, group_casing);
        region.outline(list, outer + 1, outer + width + 1, colour);
    };
    std::vector<Region> regions;
    for (const app::MarkedGroup& group : picture.marks.groups) {
        const Colour tint = group_tints[regions.size() % group_tints.size()];
        regions.emplace_back(view, picture.grid, group.cells).fill(list, tint.faded(group_opacity));
    }
    std::vector<Pointer> outlined;
    for (const Mark& mark : picture.marks.cells) {
        if (mark.kind == Mark::Kind::Outlined) outlined.push_back(mark.cell);
    }
    // Cells that are just one group have its outline.
    const auto is_outlined = [&](const app::MarkedGroup& group) {
        return std::ranges::is_permutation(group.cells, outlined);
    };
    if (std::ranges::any_of(picture.marks.groups, is_outlined)) outlined.clear();
    const std::size_t first = outlined.empty() ? 0 : 1;
    for (std::size_t index = 0; index < regions.size(); ++index)
        outline(regions[index], first + index % group_tints.size(), group_tints[index % group_tints.size()]);
    outline(Region(view, picture.grid, outlined), 0, engine::rgb(0xffffff));
}

void label_groups(ImDrawList& list, Look& look, const engine::View& view, const BoardPicture& picture) {
    std::vector<Pointer> taken;
    for (const Mark& mark : picture.marks.cells) {
        if (mark.kind != Mark::Kind::Outlined) taken.push_back(mark.cell);
    }
    const std::vector<app::MarkedGroup>& groups = picture.marks.groups;
    for (std::size_t index = 0; index < groups.size(); ++index) {
        const app::MarkedGroup& group = groups[index];
        if (group.cells.empty() || group.label.empty()) continue;
        const auto free = std::ranges::find_if(
            group.cells, [&](Pointer cell) { return !std::ranges::contains(taken, cell); });
        const Pointer cell = taken.emplace_back(free == group.cells.end() ? group.cells.front() : *free);
        const Font font = view.tile >= look.px(48)   ? Font::Figures
                          : view.tile >= look.px(30) ? Font::Strong
                                                     : Font::Small;
        const engine::Size size = look.measure(font, group.label);
        const Rect tile = tile_of(view, picture.grid, cell);
        // With no cell to itself it sits on an edge, clear of what is there.
        const int y =
            free == group.cells.end() ? tile.y - size.height / 2 : tile.y + (tile.height - size.height) / 2;
        const Rect tag{tile.x + (tile.width - size.width) / 2 - look.px(2), y, size.width + look.px(4),
                       size.height};
        fill_rect(list, tag.shrunk(-1), group_casing);
        fill_rect(list, tag, group_tints[index % group_tints.size()]);
        look.write_centred(list, font, tag.centre(), group_casing, group.label);
    }
}

}  // namespace mines::ui
