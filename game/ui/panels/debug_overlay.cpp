#include "ui/panels/debug_overlay.hpp"

#include <fmt/core.h>

#include "ui/look/widgets.hpp"

namespace mines::ui {
namespace {

std::string value_text(const BoardPicture& picture, Pointer cell) {
    if (picture.values.empty()) return "not laid yet";
    const std::uint8_t value = picture.values[cell];
    const bool is_hidden = picture.exposure == Exposure::Paused ||
                           (picture.exposure == Exposure::Normal && picture.covers[cell] != Cover::Open);
    if (value > mine_value) return "unknown";
    if (is_hidden) return "not revealed";
    return value == mine_value ? "9 (mine)" : std::to_string(value);
}

void draw_inspector(Look& look, const BoardPicture& picture, Pointer cell) {
    constexpr std::array<std::string_view, 4> covers{"hidden", "question mark", "flagged", "open"};
    const bool is_cell = picture.grid.contains(cell);
    heading(look, "Cell");
    fact(look, "Pointer", is_cell ? std::to_string(cell) : "–");
    fact(look, "x, y",
         is_cell ? fmt::format("{}, {}", picture.grid.x_of(cell), picture.grid.y_of(cell)) : "–");
    fact(look, "Value", is_cell ? value_text(picture, cell) : "–");
    fact(look, "State",
         is_cell && picture.exposure != Exposure::Paused ? covers[static_cast<int>(picture.covers[cell])]
                                                         : "–");
}

void draw_loop(Look& look, engine::Loop& loop, std::string_view renderer) {
    const engine::LoopStats& stats = loop.stats();
    const auto count = static_cast<long>(stats.frame_ms.size());
    const float worst = std::ranges::max(stats.frame_ms);
    heading(look, "Loop");
    ImGui::PlotHistogram("##frame times", stats.frame_ms.data(), static_cast<int>(count),
                         static_cast<int>(stats.frames % count), nullptr, 0, std::max(worst, 2.0F),
                         {static_cast<float>(room_left()), look.pxf(36)});
    fact(look, "Frame, worst",
         fmt::format("{:.1f}, {:.1f} ms", stats.frame_ms[(stats.frames + count - 1) % count], worst));
    fact(look, "Frames a second", fmt::format("{:.0f}", stats.frames_a_second));
    fact(look, "Ticks a second", fmt::format("{:.0f}", stats.ticks_a_second));
    fact(look, "Ticks so far", std::to_string(stats.ticks));
    fact(look, "Renderer", renderer);
    bool is_paused = loop.is_paused();
    if (toggle(look, "Pause the loop", is_paused)) loop.set_paused(is_paused);
    if (button(look, "Step one tick", Emphasis::Plain, room_left())) {
        loop.set_paused(true);
        loop.single_step();
    }
}

void draw_bot(Look& look, Workspace& work) {
    heading(look, "Bot");
    ImGui::BeginDisabled(work.stage.is_visiting() || !work.stage.session().can_be_aided());
    if (button(look, work.bot.is_playing() ? "Stop" : "Let it play", Emphasis::Plain, room_left() / 2))
        work.perform(Command::PlayBot);
    ImGui::SameLine();
    if (button(look, "One move", Emphasis::Plain, room_left())) work.perform(Command::StepBot);
    ImGui::EndDisabled();
}

}  // namespace

void draw_debug_overlay(Look& look, Workspace& work, engine::Loop& loop, Pointer inspected,
                        std::string_view renderer) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {look.pxf(8), look.pxf(5)});
    toggle(look, "Reveal mines", work.debug.reveals_mines);
    const BoardPicture picture = work.picture();
    footnote(look, picture.values.empty() ? "No mines are laid yet." : "This marks the game as assisted.");
    toggle(look, "Show pointers", work.debug.shows_pointers);
    const Seed seed = work.stage.activity().dashboard(0).spec.seed;
    if (button(look, seed == 0 ? "No seed" : fmt::format("Seed {}", seed), Emphasis::Plain, room_left()))
        engine::set_clipboard_text(std::to_string(seed));
    tooltip(look, "Copy the seed");
    draw_inspector(look, picture, inspected);
    draw_bot(look, work);
    draw_loop(look, loop, renderer);
    ImGui::PopStyleVar();
}

}  // namespace mines::ui
