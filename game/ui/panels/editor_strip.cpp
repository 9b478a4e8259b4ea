#include "ui/panels/editor_strip.hpp"

#include "rules/position.hpp"
#include "ui/panels/tools.hpp"

namespace mines::ui {
namespace {

constexpr std::array<std::uint8_t, 11> brushes{
    0, 1, 2, 3, 4, 5, 6, 7, 8, Position::hidden, Position::flagged};

struct EditCommand {
    Shape icon;
    const char* title;
    Command command;
};

constexpr std::array<EditCommand, 4> edit_commands{{
    {Shape::Undo, translatable("Undo"), Command::Undo},
    {Shape::Bin, translatable("Clear the position"), Command::ClearPosition},
    {Shape::Copy, translatable("Copy the position"), Command::CopyCode},
    {Shape::Paste, translatable("Paste a position"), Command::PasteCode},
}};

constexpr int strip_padding = 6;
constexpr int size_fields_width = 600;

int square_side(const Look& look) { return look.px(look.suits_fingers() ? finger_size : 38); }

// The brushes and commands are squares in rows. The sizes have a row of their own, or else one more square.
struct Squares {
    bool shows_sizes;
    int rows;
    int columns;

    Squares(const Look& look, int width)
        : shows_sizes(!look.suits_fingers() && width >= look.px(size_fields_width + 16)) {
        const int count = static_cast<int>(brushes.size() + edit_commands.size()) + (shows_sizes ? 0 : 1);
        const int most = std::max(width / square_side(look), 1);
        rows = (count + most - 1) / most;
        columns = (count + rows - 1) / rows;
    }
};

}  // namespace

int EditorStrip::height(const Look& look, int width) {
    const Squares squares(look, width);
    return squares.rows * square_side(look) + 2 * look.px(strip_padding) +
           (squares.shows_sizes ? control_height() + look.px(8) : 0);
}

Request EditorStrip::draw(Look& look, const View& view, Rect area) {
    begin_strip("Editor", area);
    fill_bar(look, area);
    const Squares squares(look, area.width);
    const int side = square_side(look);
    tiles_.prepare(look.shapes(), look.theme(), side - 2 * look.px(4), false);
    const int top = area.y + look.px(strip_padding);
    int placed = 0;
    const auto next_square = [&] {
        move_to(area.x + (area.width - squares.columns * side) / 2 + placed % squares.columns * side,
                top + placed / squares.columns * side);
        ++placed;
    };

    Request request;
    for (const std::uint8_t tile : brushes) {
        next_square();
        if (brush_button(look, tile, tile == view.editor->brush)) request = app::PickBrush{tile};
    }
    for (const EditCommand& edit : edit_commands) {
        next_square();
        ImGui::BeginDisabled(!view.can(edit.command));
        if (icon_button(look, edit.icon, tr(edit.title), side)) request = edit.command;
        ImGui::EndDisabled();
        name_with_key(look, view, tr(edit.title), edit.command);
    }
    if (squares.shows_sizes) {
        const int width = look.px(size_fields_width);
        draw_size_fields(look, view,
                         {area.x + (area.width - width) / 2, top + squares.rows * side + look.px(6), width},
                         true);
    } else {
        next_square();
        draw_size_popup(look, view, area);
    }
    ImGui::End();
    if (typed_ && !ImGui::IsAnyItemActive()) request = *std::exchange(typed_, std::nullopt);
    return request;
}

bool EditorStrip::brush_button(Look& look, std::uint8_t tile, bool is_chosen) const {
    const bool is_number = tile < Position::hidden;
    const bool is_flag = tile == Position::flagged;
    const std::string name = is_number ? std::to_string(tile)
                             : is_flag ? tr_as("brush", "Flag")
                                       : tr_as("brush", "Covered");
    const int side = square_side(look);
    const bool pressed =
        blank_button(look, name, {side, side}, is_chosen ? Emphasis::Primary : Emphasis::Quiet);
    if (!is_number) tooltip(look, name);
    const Sprite sprite = is_number ? static_cast<Sprite>(tile) : is_flag ? Sprite::Flag : Sprite::Hidden;
    const Rect face = last_item_rect().shrunk(look.px(4));
    tiles_.texture().draw(canvas(), tiles_.part(sprite), face.x, face.y);
    if (tile == 0) look.write_centred(canvas(), Font::Body, face.centre(), look.theme().muted, name);
    return pressed;
}

void EditorStrip::draw_size_fields(Look& look, const View& view, Rect area, bool is_in_a_row) {
    const BoardSpec& board = view.dashboard.spec;
    app::ResizePosition size{board.grid, board.mines};
    ImGui::SetCursorScreenPos(engine::top_left(area));
    if (!ImGui::BeginTable("sizes", is_in_a_row ? 3 : 1, ImGuiTableFlags_SizingStretchSame,
                           {static_cast<float>(area.width), 0}))
        return;
    const auto field = [&](const std::string& label, int& value, int least, int most) {
        ImGui::TableNextColumn();
        const int label_width =
            is_in_a_row ? look.measure(Font::Body, label).width + look.px(8) : look.px(72);
        label_for_control(look, label, room_left() - label_width);
        const bool has_changed = number_field(look, label, value, least, most);
        if (has_changed) typed_ = size;
    };
    size = typed_.value_or(size);
    field(tr("Width"), size.grid.width, min_side, max_side);
    field(tr("Height"), size.grid.height, min_side, max_side);
    field(tr("Mines"), size.mines, 1, std::max(size.grid.cells() - 1, size.mines));
    ImGui::EndTable();
}

void EditorStrip::draw_size_popup(Look& look, const View& view, Rect strip) {
    const std::string title = tr("Size and mines");
    if (icon_button(look, Shape::Resize, title, square_side(look))) ImGui::OpenPopup("Sizes");
    tooltip(look, title);
    if (!ImGui::IsPopupOpen("Sizes")) return;
    const int width = look.px(272);
    ImGui::SetNextWindowPos(engine::top_left({strip.x + (strip.width - width) / 2, strip.y - look.px(4)}),
                            ImGuiCond_Always, {0, 1});
    ImGui::SetNextWindowSize({static_cast<float>(width), 0});
    if (!ImGui::BeginPopup("Sizes", ImGuiWindowFlags_NoMove)) return;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    draw_size_fields(look, view, {static_cast<int>(corner.x), static_cast<int>(corner.y), room_left()},
                     false);
    ImGui::EndPopup();
}

}  // namespace mines::ui
