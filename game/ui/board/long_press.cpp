#include "ui/board/long_press.hpp"

namespace mines::ui {
namespace {

constexpr double progress_of_a_tap = 0.3;  // Which shows no ring.
constexpr double first_ring_radius = 28;
constexpr double last_ring_radius = 46;
constexpr double raised_cell_side = 48;
constexpr double raised_cell_distance = 82;

}  // namespace

void LongPressView::draw(Look& look, const BoardPicture& picture, const LongPress& press) {
    const Pointer cell = app::cell_at(picture.grid, press.place);
    if (cell == no_cell || !picture.takes_clicks || press.progress < progress_of_a_tap) return;
    const Theme& theme = look.theme();
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    const double growth = (press.progress - progress_of_a_tap) / (1 - progress_of_a_tap);
    const auto ring = [&](Colour colour, double thickness) {
        list.AddCircle(engine::to_imgui(press.pixel),
                       look.pxf(std::lerp(first_ring_radius, last_ring_radius, growth)),
                       engine::to_imgui(colour), 48, look.pxf(thickness));
    };
    ring(theme.window, 8);
    ring(press.progress < 1 ? theme.text : theme.highlight, 4);
    if (press.progress < 1) return;

    const int side = look.px(raised_cell_side);
    const int distance = look.px(raised_cell_distance);
    const int rim = look.px(6);
    const int screen_width = static_cast<int>(ImGui::GetIO().DisplaySize.x);
    Rect tile{static_cast<int>(press.pixel.x) - side / 2,
              static_cast<int>(press.pixel.y) - side / 2 - distance, side, side};
    if (tile.y < rim) {
        tile.y = rim;
        tile.x += press.pixel.x * 2 < screen_width ? distance : -distance;
    }
    tile.x = std::max(std::min(tile.x, screen_width - side - rim), rim);
    fill_rect(list, tile.shrunk(-rim), theme.highlight, ImGui::GetStyle().PopupRounding);
    fill_rect(list, tile.shrunk(-rim / 2), theme.grout);
    BoardPicture plain = picture;
    plain.heat = {};
    sheet_.prepare(look.shapes(), theme, side, false);
    sheet_.texture().draw(list, sheet_.part(SpriteChooser(plain)(cell)), tile.x, tile.y);
}

}  // namespace mines::ui
