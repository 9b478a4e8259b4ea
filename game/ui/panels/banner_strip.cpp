#include "ui/panels/banner_strip.hpp"

#include "text/figures.hpp"

namespace mines::ui {
namespace {

constexpr int usual_height = 64;
constexpr int widest_content = 820;
constexpr int detail_gap = 14;
constexpr int line_gap = 3;
constexpr int choice_gap = 8;
constexpr int badge_padding = 7;

Colour colour_of(Banner::Tone tone, const Theme& theme) {
    const std::array colours{theme.muted, theme.text, theme.good, theme.warning, theme.bad};
    return colours[static_cast<int>(tone)];
}

Colour text_colour_of(Banner::Tone tone, const Theme& theme) {
    return tone == Banner::Tone::Quiet ? theme.muted : theme.text;
}

Request draw_choice(Look& look, const Banner::Choice& choice, Rect box) {
    move_to(box.x, box.y);
    const bool pressed =
        button(look, choice.label, choice.is_lit ? Emphasis::Primary : Emphasis::Plain, box.width);
    return pressed ? Request(choice.action) : std::nullopt;
}

void draw_progress(Look& look, const Banner& banner, Rect area) {
    if (banner.progress) progress_bar(look, {area.x, area.y, area.width, look.px(3)}, *banner.progress);
}

void explain_area(Look& look, Rect area, std::string_view explanation) {
    move_to(area.x, area.y);
    ImGui::Dummy(engine::bottom_right({0, 0, area.width, area.height}));
    explain_last_item(look, explanation);
}

}  // namespace

BannerStrip::BannerStrip(const Look& look, const Banner& banner, int column_width) : banner_(banner) {
    const Theme& theme = look.theme();
    int choices_width = 0;
    for (const Banner::Choice& choice : banner.choices)
        choices_width += button_width(look, choice.label) + look.px(choice_gap);
    const int room =
        std::clamp(column_width - look.px(look.is_compact() ? 24 : 32), 1, look.px(widest_content));
    const int least_text_width = look.px(look.is_compact() ? 210 : 300);
    const bool is_stacked = choices_width > 0 && room - choices_width < least_text_width;
    text_width_ = is_stacked || choices_width == 0 ? room : room - choices_width - look.px(12);

    add(look, {banner.headline, Font::Strong, colour_of(banner.tone, theme)});
    add(look, {banner.detail, Font::Body, theme.muted});
    // The figures stay together.
    int one_line = words_.width;
    for (const text::Figure& figure : banner.figures)
        one_line += look.px(detail_gap) + look.measure(Font::Body, figure.text).width;
    for (const text::Figure& figure : banner.figures)
        add(look, {figure.text, Font::Body, theme.muted, figure.explanation},
            std::exchange(one_line, 0) > text_width_);
    const Piece text{banner.text, Font::Body, text_colour_of(banner.tone, theme)};
    // The badge ends the first line, whichever that is.
    const bool has_heading = !pieces_.empty();
    if (!has_heading) add(look, text);
    if (banner.badge)
        add(look, {banner.badge->text, Font::Small, theme.muted, banner.badge->explanation, true});
    if (has_heading) add(look, text, true);

    // Quiet words are centred. Otherwise buttons keep their place, so that one can be clicked again and
    // again.
    const bool is_centred = choices_width == 0 || (banner.tone == Banner::Tone::Quiet && !is_stacked);
    const int used = is_centred ? std::min(words_.width + room - text_width_, room) : room;
    words_x_ = (column_width - used) / 2;
    if (is_stacked) {
        stack_choices(look, room);
        height_needed_ = words_.height + look.px(20) + stack_height_;
        return;
    }
    int x = words_x_ + used - choices_width + look.px(choice_gap);
    for (const Banner::Choice& choice : banner.choices) {
        choices_.push_back({x, 0, button_width(look, choice.label), control_height()});
        x = choices_.back().right() + look.px(choice_gap);
    }
    height_needed_ =
        std::max(look.px(usual_height), words_.height + look.px(words_.height > look.px(56) ? 18 : 8));
}

// Beside the last piece if it fits there, and otherwise below.
void BannerStrip::add(const Look& look, Piece piece, bool starts_line) {
    if (piece.text.empty()) return;
    const engine::Size size = look.measure(piece.font, piece.text, text_width_);
    const int line = look.font_size(Font::Body);
    piece.area = {0, 0, size.width + (piece.is_badge ? 2 * look.px(badge_padding) : 0),
                  std::max(size.height, line)};
    if (!pieces_.empty()) {
        const Rect last = pieces_.back().area;
        const int x = last.right() + look.px(detail_gap);
        const bool is_beside = !starts_line && last.height < 2 * line && x + piece.area.width <= text_width_;
        piece.area.x = is_beside ? x : 0;
        piece.area.y = is_beside ? last.y : last.bottom() + look.px(line_gap);
    }
    words_ = {std::max(words_.width, piece.area.right()), std::max(words_.height, piece.area.bottom())};
    pieces_.push_back(piece);
}

// In rows that fill the width. The last choices, which matter most, share a row first.
void BannerStrip::stack_choices(const Look& look, int width) {
    const int gap = look.px(choice_gap);
    for (const Banner::Choice& choice : banner_.choices)
        choices_.push_back({0, 0, std::min(button_width(look, choice.label), width), control_height()});
    for (int end = static_cast<int>(choices_.size()); end > 0;) {
        int first = end - 1;
        int spare = width - choices_[first].width;
        while (first > 0 && choices_[first - 1].width + gap <= spare) spare -= choices_[--first].width + gap;
        stack_height_ += control_height() + gap;
        int x = words_x_;
        for (int index = first; index < end; ++index) {
            Rect& box = choices_[index];
            const int share = spare / (end - index);
            spare -= share;
            box = {x, -stack_height_, box.width + share, box.height};
            x = box.right() + gap;
        }
        end = first;
    }
    for (Rect& box : choices_) box.y += stack_height_;
}

void BannerStrip::draw_words(Look& look, int left, int top) const {
    for (const Piece& piece : pieces_) {
        const Rect area{left + piece.area.x, top + piece.area.y, piece.area.width, piece.area.height};
        if (piece.is_badge) {
            fill_rect(canvas(), {area.x, area.y - look.px(1), area.width, area.height + look.px(2)},
                      look.theme().control, ImGui::GetStyle().FrameRounding);
            look.write_centred(canvas(), piece.font, area.centre(), piece.colour, piece.text);
        } else {
            look.write(canvas(), piece.font, area.corner(), piece.colour, piece.text, text_width_);
        }
        if (piece.explanation.empty()) continue;
        const int dot = look.px(1);
        for (int x = area.x; !piece.is_badge && x < area.right(); x += 3 * dot)
            fill_rect(canvas(), {x, area.bottom(), dot, dot}, piece.colour.faded(0.7));
        const int reach = look.suits_fingers() ? (look.px(finger_size) - area.height) / 2 : 0;
        // A finger may miss by a little, unless it is then on another figure.
        const ImVec2 mouse = ImGui::GetIO().MousePos;
        const bool is_on_a_figure = std::ranges::any_of(pieces_, [&](const Piece& other) {
            return !other.explanation.empty() &&
                   other.area.contains(Point{mouse.x, mouse.y} - Point{1.0 * left, 1.0 * top});
        });
        const int slack = is_on_a_figure ? 0 : reach;
        explain_area(look, {area.x, area.y - slack, area.width, area.height + 2 * slack}, piece.explanation);
    }
}

void BannerStrip::draw_scrolling_words(Look& look, Rect area) const {
    move_to(area.x, area.y);
    ImGui::BeginChild("Words", engine::bottom_right({0, 0, area.width, area.height}), {},
                      ImGuiWindowFlags_NoNav);
    // New words are read from their start.
    const auto identity = static_cast<int>(std::hash<std::string>()(banner_.text));
    if (std::exchange(*ImGui::GetStateStorage()->GetIntRef(0), identity) != identity) ImGui::SetScrollY(0);
    ImGui::Dummy(engine::bottom_right({0, 0, 1, words_.height}));
    draw_words(look, area.x, last_item_rect().y);
    ImGui::EndChild();
}

Request BannerStrip::draw(Look& look, const char* name, Rect area, Colour ground) const {
    begin_strip(name, area);
    fill_rect(canvas(), area, ground);
    draw_progress(look, banner_, area);
    const int top = area.y + look.px(4);
    const int room = area.height - stack_height_ - look.px(stack_height_ > 0 ? 4 : 0);
    const int left = area.x + words_x_;
    if (area.height >= height_needed_) {
        draw_words(look, left, top + (room - words_.height) / 2);
    } else {
        const int right =
            stack_height_ == 0 && !choices_.empty() ? area.x + choices_.front().x : area.right();
        draw_scrolling_words(look, Rect::between(left, top + look.px(4), right, area.y + room));
    }
    // Beside the words, a mouse finds them where they were however many lines there are.
    const int band = look.is_compact() ? area.height : look.px(usual_height);
    const int choices_top =
        stack_height_ > 0 ? area.bottom() - stack_height_ : top + (band - control_height()) / 2;
    Request clicked;
    for (std::size_t index = 0; index < choices_.size(); ++index) {
        const Rect box = choices_[index];
        clicked |=
            draw_choice(look, banner_.choices[index], {area.x + box.x, choices_top + box.y, box.width});
    }
    ImGui::End();
    return clicked;
}

Request draw_brief_banner(Look& look, const Banner& banner, Rect area) {
    begin_strip("Brief banner", area);
    draw_progress(look, banner, area);
    Request request;
    Rect words = Rect::between(area.x + look.px(12), area.y, area.right() - look.px(8), area.bottom());
    if (!banner.choices.empty()) {
        const auto lit = std::ranges::find_if(banner.choices, &Banner::Choice::is_lit);
        const Banner::Choice& choice = lit != banner.choices.end() ? *lit : banner.choices.back();
        const int width = button_width(look, choice.label);
        words.width -= width + look.px(choice_gap);
        request = draw_choice(
            look, choice,
            {words.right() + look.px(choice_gap), area.y + (area.height - control_height()) / 2, width});
    }
    const std::string heading = text::dotted({banner.headline, banner.detail});
    const int line = look.font_size(Font::Body);
    const Point middle{1.0 * words.x, words.centre().y};
    const Colour ink = text_colour_of(banner.tone, look.theme());
    const int text_height = look.measure(Font::Body, banner.text, words.width).height;
    // A whole sentence tells more than a heading and half of it.
    if ((heading.empty() || text_height >= 2 * line) && text_height < 3 * line) {
        look.write(canvas(), Font::Body, middle - Point{0, text_height / 2.0}, ink, banner.text, words.width);
    } else {
        const std::string first = shortened(look, Font::Strong, heading, words.width);
        const std::string second = shortened(look, Font::Body, banner.text, words.width);
        const bool has_both = !first.empty() && !second.empty();
        look.write(canvas(), Font::Strong, middle - Point{0, has_both ? line + 1 : line / 2.0},
                   colour_of(banner.tone, look.theme()), first);
        look.write(canvas(), Font::Body, middle + Point{0, has_both ? 1 : -line / 2.0}, ink, second);
        if (first != heading || second != banner.text)
            explain_area(look, words, has_both ? heading + "\n" + banner.text : heading + banner.text);
    }
    ImGui::End();
    return request;
}

}  // namespace mines::ui
