#include "ui/panels/file_panel.hpp"

#include "engine/system/files.hpp"

namespace mines::ui {
namespace {

Request draw_places(Look& look, std::span<const app::FilePlace> places) {
    Request request;
    for (const app::FilePlace& place : places) {
        const std::string name = shortened(look, Font::Body, place.name, look.px(140));
        if (&place != places.data()) same_line_if_room(look, name);
        if (button(look, name)) request = app::EnterFolder{place.folder};
    }
    return request;
}

// On a phone they scroll away with the entries, which need the room.
Request list_places(Look& look, std::span<const app::FilePlace> places) {
    Request request;
    for (const app::FilePlace& place : places) {
        const bool is_home = place.folder == engine::home_folder();
        if (list_row(look, place.name, is_home ? "" : tr_as("folder", "recent"),
                     {.icon = is_home ? Shape::Home : Shape::Clock}))
            request = app::EnterFolder{place.folder};
    }
    if (!places.empty()) ImGui::Separator();
    return request;
}

Request draw_entries(Look& look, const app::FilesView& files) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    Request request = look.is_compact() ? list_places(look, files.places) : std::nullopt;
    for_each_row_in_sight(files.entries.size(), [&](int row) {
        const app::FileEntry& entry = files.entries[row];
        if (list_row(look, entry.name, {},
                     {.icon = entry.is_file ? Shape::File : Shape::Folder,
                      .is_selected = entry.name == files.name})) {
            request = app::PickFileEntry{row};
        }
    });
    ImGui::PopStyleVar();
    return request;
}

Request draw_folder(Look& look, const app::FilesView& files) {
    Request request = look.is_compact() ? std::nullopt : draw_places(look, files.places);
    footnote(look, files.folder);
    int below = (files.formats.empty() ? 1 : 2) * (control_height() + look.px(8));
    if (!files.warning.empty())
        below += look.measure(Font::Body, files.warning, room_left()).height + look.px(8);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {look.pxf(4), look.pxf(4)});
    const float height = std::max(ImGui::GetContentRegionAvail().y - static_cast<float>(below), look.pxf(72));
    imgui_adapter::begin_flat_child("Entries", {0, height});
    ImGui::PopStyleVar();
    request |= draw_entries(look, files);
    ImGui::EndChild();
    return request;
}

Request draw_formats(Look& look, std::span<const app::FileFormatChoice> formats) {
    std::vector<std::string> names(formats.size());
    std::ranges::transform(formats, names.begin(), &app::FileFormatChoice::name);
    int chosen =
        static_cast<int>(std::ranges::find_if(formats, &app::FileFormatChoice::is_chosen) - formats.begin());
    if (chosen == std::ssize(formats)) names.push_back(tr_as("file format", "Other"));
    label_for_control(look, tr("Format"), std::min(dropdown_width(look, names), room_left() * 4 / 5));
    if (!dropdown(look, "Format", names, chosen, room_left())) return std::nullopt;
    return app::PickFileExtension{formats[chosen].extension};
}

}  // namespace

Request FilePanel::draw(Look& look, const app::FilesView& files) {
    Request request = files.folder.empty() ? std::nullopt : draw_folder(look, files);
    if (!files.formats.empty()) request |= draw_formats(look, files.formats);
    if (!files.warning.empty()) paragraph(look, files.warning, Font::Body, look.theme().warning);
    request |= draw_name(look, files);
    return request;
}

Request FilePanel::draw_name(Look& look, const app::FilesView& files) {
    if (std::exchange(name_version_, files.name_version) != files.name_version) {
        SDL_utf8strlcpy(name_.data(), files.name.c_str(), name_.size());
        // Once the panel itself has the keyboard. One on the screen would hide the list.
        frames_until_focus_ = look.is_touch() ? 0 : 2;
    }
    if (frames_until_focus_ > 0) {
        look.gui().need_another_frame();
        if (--frames_until_focus_ == 0) ImGui::SetKeyboardFocusHere();
    }
    // ImGui keeps its own copy of the text for as long as a field keeps its identity.
    ImGui::PushID(static_cast<int>(files.name_version));
    ImGui::SetNextItemWidth(static_cast<float>(room_left() - button_width(look, files.verb) - look.px(8)));
    const bool entered =
        ImGui::InputText("##name", name_.data(), name_.size(),
                         ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    ImGui::PopID();
    look.note_control("Name");
    const std::string name = name_.data();
    look.gui().need_glyphs(name);
    if (name.empty()) {
        const ImVec2 padding = ImGui::GetStyle().FramePadding;
        look.write(canvas(), Font::Body,
                   last_item_rect().corner() + Point{padding.x + look.pxf(2), padding.y}, look.theme().muted,
                   tr("Name or path"));
    }
    ImGui::SameLine();
    if (button(look, files.verb, Emphasis::Primary) || entered) return app::SubmitFileName{};
    return name == files.name ? std::nullopt : Request(app::TypeFileName{name});
}

}  // namespace mines::ui
