#include "ui/panels/guides.hpp"
#include "ui/panels/key_names.hpp"

namespace mines::ui {

Request draw_keys(Look& look, const View& view) {
    footnote(look, tr("Choose a key, then press its replacement. Backspace clears it, and Esc leaves it."));
    const int width = std::min(look.px(108), room_left() * 3 / 10);
    Request request;
    for (int index = 0; index < app::bindable_commands; ++index) {
        const auto command = static_cast<Command>(index);
        label_for_control(look, title_of(command), 2 * width + look.px(4));
        for (const int slot : {0, 1}) {
            if (slot > 0) ImGui::SameLine(0, look.pxf(4));
            const bool is_waiting = view.rebinding == app::KeySlot{command, slot};
            const std::string id = std::string(id_of(command)) + (slot == 0 ? " key" : " second key");
            if (blank_button(look, id, {width, control_height()},
                             is_waiting ? Emphasis::Primary : Emphasis::Plain))
                request = app::Rebind{{command, slot}};
            const std::string name = is_waiting ? tr("Press a key") : name_of(view.keys.keys(command)[slot]);
            look.write_centred(canvas(), Font::Body, last_item_rect().centre(),
                               is_waiting ? look.theme().on_accent : look.theme().text,
                               shortened(look, Font::Body, name, width - look.px(4)));
        }
    }
    if (!button(look, tr("Restore the usual keys"))) return request;
    app::Settings settings = view.settings;
    settings.keymap = {};
    return app::ChangeSettings{settings};
}

}  // namespace mines::ui
