#include "ui/look/widgets.hpp"

#include "engine/line_breaks.hpp"

namespace mines::ui {
namespace {

using engine::mix;

constexpr double knob_side = 16;

// Gives the next item its identity, so that ImGui never has to parse a label.
class Identity {
public:
    Identity(Look& look, std::string_view label) { ImGui::PushID(look.unique_id(label)); }
    ~Identity() { ImGui::PopID(); }
    Identity(const Identity&) = delete;
    Identity& operator=(const Identity&) = delete;
};

// Follows BeginDisabled().
Colour inked(Colour colour) { return colour.faded(ImGui::GetStyle().Alpha); }

Point left_middle(const Look& look, Rect area, int inset) {
    return {1.0 * area.x + inset, area.centre().y - look.font_size(Font::Body) / 2.0};
}

void write_right(Look& look, Rect area, Font font, Colour colour, std::string_view text) {
    const engine::Size size = look.measure(font, text);
    look.write(canvas(), font, {1.0 * area.right() - size.width, area.centre().y - size.height / 2.0}, colour,
               text);
}

// Wrapped, and in the middle of the area's height.
void write_left(Look& look, Rect area, std::string_view text, int width) {
    const int height = look.measure(Font::Body, text, width).height;
    look.write(canvas(), Font::Body, {1.0 * area.x, area.centre().y - height / 2.0}, inked(look.theme().text),
               text, width);
}

int bubble_text_width(const Look& look) { return std::min(look.screen().width - look.px(28), look.px(380)); }

// Below it if there is room, so that it hides none of its neighbours.
Rect bubble_by_last_item(const Look& look, std::string_view text) {
    const Rect item = last_item_rect();
    const engine::Size size = look.measure(Font::Body, text, bubble_text_width(look));
    const int width = size.width + look.px(20);
    const int height = size.height + look.px(12);
    const int margin = look.px(4);
    const int x = std::min(item.x + (item.width - width) / 2, look.screen().width - width - margin);
    const int below = item.bottom() + 2 * margin;
    const int y = below + height + margin <= look.screen().height ? below : item.y - 2 * margin - height;
    return {std::max(x, margin), std::max(y, margin), width, height};
}

void draw_bubble(Look& look, Rect box, std::string_view text) {
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    const float rounding = ImGui::GetStyle().PopupRounding;
    fill_rect(list, box.shrunk(-1), look.theme().line, rounding);
    fill_rect(list, box, mix(look.theme().surface, look.theme().control, 0.25), rounding);
    look.write(list, Font::Body, box.corner() + Point{1.0 * look.px(10), 1.0 * look.px(6)}, look.theme().text,
               text, bubble_text_width(look));
}

bool is_last_item_tapped(const Look& look) {
    const ImVec2 drag = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, look.pxf(10));
    return ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Left) && drag.x == 0 &&
           drag.y == 0;
}

}  // namespace

ImDrawList& canvas() { return *ImGui::GetWindowDrawList(); }

void begin_area(const char* name, Rect area, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(engine::top_left(area));
    ImGui::SetNextWindowSize(engine::bottom_right({0, 0, std::max(area.width, 1), std::max(area.height, 1)}));
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_NoFocusOnAppearing);
}

void begin_strip(const char* name, Rect area) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    begin_area(name, area,
               ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar |
                   ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar();
}

void fill_bar(const Look& look, Rect area, bool is_at_top) {
    fill_rect(canvas(), area, look.theme().surface);
    fill_rect(canvas(), {area.x, is_at_top ? area.bottom() - 1 : area.y, area.width, 1}, look.theme().line);
}

bool is_popup_open() {
    return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId | ImGuiPopupFlags_AnyPopupLevel);
}

void move_to(int x, int y) { ImGui::SetCursorScreenPos(engine::top_left({x, y})); }

int room_left() { return std::max(static_cast<int>(ImGui::GetContentRegionAvail().x), 1); }

int control_height() { return static_cast<int>(ImGui::GetFrameHeight()); }

std::string shortened(const Look& look, Font font, std::string_view text, int width) {
    if (look.measure(font, text).width <= width) return std::string(text);
    constexpr std::string_view ellipsis = "…";
    width -= look.measure(font, ellipsis).width;
    std::string kept;
    while (!text.empty()) {
        const std::string_view before = text;
        engine::take_character(text);
        const std::string_view character = before.substr(0, before.size() - text.size());
        width -= look.measure(font, character).width;
        if (width < 0) break;
        kept += character;
    }
    return kept.append(ellipsis);
}

