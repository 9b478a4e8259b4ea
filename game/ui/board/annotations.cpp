#include "ui/board/annotations.hpp"

#include <fmt/core.h>

#include "text/language.hpp"
#include "ui/board/overview.hpp"
#include "ui/board/placement.hpp"
#include "ui/look/widgets.hpp"

namespace mines::ui {
namespace {

std::string heat_text(std::uint8_t code, bool with_sign) {
    if (code == heat::unknown) return "?";
    const char* const sign = with_sign ? "%" : "";
    if (code == heat::under_one) return fmt::format("<1{}", sign);
    if (code == heat::over_99) return ">99";
    return fmt::format("{}{}", code, sign);
}

}  // namespace

Rect Annotator::face_at(Pointer cell) const {
    const Rect tile = view_.pixels_of({picture_.grid.x_of(cell), picture_.grid.y_of(cell), 1, 1});
    return tile.width < least_sprite_side ? tile : face_of(tile, look_.theme());
}

void Annotator::draw_percentages() {
    const auto fits = [&](Font font, std::string_view text) {
        return look_.measure(font, text).width + 4 <= view_.tile;
    };
    if (picture_.heat.empty() || !fits(Font::Small, "88")) return;
    const Font font = fits(Font::Figures, "8888%") ? Font::Figures
                      : fits(Font::Strong, "88%.") ? Font::Strong
                                                   : Font::Small;
    const bool with_sign = fits(font, "88%");
    const SpriteChooser sprite_of(picture_);
    for_each_visible([&](Pointer cell) {
        const Sprite sprite = sprite_of(cell);
        if (picture_.covers[cell] == Cover::Flagged && sprite >= Sprite::SureSafe) {
            const Rect face = face_at(cell);
            look_.shapes().draw(
                list_, Shape::FlagCloth,
                {face.x - face.width / 8, face.y - face.width / 16, face.width / 2, face.width / 2},
                look_.theme().flag);
        }
        if (sprite < Sprite::Heat && sprite != Sprite::Hidden) return;
        look_.write_centred(list_, font, face_at(cell).centre(), look_.theme().on_hidden,
                            heat_text(picture_.heat[cell], with_sign));
    });
}

void Annotator::draw_pointers() {
    const Theme& theme = look_.theme();
    const Rect cells = view_.visible_tiles();
    const std::string longest = std::to_string(picture_.grid.at(cells.right() - 1, cells.bottom() - 1));
    const double room = (view_.tile - 3) / look_.measure(Font::Small, longest).width;
    if (room < 0.65) return;
    const engine::TextStyle style{static_cast<int>(look_.font_size(Font::Small) * std::min(room, 1.0))};
    for_each_visible([&](Pointer cell) {
        const std::string text = std::to_string(cell);
        const Rect face = face_at(cell);
        fill_rect(list_, {face.x, face.y, look_.typesetter().measure(style, text).width + 2, style.size},
                  theme.window.faded(0.8));
        look_.typesetter().draw(list_, style, face.corner() + Point{1, 0}, theme.text, text);
    });
}

void Annotator::tint_overflagged_numbers() {
    if (view_.tile < least_sprite_side) return;
    for_each_visible([&](Pointer cell) {
        if (picture_.covers[cell] != Cover::Open ||
            flags_around(picture_.grid, picture_.covers, cell) <= picture_.values[cell])
            return;
        look_.shapes().draw(list_, Shape::Tile, face_at(cell), look_.theme().danger.faded(0.4));
    });
}

// The rim carries the colour, so that the wash can stay thin enough to read through.
void Annotator::tint_by_time() {
    if (picture_.time_heat.empty()) return;
    constexpr Colour warm = engine::rgb(0xffb020);
    constexpr Colour hot = engine::rgb(0xff3d1f);
    for_each_visible([&](Pointer cell) {
        if (picture_.time_heat[cell] == 0) return;
        const double share =
            std::pow(picture_.time_heat[cell] / 255.0, 1.5);  // The few slow cells stand out.
        const Colour colour = engine::mix(warm, hot, share);
        const Rect face = face_at(cell);
        if (face.width < least_sprite_side) return fill_rect(list_, face, colour.faded(0.3 + 0.7 * share));
        fill_rect(list_, face, colour.faded(0.04 + 0.34 * share));
        const Colour rim = colour.faded(1.6 * share - 0.1);
        const Rect inside = face.shrunk(std::max(static_cast<int>(face.width * (0.06 + 0.1 * share)), 1));
        fill_rect(list_, Rect::between(face.x, face.y, face.right(), inside.y), rim);
        fill_rect(list_, Rect::between(face.x, inside.bottom(), face.right(), face.bottom()), rim);
        fill_rect(list_, Rect::between(face.x, inside.y, inside.x, inside.bottom()), rim);
        fill_rect(list_, Rect::between(inside.right(), inside.y, face.right(), inside.bottom()), rim);
    });
}

// Never so small that it cannot be found on a board seen from afar.
void Annotator::draw_ring(Pointer cell, Colour colour) {
    const Rect face = face_at(cell);
    const int side = std::max(face.width + 2, look_.px(14));
    look_.draw_icon(list_, Shape::Ring, face.centre(), side + 2, look_.theme().window);
    look_.draw_icon(list_, Shape::Ring, face.centre(), side, colour);
}

void Annotator::draw_mark(const Mark& mark) {
    using enum Mark::Kind;
    const Theme& theme = look_.theme();
    const Rect face = face_at(mark.cell);
    if (face.shrunk(-look_.px(8)).within(view_.viewport).empty()) return;
    const auto stamp = [&](Colour ground, Shape shape) {
        const double strength = mark.kind == KnownSafe || mark.kind == KnownMine ? 0.55 : 1;
        // A flag stays in sight, so that a wrong one can be recognised.
        const bool is_flagged = picture_.covers[mark.cell] == Cover::Flagged;
        if (is_flagged && shape == Shape::Mine) return;
        const Colour tile = engine::mix(theme.hidden, mark.supposed ? theme.open : ground,
                                        strength * (mark.supposed ? 0.75 : 1));
        look_.shapes().draw(list_, Shape::Tile, face, tile.faded(is_flagged ? 0.55 : 1));
        const Colour ink = mark.supposed ? (shape == Shape::Mine ? theme.bad : theme.good) : theme.on_hidden;
        look_.shapes().draw(list_, shape, face.shrunk(face.width / 7), ink.faded(0.45 + 0.55 * strength));
    };
    switch (mark.kind) {
        case Clue: return draw_ring(mark.cell, theme.highlight);
        case Outlined: return;  // Drawn with the groups.
        case Culprit: return draw_ring(mark.cell, theme.bad);
        case Guess: stamp(theme.hidden, Shape::Question); return draw_ring(mark.cell, theme.highlight);
        case Safe: stamp(theme.safe, Shape::Check); return draw_ring(mark.cell, theme.good);
        case Mine:
            stamp(theme.danger, Shape::Mine);
            // A red ring around a flag would say that it is wrong.
            return draw_ring(mark.cell,
                             picture_.covers[mark.cell] == Cover::Flagged ? theme.on_hidden : theme.bad);
        case KnownSafe: return stamp(theme.safe, Shape::Check);
        case KnownMine: return stamp(theme.danger, Shape::Mine);
    }
}

void Annotator::draw_marks() {
    for (const Mark& mark : picture_.marks.cells) draw_mark(mark);
}

void Annotator::draw_pointer_trail() {
    const std::vector<Point>& trail = picture_.pointer_trail;
    if (trail.empty()) return;
    const Theme& theme = look_.theme();
    // Recorded positions can lie anywhere, and drawing far off the screen is slow.
    const auto pixel_of = [&](Point place) {
        const Point pixel = view_.to_pixels(place);
        const Rect near = view_.viewport.shrunk(-look_.px(16));
        return Point{std::clamp<double>(pixel.x, near.x, near.right()),
                     std::clamp<double>(pixel.y, near.y, near.bottom())};
    };
    for (std::size_t index = 1; index < trail.size(); ++index) {
        const double freshness = static_cast<double>(index) / static_cast<double>(trail.size());
        list_.AddLine(engine::to_imgui(pixel_of(trail[index - 1])), engine::to_imgui(pixel_of(trail[index])),
                      engine::to_imgui(theme.highlight.faded(0.8 * freshness)), look_.pxf(2));
    }
    look_.draw_icon(list_, Shape::Disc, pixel_of(trail.back()), look_.px(14), theme.window);
    look_.draw_icon(list_, Shape::Disc, pixel_of(trail.back()), look_.px(10), theme.highlight);
}

void Annotator::draw_pause_veil() {
    const Rect board = view_.bounds().within(view_.viewport);
    fill_rect(list_, board, look_.theme().window.faded(0.7));
    look_.draw_icon(list_, Shape::Disc, board.centre(), look_.px(88), look_.theme().accent);
    look_.draw_icon(list_, Shape::Play, board.centre(), look_.px(52), look_.theme().on_accent);
}

void Annotator::draw_sample_veil() {
    const Theme& theme = look_.theme();
    const Rect board = view_.bounds().within(view_.viewport);
    fill_rect(list_, board, theme.hidden.faded(0.55));
    // TRANSLATORS: Written across a board whose mines are only an example of a density.
    const std::string label = text::tr("Only a sample");
    const engine::Size size = look_.measure(Font::Strong, label);
    const Rect tag = Rect{board.x + (board.width - size.width) / 2,
                          board.y + (board.height - size.height) / 2, size.width, size.height}
                         .shrunk(-look_.px(8));
    fill_rect(list_, tag, theme.surface.faded(0.9), ImGui::GetStyle().FrameRounding);
    look_.write_centred(list_, Font::Strong, tag.centre(), theme.text, label);
}

void Annotator::draw_caption(std::string_view caption) {
    const Rect board = view_.bounds().within(view_.viewport);
    look_.write_centred(list_, Font::Strong,
                        {view_.viewport.centre().x, board.y - look_.px(caption_height) / 2.0},
                        look_.theme().text, shortened(look_, Font::Strong, caption, view_.viewport.width));
}

}  // namespace mines::ui
