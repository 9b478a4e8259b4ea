#include "ui/look/widgets.hpp"
#include "ui/panels/guides.hpp"

namespace mines::ui {

void draw_keys(Look& look, Workspace& work) {
    footnote(look, "Choose a key, then press its replacement. Backspace clears it, and Esc leaves it.");
    const int width = look.px(108);
    for (int index = 0; index < bindable_commands; ++index) {
        const auto command = static_cast<Command>(index);
        ImGui::PushID(index);
        label_for_control(look, key_entry(command).title, 2 * width + look.px(4));
        for (const int slot : {0, 1}) {
            if (slot > 0) ImGui::SameLine(0, look.pxf(4));
            const std::pair binding{command, slot};
            const bool is_waiting = work.rebinding == binding;
            const std::string id = std::string(key_entry(command).id) + (slot == 0 ? " key" : " second key");
            if (blank_button(look, id, {width, control_height()},
                             is_waiting ? Emphasis::Primary : Emphasis::Plain)) {
                work.rebinding = is_waiting ? std::nullopt : std::optional(binding);
            }
            look.write_centred(
                canvas(), Font::Body, last_item_rect().centre(),
                is_waiting ? look.theme().on_accent : look.theme().text,
                is_waiting ? "Press a key" : name_of(work.settings.keymap.keys(command)[slot]));
        }
        ImGui::PopID();
    }
    if (button(look, "Restore the usual keys")) work.settings.keymap = {};
}

}  // namespace mines::ui
