#include "ui/board/board_view.hpp"

#include "text/language.hpp"
#include "ui/board/annotations.hpp"
#include "ui/board/groups.hpp"
#include "ui/look/widgets.hpp"

namespace mines::ui {
namespace {

// Smaller tiles are so many that painting them into one texture is quicker than a quad each.
constexpr int least_quad_side = 16;
constexpr double minimap_side = 132;
constexpr double corner_gap = 16;

// It would cover more of a small board, or of a small viewport, than it is worth.
engine::View minimap_view(const engine::View& view, Grid grid, const Look& look) {
    const Rect viewport = view.viewport;
    const int side = std::min(look.px(minimap_side), std::min(viewport.width, viewport.height) / 4);
    if (view.shows_all() || !is_large(grid) || side < look.px(minimap_side / 3)) return {};
    engine::View minimap{
        .tiles = view.tiles,
        .tile = std::min(1.0 * side / std::max(grid.width, grid.height), least_sprite_side - 1.0),
        .is_turned = view.is_turned};
    minimap.viewport = minimap.bounds();
    return minimap.moved_by({1.0 * viewport.right() - look.px(corner_gap) - minimap.viewport.width,
                             1.0 * viewport.bottom() - look.px(corner_gap) - minimap.viewport.height});
}

}  // namespace

void BoardView::arrange(const app::View& view, Rect room, engine::Size window, const Look& look) {
    grid_ = view.board.grid;
    scale_ = look.scale();
    comfortable_cell_ = comfortable_cell(look);
    const Occasion before =
        std::exchange(occasion_, {view.activity, grid_, window, view.side_board.has_value()});
    const bool is_turned = occasion_ == before ? view_.is_turned : is_better_turned(view, window, look);
    const Placement placement = place_board(view, room, window, is_turned, look);
    to_side_board_ = placement.to_side_board;
    camera_.frame(placement.framing);
    starts_zoomed_ = starts_zoomed(grid_, is_turned, window, look);

    if (before.activity != view.activity || before.grid != grid_) {
        effects_.clear();
        if (!keeps_zoom(grid_, is_turned, window, look)) camera_.fit();
        if (starts_zoomed_ && camera_.can_zoom() && !camera_.is_zoomed())
            camera_.zoom_to(comfortable_cell_, app::centre_of(grid_, grid_.centre()));
        camera_.skip_glide();
    }
    follow_camera(look);
}

void BoardView::follow_camera(const Look& look) {
    view_ = camera_.view(blend_);
    minimap_ = minimap_view(view_, grid_, look);
}

void BoardView::offer_fit(Look& look) {
    // TRANSLATORS: A button that zooms out until the whole board is in sight.
    const std::string label = text::tr("Fit");
    const int width = std::max(button_width(look, label), control_height());
    const int gap = look.px(corner_gap);
    const Rect viewport = view_.viewport;
    Rect area{viewport.right() - gap - width, viewport.bottom() - gap - control_height(), width,
              control_height()};
    // On the side of the minimap from which the board can be pulled clear.
    if (!minimap().empty() && view_.bounds().height > viewport.height) {
        area.x -= minimap().width + gap;
    } else if (!minimap().empty()) {
        area.y -= minimap().height + gap;
    }
    if (!camera_.is_zoomed() || area.within(viewport) != area) return;
    const Rect edge = area.shrunk(-look.px(2));
    begin_strip("Fit", edge);
    fill_rect(canvas(), edge, look.theme().muted, ImGui::GetStyle().FrameRounding * 1.3F);
    move_to(area.x, area.y);
    if (button(look, label, Emphasis::Plain, width)) camera_.fit();
    ImGui::End();
}

Point BoardView::place_at(Point pixel) const {
    const bool in_sight = view_.viewport.contains(pixel) && !minimap().contains(pixel);
    return in_sight ? view_.to_tiles(pixel + Point{0.5, 0.5}) : Point{-1, -1};
}

void BoardView::zoom_in_if_tiny(Point place) {
    if (is_tiny()) camera_.zoom_to(comfortable_cell_, place);
}

void BoardView::tick() {
    camera_.tick();
    effects_.tick();
}

void BoardView::draw(Look& look, const app::View& view, Pointer hovered,
                     const std::optional<LongPress>& press, double blend) {
    blend_ = blend;
    follow_camera(look);
    if (view_.viewport.empty()) return;
    const BoardPicture& picture = view.board;
    if (view_.tile >= least_sprite_side)
        sheet_.prepare(look.shapes(), look.theme(), static_cast<int>(view_.tile), !picture.heat.empty());
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    list.PushClipRect(engine::top_left(view_.viewport), engine::bottom_right(view_.viewport));
    draw_tiles(list, look, view_, picture, overview_, hovered);

    Annotator annotator(list, look, view_, picture);
    if (picture.exposure == Exposure::Paused) {
        annotator.draw_pause_veil();
    } else {
        if (picture.is_sample) annotator.draw_sample_veil();
        if (view.settings.tint_overflagged) annotator.tint_overflagged_numbers();
        annotator.tint_by_time();
        annotator.draw_percentages();
        effects_.draw(list, view_, grid_, look, blend);
        draw_groups(list, look, view_, picture);
        annotator.draw_marks();
        label_groups(list, look, view_, picture);
        if (view.is_on(app::Command::ShowPointers)) annotator.draw_pointers();
        if (picture.cursor != no_cell) annotator.draw_ring(picture.cursor, look.theme().text);
        annotator.draw_pointer_trail();
        if (press && !is_tiny()) long_press_.draw(look, picture, *press);
    }
    draw_minimap(list, look, picture);
    list.PopClipRect();
    if (!view.side_board) return;
    annotator.draw_caption(view.side_board->main_caption);
    draw_side_board(list, look, *view.side_board);
}

// It shares the main board's camera, so that the two always show the same cells.
void BoardView::draw_side_board(ImDrawList& list, Look& look, const app::SideBoard& side) {
    const engine::View view = view_.moved_by(to_side_board_);
    Annotator annotator(list, look, view, side.picture);
    list.PushClipRect(engine::top_left(view.viewport), engine::bottom_right(view.viewport));
    draw_tiles(list, look, view, side.picture, side_overview_, no_cell);
    annotator.draw_marks();
    annotator.draw_pointer_trail();
    list.PopClipRect();
    annotator.draw_caption(side.caption);
}

void BoardView::draw_tiles(ImDrawList& list, const Look& look, const engine::View& view,
                           const BoardPicture& picture, Overview& overview, Pointer hovered) {
    const int side = static_cast<int>(view.tile);
    const auto draw_sprite = [&](int x, int y, Sprite sprite) {
        const Rect tile = view.pixels_of({x, y, 1, 1});
        sheet_.texture().draw(list, sheet_.part(sprite), tile.x, tile.y);
    };
    const SpriteChooser sprite_of(picture);
    list.PushTextureID(imgui_adapter::texture_id(&sheet_.texture()));
    if (side >= least_quad_side) {
        const Rect cells = view.visible_tiles();
        for (int y = cells.y; y < cells.bottom(); ++y) {
            for (int x = cells.x; x < cells.right(); ++x) draw_sprite(x, y, sprite_of(grid_.at(x, y)));
        }
    } else {
        overview.draw(list, view, picture, look.theme(), sheet_);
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