void same_line_if_room(const Look& look, std::string_view label) {
    const int edge = static_cast<int>(ImGui::GetCursorScreenPos().x) + room_left();
    if (last_item_rect().right() + look.px(8) + button_width(look, label) <= edge) ImGui::SameLine();
}

void paragraph(Look& look, std::string_view text, Font font, std::optional<Colour> colour) {
    const int width = room_left();
    ImGui::Dummy(engine::bottom_right({0, 0, width, look.measure(font, text, width).height}));
    look.write(canvas(), font, last_item_rect().corner(), inked(colour.value_or(look.theme().text)), text,
               width);
}

void footnote(Look& look, std::string_view text) { paragraph(look, text, Font::Small, look.theme().muted); }

void heading(Look& look, std::string_view title) {
    if (ImGui::GetCursorPosY() > look.pxf(20)) ImGui::Dummy({1, look.pxf(4)});
    paragraph(look, title, Font::Strong, look.theme().accent);
}

void fact(Look& look, std::string_view name, std::string_view text, std::optional<Colour> colour) {
    paragraph(look, name, Font::Body, look.theme().muted);
    const Colour ink = colour.value_or(look.theme().text);
    const int needed =
        look.measure(Font::Body, name).width + look.px(10) + look.measure(Font::Body, text).width;
    if (needed > room_left()) return paragraph(look, text, Font::Body, ink);
    write_right(look, last_item_rect(), Font::Body, ink, text);
}

void label_for_control(Look& look, std::string_view label, int control_width) {
    const int width = std::max(room_left() - control_width, 1);
    const int height = std::max(control_height(), look.measure(Font::Body, label, width).height);
    ImGui::Dummy(engine::bottom_right({0, 0, width, height}));
    write_left(look, last_item_rect(), label, width);
    ImGui::SameLine(0, 0);
}

