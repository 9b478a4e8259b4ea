#include "ui/board/board_view.hpp"

#include "ui/board/annotations.hpp"
#include "ui/board/groups.hpp"

namespace mines::ui {
namespace {

// Smaller tiles are so many that painting them into one texture is quicker than a quad each.
constexpr int least_quad_side = 16;
constexpr double legible_side = 7;
constexpr double comfortable_side = 28;
constexpr double minimap_side = 132;
// A minimap would cover more of a small board than it is worth.
constexpr int least_minimap_board_side = 31;

engine::View minimap_view(Grid grid, Rect viewport, const Look& look) {
    const int longest = std::max(grid.width, grid.height);
    const double tile =
        std::min(look.px(minimap_side) / static_cast<double>(longest), least_sprite_side - 1.0);
    const int width = std::max(static_cast<int>(grid.width * tile), 1);
    const int height = std::max(static_cast<int>(grid.height * tile), 1);
    const Rect area{viewport.right() - look.px(16) - width, viewport.bottom() - look.px(16) - height, width,
                    height};
    return {area, {grid.width, grid.height}, area.corner(), tile};
}

}  // namespace

void BoardView::arrange(Grid grid, Rect viewport, const Look& look) {
    if (grid != grid_) effects_.clear();
    grid_ = grid;
    scale_ = look.scale();
    camera_.frame({grid.width, grid.height}, viewport, scale_);
    view_ = camera_.view(blend_);
    const bool wants_minimap = view_.bounds().within(viewport) != view_.bounds() &&
                               std::max(grid.width, grid.height) >= least_minimap_board_side &&
                               std::min(viewport.width, viewport.height) > look.px(minimap_side * 2);
    minimap_ = wants_minimap ? minimap_view(grid, viewport, look) : engine::View{};
}

Point BoardView::place_at(Point pixel) const {
    const bool in_sight = view_.viewport.contains(pixel) && !minimap().contains(pixel);
    return in_sight ? view_.to_tiles(pixel + Point{0.5, 0.5}) : Point{-1, -1};
}

void BoardView::zoom_in_if_tiny(Pointer cell) {
    if (view_.tile < legible_side * scale_)
        camera_.zoom_to(comfortable_side * scale_, app::centre_of(grid_, cell));
}

void BoardView::tick() {
    camera_.tick();
    effects_.tick();
}

void BoardView::draw(Look& look, const BoardPicture& picture, const BoardExtras& extras, double blend) {
    blend_ = blend;
    arrange(picture.grid, view_.viewport, look);
    if (view_.viewport.empty()) return;
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    list.PushClipRect(engine::top_left(view_.viewport), engine::bottom_right(view_.viewport));
    draw_tiles(list, look, picture, extras.hovered);

    Annotator annotator(list, look, view_, picture);
    if (picture.exposure == Exposure::Paused) {
        annotator.draw_pause_veil();
    } else {
        if (extras.tints_overflagged) annotator.tint_overflagged_numbers();
        annotator.draw_percentages();
        effects_.draw(list, view_, grid_, look, blend);
        draw_groups(list, look, view_, picture);
        annotator.draw_marks();
        label_groups(list, look, view_, picture);
        if (extras.shows_pointers) annotator.draw_pointers();
        if (picture.cursor != no_cell) annotator.draw_ring(picture.cursor, look.theme().text);
        annotator.draw_pointer_trail();
    }
    draw_minimap(list, look, picture);
    list.PopClipRect();
}

void BoardView::draw_tiles(ImDrawList& list, Look& look, const BoardPicture& picture, Pointer hovered) {
    const int side = static_cast<int>(view_.tile);
    if (side >= least_sprite_side) sheet_.prepare(look.shapes(), look.theme(), side, !picture.heat.empty());
    const auto draw_sprite = [&](int x, int y, Sprite sprite) {
        const Rect tile = view_.pixels_of({x, y, 1, 1});
        sheet_.texture().draw(list, sheet_.part(sprite), tile.x, tile.y);
    };
    const SpriteChooser sprite_of(picture);
    list.PushTextureID(imgui_adapter::texture_id(&sheet_.texture()));
    if (side >= least_quad_side) {
        const Rect cells = view_.visible_tiles();
        for (int y = cells.y; y < cells.bottom(); ++y) {
            for (int x = cells.x; x < cells.right(); ++x) draw_sprite(x, y, sprite_of(grid_.at(x, y)));
        }
    } else {
        overview_.draw(list, view_, picture, look.theme(), sheet_);
    }
    if (side >= least_sprite_side) {
        if (picture.takes_clicks && hovered != no_cell && sprite_of(hovered) == Sprite::Hidden) {
            draw_sprite(grid_.x_of(hovered), grid_.y_of(hovered), Sprite::Hovered);
        }
        for (const Pointer cell : picture.pressed)
            draw_sprite(grid_.x_of(cell), grid_.y_of(cell), Sprite::Pressed);
    }
    list.PopTextureID();
}

void BoardView::draw_minimap(ImDrawList& list, const Look& look, const BoardPicture& picture) {
    const Rect area = minimap();
    if (area.empty()) return;
    const Theme& theme = look.theme();
    fill_rect(list, area.shrunk(-look.px(5)), theme.muted);
    fill_rect(list, area.shrunk(-look.px(4)), theme.surface);
    minimap_overview_.draw(list, minimap_, picture, theme, sheet_);
    const Rect sight = minimap_.pixels_of(view_.visible_tiles()).shrunk(-look.px(2));
    imgui_adapter::outline(list, engine::top_left(sight), engine::bottom_right(sight),
                           engine::to_imgui(theme.highlight), 0, look.pxf(2));
}

}  // namespace mines::ui
