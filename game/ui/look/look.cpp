#include "ui/look/look.hpp"

#include <cmath>

#include "assets/assets.hpp"

namespace mines::ui {
namespace {

using engine::mix;

constexpr std::array font_sizes{16, 16, 14, 27};

Rect rect_between(ImVec2 from, ImVec2 to) {
    return Rect::between(static_cast<int>(from.x), static_cast<int>(from.y), static_cast<int>(to.x),
                         static_cast<int>(to.y));
}

Rect clip_rect_of(const ImDrawList& list) {
    return rect_between(list.GetClipRectMin(), list.GetClipRectMax());
}

void set_metrics(ImGuiStyle& style, const Theme& theme) {
    const float rounding = theme.bevelled ? 0 : 6;
    style.WindowPadding = {16, 12};
    style.ItemSpacing = {8, 8};
    style.ItemInnerSpacing = {6, 4};
    style.CellPadding = {6, 4};
    style.ScrollbarSize = 12;
    style.GrabMinSize = 16;
    style.WindowBorderSize = 0;
    style.WindowMinSize = {1, 1};
    style.FrameBorderSize = theme.bevelled ? 1 : 0;
    style.FrameRounding = rounding;
    style.PopupRounding = rounding;
    style.ScrollbarRounding = rounding;
    style.DisabledAlpha = 0.45F;
}

void set_colours(ImGuiStyle& style, const Theme& theme) {
    const auto set = [&](Colour colour, std::initializer_list<ImGuiCol> uses) {
        for (const ImGuiCol use : uses) style.Colors[use] = to_vec4(colour);
    };
    set(theme.text, {ImGuiCol_Text});
    set(theme.muted, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
    set(theme.surface, {ImGuiCol_WindowBg, ImGuiCol_TableHeaderBg});
    set(mix(theme.surface, theme.control, 0.25), {ImGuiCol_PopupBg});
    set({}, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_BorderShadow, ImGuiCol_TableRowBg});
    set(theme.control.faded(0.35), {ImGuiCol_TableRowBgAlt});
    set(theme.line,
        {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
    set(theme.control, {ImGuiCol_FrameBg, ImGuiCol_Button});
    set(mix(theme.control, theme.accent, 0.18),
        {ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered});
    set(mix(theme.control, theme.accent, 0.3),
        {ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_HeaderActive});
    set(mix(theme.surface, theme.muted, 0.45), {ImGuiCol_ScrollbarGrab, ImGuiCol_ScrollbarGrabHovered});
    set(theme.accent,
        {ImGuiCol_CheckMark, ImGuiCol_PlotLines, ImGuiCol_PlotHistogram, ImGuiCol_NavHighlight});
    set(theme.warning, {ImGuiCol_PlotLinesHovered, ImGuiCol_PlotHistogramHovered});
    set(theme.accent.faded(0.35), {ImGuiCol_TextSelectedBg});
}

}  // namespace

engine::Fonts fonts() { return {assets::regular_font, assets::medium_font, assets::chinese_font}; }

void Look::restyle(const Theme& theme, float scale) {
    shapes_.trim();
    typesetter_.trim();
    controls_.clear();
    texts_.clear();
    ids_.clear();
    if (&theme == theme_ && scale == scale_) return;
    theme_ = &theme;
    scale_ = scale;
    ImGuiStyle& style = ImGui::GetStyle() = ImGuiStyle();
    set_metrics(style, theme);
    set_colours(style, theme);
    style.ScaleAllSizes(scale);
    size_controls();
}

void Look::set_screen(engine::Size pixels) {
    screen_ = pixels;
    size_controls();
}

void Look::set_touch(bool is_on) {
    is_touch_ = is_on;
    size_controls();
}

bool Look::is_compact() const {
    return screen_.width < px(least_desktop.width) || screen_.height < px(least_desktop.height);
}

void Look::size_controls() const {
    const int padding = suits_fingers() ? (px(finger_size) - font_size(Font::Body) + 1) / 2 : px(6);
    ImGui::GetStyle().FramePadding = {pxf(10), static_cast<float>(padding)};
}

int Look::px(double length) const { return static_cast<int>(std::lround(length * scale_)); }

int Look::font_size(Font font) const { return px(font_sizes[static_cast<int>(font)]); }

engine::TextStyle Look::style_of(Font font) const {
    return {font_size(font), font == Font::Strong || font == Font::Figures};
}

engine::Size Look::measure(Font font, std::string_view text, int wrap_width) const {
    return typesetter_.measure(style_of(font), text, wrap_width);
}

void Look::write(ImDrawList& list, Font font, Point corner, Colour colour, std::string_view text,
                 int wrap_width) {
    if (text.empty()) return;
    typesetter_.draw(list, style_of(font), corner, colour, text, wrap_width);
    if (!notes_texts_) return;
    const engine::Size size = measure(font, text, wrap_width);
    texts_.push_back({std::string(text),
                      {static_cast<int>(corner.x), static_cast<int>(corner.y), size.width, size.height},
                      clip_rect_of(list)});
}

void Look::write_centred(ImDrawList& list, Font font, Point centre, Colour colour, std::string_view text) {
    const engine::Size size = measure(font, text);
    write(list, font, centre - Point{size.width / 2.0, size.height / 2.0}, colour, text);
}

void Look::draw_icon(ImDrawList& list, Shape shape, Point centre, int side, Colour colour) {
    const auto start = [&](double middle) { return static_cast<int>(std::floor(middle - side / 2.0)); };
    shapes_.draw(list, shape, {start(centre.x), start(centre.y), side, side}, colour);
}

void Look::note_control(std::string_view label) {
    controls_.push_back({std::string(label), last_item_rect(), clip_rect_of(*ImGui::GetWindowDrawList())});
}

std::string Look::control_at(Point pixel) const {
    std::string labels;
    for (const Item& control : controls_) {
        if (control.area.within(control.clip).contains(pixel)) labels += control.label;
    }
    return labels;
}

int Look::unique_id(std::string_view label) {
    ImGuiID id = ImHashData(label.data(), label.size(), ImGui::GetID("control"));
    while (std::ranges::contains(ids_, id)) ++id;
    return static_cast<int>(ids_.emplace_back(id));
}

Rect last_item_rect() { return rect_between(ImGui::GetItemRectMin(), ImGui::GetItemRectMax()); }

ImVec4 to_vec4(Colour colour) { return ImGui::ColorConvertU32ToFloat4(engine::to_imgui(colour)); }

void fill_rect(ImDrawList& list, Rect area, Colour colour, float rounding) {
    if (area.empty()) return;
    list.AddRectFilled(engine::top_left(area), engine::bottom_right(area), engine::to_imgui(colour),
                       rounding);
}

}  // namespace mines::ui