void tooltip(Look& look, std::string_view text) {
    if (look.is_touch() || !ImGui::IsItemHovered() || ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
    if (!text.empty()) draw_bubble(look, bubble_by_last_item(look, text), text);
}

void explain_last_item(Look& look, std::string_view text) {
    if (!look.is_touch() || text.empty()) return tooltip(look, text);
    // As a popup, so that the tap which puts it away plays no move.
    const Identity identity(look, text);
    const Rect box = bubble_by_last_item(look, text);
    if (is_last_item_tapped(look)) ImGui::OpenPopup("explanation");
    if (!ImGui::IsPopupOpen("explanation")) return;
    ImGui::SetNextWindowPos(engine::top_left(box));
    ImGui::SetNextWindowSize(engine::bottom_right({0, 0, box.width, box.height}));
    if (!ImGui::BeginPopup("explanation", ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground)) return;
    draw_bubble(look, box, text);
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

void progress_bar(Look& look, Rect area, float fraction) {
    fill_rect(canvas(), area, look.theme().control);
    area.width = static_cast<int>(area.width * std::clamp<double>(fraction, 0.03, 1));
    fill_rect(canvas(), area, look.theme().accent);
}

int button_width(const Look& look, std::string_view label) {
    return std::max(look.measure(Font::Body, label).width + look.px(24), control_height());
}

bool blank_button(Look& look, std::string_view label, engine::Size size, Emphasis emphasis) {
    const Identity identity(look, label);
    const Theme& theme = look.theme();
    int colours = 0;
    const auto recolour = [&](ImGuiCol use, Colour colour) {
        ImGui::PushStyleColor(use, engine::to_imgui(colour));
        ++colours;
    };
    if (emphasis == Emphasis::Quiet) {
        recolour(ImGuiCol_Button, {});
        recolour(ImGuiCol_Border, {});
    } else if (emphasis == Emphasis::Primary) {
        recolour(ImGuiCol_Button, theme.accent);
        recolour(ImGuiCol_ButtonHovered, mix(theme.accent, theme.text, 0.2));
        recolour(ImGuiCol_ButtonActive, mix(theme.accent, theme.text, 0.35));
    }
    const bool pressed = ImGui::Button("##button", engine::bottom_right({0, 0, size.width, size.height}));
    ImGui::PopStyleColor(colours);
    look.note_control(label);
    return pressed;
}

bool button(Look& look, std::string_view label, Emphasis emphasis, int width) {
    const bool pressed = blank_button(
        look, label, {width > 0 ? width : button_width(look, label), control_height()}, emphasis);
    const Colour ink = emphasis == Emphasis::Primary ? look.theme().on_accent : look.theme().text;
    look.write_centred(canvas(), Font::Body, last_item_rect().centre(), inked(ink), label);
    return pressed;
}

bool icon_button(Look& look, Shape icon, std::string_view label, int side, bool is_on) {
    const bool pressed = blank_button(look, label, {side, side}, is_on ? Emphasis::Plain : Emphasis::Quiet);
    const Colour ink = is_on ? look.theme().accent : look.theme().text;
    look.draw_icon(canvas(), icon, last_item_rect().centre(), std::min(side * 3 / 5, look.px(24)),
                   inked(ink));
    return pressed;
}

bool toggle(Look& look, std::string_view label, bool value, std::string_view note) {
    const int width = room_left() - look.px(42) - look.measure(Font::Small, note).width;
    const int height = std::max(look.measure(Font::Body, label, width).height + look.px(8),
                                look.suits_fingers() ? control_height() : 0);
    const bool pressed = blank_button(look, label, {room_left(), height}, Emphasis::Quiet);
    const Theme& theme = look.theme();
    const Rect row = last_item_rect();
    write_left(look, row, label, width);
    write_right(look, {row.x, row.y, row.width - look.px(44), row.height}, Font::Small, theme.muted, note);

    const int side = look.px(20);
    const Rect track{row.right() - look.px(36), row.y + (row.height - side) / 2, look.px(36), side};
    const Colour ground = value ? theme.accent : mix(theme.control, theme.muted, 0.35);
    const Rect left{track.x, track.y, side, side};
    const Rect right{track.right() - side, track.y, side, side};
    for (const Rect end : {left, right}) look.shapes().draw(canvas(), Shape::Disc, end.shrunk(-1), ground);
    fill_rect(canvas(), {track.x + side / 2, track.y - 1, track.width - side, side + 2}, ground);
    look.shapes().draw(canvas(), Shape::Disc, (value ? right : left).shrunk(look.px(2)),
                       value ? theme.on_accent : engine::rgb(0xffffff));
    return pressed;
}

bool segmented(Look& look, std::span<const std::string> names, int& chosen) {
    const int count = static_cast<int>(names.size());
    const int gap = look.px(4);
    int spare = room_left() - gap * (count - 1);
    for (const std::string& name : names) spare -= look.measure(Font::Body, name).width;
    const bool is_stacked = spare < count * look.px(look.suits_fingers() ? 16 : 8);
    const int before = chosen;
    for (int index = 0; index < count; ++index) {
        if (index > 0 && !is_stacked) ImGui::SameLine(0, static_cast<float>(gap));
        const std::string& name = names[index];
        const int width = index + 1 == count || is_stacked
                              ? room_left()
                              : look.measure(Font::Body, name).width + spare / count;
        if (button(look, name, index == before ? Emphasis::Primary : Emphasis::Plain, std::max(width, 1)))
            chosen = index;
    }
    return chosen != before;
}

int dropdown_width(const Look& look, std::span<const std::string> names) {
    int widest = 0;
    for (const std::string& name : names) widest = std::max(widest, look.measure(Font::Body, name).width);
    return widest + look.px(36);
}

bool dropdown(Look& look, std::string_view label, std::span<const std::string> names, int& chosen,
              int width) {
    const Identity identity(look, label);
    if (blank_button(look, label, {width, control_height()}, Emphasis::Plain)) ImGui::OpenPopup("choices");
    const Rect box = last_item_rect();
    look.write(canvas(), Font::Body, left_middle(look, box, look.px(10)), inked(look.theme().text),
               shortened(look, Font::Body, names[chosen], width - look.px(34)));
    look.draw_icon(canvas(), Shape::Chevron, {1.0 * box.right() - look.px(15), box.centre().y}, look.px(16),
                   look.theme().muted);

    const int before = chosen;
    const int count = static_cast<int>(names.size());
    const int screen_height = look.screen().height;
    const int height =
        std::min(std::min(count, 9) * control_height() + look.px(8), screen_height - look.px(8));
    const int top = std::min(box.bottom() + look.px(2), screen_height - height - look.px(4));
    ImGui::SetNextWindowPos(engine::top_left({box.x, top}));
    ImGui::SetNextWindowSize(engine::bottom_right({0, 0, box.width, height}));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {look.pxf(4), look.pxf(4)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    if (ImGui::BeginPopup("choices", ImGuiWindowFlags_NoMove)) {
        for (int index = 0; index < count; ++index) {
            if (list_row(look, names[index], {}, {.is_selected = index == before})) chosen = index;
            if (index == before) ImGui::SetItemDefaultFocus();
        }
        ImGui::EndPopup();
    }
    ImGui::PopStyleVar(2);
    return chosen != before;
}

int slider_x(const Look& look, Rect slider, double share) {
    const int inset = look.px(knob_side) / 2 + 2;  // As ImGui places its own, invisible, grab.
    return slider.x + inset + static_cast<int>(share * (slider.width - 2 * inset));
}

bool slider(Look& look, std::string_view label, float& share, int width) {
    const Identity identity(look, label);
    constexpr std::array unseen{ImGuiCol_FrameBg,    ImGuiCol_FrameBgHovered,   ImGuiCol_FrameBgActive,
                                ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_Border};
    for (const ImGuiCol use : unseen) ImGui::PushStyleColor(use, 0U);
    ImGui::SetNextItemWidth(static_cast<float>(width));
    const bool moved = ImGui::SliderFloat(
        "##slider", &share, 0, 1, "",
        ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat);
    ImGui::PopStyleColor(unseen.size());
    look.note_control(label);

    const Theme& theme = look.theme();
    const Rect area = last_item_rect();
    const int x = slider_x(look, area, share);
    const int top = area.y + (area.height - look.px(4)) / 2;
    const Rect track = Rect::between(slider_x(look, area, 0), top, slider_x(look, area, 1), top + look.px(4));
    fill_rect(canvas(), track, mix(theme.control, theme.muted, 0.35));
    fill_rect(canvas(), {track.x, track.y, x - track.x, track.height}, theme.accent);
    const bool lively = ImGui::IsItemHovered() || ImGui::IsItemActive();
    look.draw_icon(canvas(), Shape::Disc, {1.0 * x, track.centre().y}, look.px(knob_side + (lively ? 2 : 0)),
                   ImGui::IsItemActive() ? theme.text : theme.accent);
    return moved;
}

bool number_field(Look& look, std::string_view label, int& value, int least, int most) {
    const Identity identity(look, label);
    const int side = control_height();
    const int gap = look.px(4);
    const int before = value;
    int wanted = value;
    ImGui::SetNextItemWidth(static_cast<float>(room_left() - 2 * (side + gap)));
    ImGui::InputInt("##number", &wanted, 0, 0, ImGuiInputTextFlags_AutoSelectAll);
    look.note_control(label);
    value = std::clamp(wanted, least, most);
    for (const auto& [sign, step] : {std::pair{"–", -1}, {"+", 1}}) {
        ImGui::SameLine(0, static_cast<float>(gap));
        if (button(look, sign, Emphasis::Plain, side)) value = std::clamp(value + step, least, most);
    }
    return value != before;
}

bool blank_row(Look& look, std::string_view label, int height, bool is_selected) {
    const Identity identity(look, label);
    const bool pressed = ImGui::Selectable("##row", is_selected, 0, {0, static_cast<float>(height)});
    look.note_control(label);
    return pressed;
}

int list_row_width(const Look& look, std::string_view text, std::string_view note) {
    return look.measure(Font::Body, text).width + look.measure(Font::Small, note).width +
           look.px(32 + 8 + (note.empty() ? 2 : 16));
}

bool list_row(Look& look, std::string_view text, std::string_view note, const RowStyle& style) {
    const bool pressed = blank_row(look, text, control_height(), style.is_selected);
    const Theme& theme = look.theme();
    Rect row = last_item_rect();
    row.width -= look.px(8);
    if (style.icon)
        look.draw_icon(canvas(), *style.icon, {1.0 * row.x + look.px(16), row.centre().y}, look.px(16),
                       theme.accent);
    write_right(look, row, Font::Small, inked(theme.muted), note);
    const int inset = look.px(style.icon || style.is_indented ? 32 : 8);
    const int room = row.width - inset - look.measure(Font::Small, note).width;
    look.write(canvas(), Font::Body, left_middle(look, row, inset), inked(style.colour.value_or(theme.text)),
               shortened(look, Font::Body, text, room));
    return pressed;
}

}  // namespace mines::ui
