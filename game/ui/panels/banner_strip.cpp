#include "ui/panels/banner_strip.hpp"

namespace mines::ui {
namespace {

constexpr int usual_height = 64;
constexpr int widest_content = 820;
constexpr int least_text_width = 300;
constexpr int detail_gap = 14;
constexpr int line_gap = 3;

Colour colour_of(Banner::Tone tone, const Theme& theme) {
    const std::array colours{theme.muted, theme.text, theme.good, theme.warning, theme.bad};
    return colours[static_cast<int>(tone)];
}

}  // namespace

BannerStrip::BannerStrip(const Look& look, Banner banner, Rect column)
    : banner_(std::move(banner)), area_{column.x, 0, column.width, 0} {
    int choices_width = 0;
    for (const Banner::Choice& choice : banner_.choices)
        choices_width += button_width(look, choice.label) + look.px(8);
    const int room = std::max(std::min(column.width - look.px(32), look.px(widest_content)), 1);
    const bool is_stacked = choices_width > 0 && room - choices_width < look.px(least_text_width);
    const int width = is_stacked || choices_width == 0 ? room : room - choices_width - look.px(12);

    const engine::Size headline = look.measure(Font::Strong, banner_.headline, width);
    const engine::Size detail = look.measure(Font::Body, banner_.detail, width);
    const engine::Size text = look.measure(Font::Body, banner_.text, width);
    const int one_line = headline.width + (detail.width > 0 ? look.px(detail_gap) + detail.width : 0);
    headline_height_ = headline.height;
    detail_height_ = one_line > width ? detail.height : 0;
    const int gap = headline.height > 0 && text.height > 0 ? look.px(line_gap) : 0;
    const int height = headline_height_ + detail_height_ + gap + text.height;
    area_.height = std::max(look.px(usual_height), height + look.px(10));

    // Quiet words are centred. Otherwise buttons keep their place, so that one can be clicked again and
    // again.
    const bool is_centred = choices_width == 0 || (banner_.tone == Banner::Tone::Quiet && !is_stacked);
    const int used = is_centred ? std::min(std::max(one_line, text.width) + room - width, room) : room;
    text_ = {column.x + (column.width - used) / 2, look.px(4) + (area_.height - height) / 2, width, height};
    choices_x_ = text_.x + used - choices_width + look.px(8);
    choices_y_ = is_stacked ? area_.bottom() : look.px(4) + (look.px(usual_height) - control_height()) / 2;
    if (is_stacked) area_.height += control_height() + look.px(4);
}

void BannerStrip::draw_text(Look& look, int top) const {
    const Theme& theme = look.theme();
    const Point corner = text_.corner() + Point{0, 1.0 * top};
    look.write(canvas(), Font::Strong, corner, colour_of(banner_.tone, theme), banner_.headline, text_.width);
    const Point beside{1.0 * look.measure(Font::Strong, banner_.headline).width + look.px(detail_gap), 0};
    const Point below{0, 1.0 * headline_height_};
    look.write(canvas(), Font::Body, corner + (detail_height_ > 0 ? below : beside), theme.muted,
               banner_.detail, text_.width);
    const int above = headline_height_ + detail_height_ + (headline_height_ > 0 ? look.px(line_gap) : 0);
    look.write(canvas(), Font::Body, corner + Point{0, 1.0 * above},
               banner_.tone == Banner::Tone::Quiet ? theme.muted : theme.text, banner_.text, text_.width);
}

Request BannerStrip::draw(Look& look, const char* name, int top, Colour ground) const {
    const Rect area{area_.x, top, area_.width, area_.height};
    begin_strip(name, area);
    fill_rect(canvas(), area, ground);
    draw_text(look, top);
    if (banner_.progress) progress_bar(look, {area.x, top, area.width, look.px(3)}, *banner_.progress);
    Request clicked;
    int x = choices_x_;
    for (const Banner::Choice& choice : banner_.choices) {
        move_to(x, top + choices_y_);
        if (button(look, choice.label, choice.is_lit ? Emphasis::Primary : Emphasis::Plain))
            clicked = choice.action;
        x = last_item_rect().right() + look.px(8);
    }
    ImGui::End();
    return clicked;
}

}  // namespace mines::ui
