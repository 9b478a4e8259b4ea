#include "ui/panels/help_pictures.hpp"

namespace mines::ui {
namespace {

void draw_help_cell(Look& look, Rect face, char cell) {
    const Theme& theme = look.theme();
    const auto draw = [&](Shape shape, Colour colour, int inset = 0) {
        look.shapes().draw(canvas(), shape, face.shrunk(inset), colour);
    };
    const bool is_open = cell >= '0' && cell <= '8';
    draw(Shape::Tile, is_open       ? engine::mix(theme.open, theme.control, 0.5)
                      : cell == '*' ? theme.danger
                      : cell == '+' ? theme.safe
                                    : theme.hidden);
    if (is_open && cell != '0') draw(static_cast<Shape>(cell - '1'), theme.numbers[cell - '1']);
    if (cell == '*') draw(Shape::Mine, theme.on_hidden, face.width / 8);
    if (cell == '+') draw(Shape::Check, theme.on_hidden, face.width / 6);
    if (cell != 'F') return;
    draw(Shape::FlagPole, theme.on_hidden);
    draw(Shape::FlagCloth, theme.flag);
}

}  // namespace

void draw_illustrated(Look& look, const std::array<std::string_view, 3>& rows, std::string_view title,
                      std::string_view words) {
    const int side = look.px(28);
    const int indent = 3 * side + look.px(12);
    const int width = room_left() - indent;
    const int words_top = look.measure(Font::Strong, title, width).height + look.px(3);
    const int height = std::max(3 * side, words_top + look.measure(Font::Body, words, width).height);
    ImGui::Dummy(engine::bottom_right({0, 0, room_left(), height + look.px(4)}));
    const Rect area = last_item_rect();
    const auto face_at = [&](int x, int y) {
        return Rect{area.x + x * side, area.y + y * side, side - look.px(2), side - look.px(2)};
    };
    for (int y = 0; y < 3; ++y) {
        for (int x = 0; x < 3; ++x) draw_help_cell(look, face_at(x, y), rows[y][x]);
    }
    look.shapes().draw(canvas(), Shape::Ring, face_at(1, 1).shrunk(-1), look.theme().highlight);
    const Point corner = area.corner() + Point{1.0 * indent, 0};
    look.write(canvas(), Font::Strong, corner, look.theme().text, title, width);
    look.write(canvas(), Font::Body, corner + Point{0, 1.0 * words_top}, look.theme().muted, words, width);
}

}  // namespace mines::ui
