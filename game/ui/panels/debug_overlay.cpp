#include "ui/panels/debug_overlay.hpp"

#include <fmt/core.h>

#include "text/figures.hpp"
#include "ui/panels/key_names.hpp"

namespace mines::ui {
namespace {

std::string value_text(const app::BoardPicture& picture, Pointer cell) {
    using app::Exposure;
    if (picture.values.empty() || picture.is_sample) return tr("not laid yet");
    const std::uint8_t value = picture.values[cell];
    const bool is_hidden = picture.exposure == Exposure::Paused ||
                           (picture.exposure == Exposure::Normal && picture.covers[cell] != Cover::Open);
    if (value > mine_value) return tr("unknown");
    if (is_hidden) return tr("not revealed");
    return value == mine_value ? tr("9 (mine)") : std::to_string(value);
}

void draw_inspector(Look& look, const app::BoardPicture& picture, Pointer cell) {
    const std::array covers{tr_as("cell", "hidden"), tr_as("cell", "question mark"), tr_as("cell", "flagged"),
                            tr_as("cell", "open")};
    const std::string none(text::no_figure);
    const bool is_cell = picture.grid.contains(cell);
    const bool shows_cover = is_cell && picture.exposure != app::Exposure::Paused;
    heading(look, tr("Cell"));
    // TRANSLATORS: A cell's index, x + width * y.
    fact(look, tr("Pointer"), is_cell ? std::to_string(cell) : none);
    fact(look, "x, y",
         is_cell ? fmt::format("{}, {}", picture.grid.x_of(cell), picture.grid.y_of(cell)) : none);
    fact(look, tr("Value"), is_cell ? value_text(picture, cell) : none);
    fact(look, tr("State"), shows_cover ? covers[static_cast<int>(picture.covers[cell])] : none);
}

void draw_frame_times(const Look& look, const engine::LoopStats& stats, float worst) {
    ImGui::Dummy({static_cast<float>(room_left()), look.pxf(36)});
    const Rect plot = last_item_rect();
    fill_rect(canvas(), plot, look.theme().control);
    const int count = static_cast<int>(stats.frame_ms.size());
    for (int index = 0; index < count; ++index) {
        const double share = stats.frame_ms[(stats.frames + index) % count] / std::max(worst, 2.0F);
        fill_rect(canvas(),
                  Rect::between(plot.x + plot.width * index / count,
                                plot.bottom() - static_cast<int>(share * plot.height),
                                plot.x + plot.width * (index + 1) / count, plot.bottom()),
                  look.theme().accent);
    }
}

LoopRequest draw_loop(Look& look, const WindowFacts& facts) {
    const engine::LoopStats& stats = facts.loop.stats();
    const auto count = static_cast<long>(stats.frame_ms.size());
    const float worst = std::ranges::max(stats.frame_ms);
    heading(look, tr("Loop"));
    draw_frame_times(look, stats, worst);
    // TRANSLATORS: How long the last frame took, and the longest of late.
    fact(look, tr("Frame, worst"),
         fmt::format("{:.1f}, {:.1f} ms", stats.frame_ms[(stats.frames + count - 1) % count], worst));
    fact(look, tr("Frames a second"), fmt::format("{:.0f}", stats.frames_a_second));
    fact(look, tr("Ticks a second"), fmt::format("{:.0f}", stats.ticks_a_second));
    fact(look, tr("Ticks so far"), std::to_string(stats.ticks));
    fact(look, tr("Renderer"), facts.renderer);
    LoopRequest request = LoopRequest::None;
    if (toggle(look, tr("Pause the loop"), facts.loop.is_paused()))
        request = facts.loop.is_paused() ? LoopRequest::Resume : LoopRequest::Pause;
    return button(look, tr("Step one tick"), Emphasis::Plain, room_left()) ? LoopRequest::Step : request;
}

Request draw_seed(Look& look, const View& view) {
    const std::optional<Seed> seed = view.debug.seed;
    const bool has_seed = view.can(Command::CopySeed);
    const std::string label = !has_seed ? tr("No seed") : seed ? tr("Seed {0}", *seed) : tr("Show the seed");
    ImGui::BeginDisabled(!has_seed);
    const bool pressed = button(look, label, Emphasis::Plain, room_left());
    ImGui::EndDisabled();
    if (seed) tooltip(look, tr("Copy the seed"));
    if (has_seed && !seed) footnote(look, tr("This marks the game as assisted."));
    return pressed ? Request(Command::CopySeed) : std::nullopt;
}

Request draw_bot(Look& look, const View& view) {
    heading(look, tr("Bot"));
    Request request;
    ImGui::BeginDisabled(!view.can(Command::PlayBot));
    if (button(look, view.is_on(Command::PlayBot) ? tr("Stop") : tr("Let it play"), Emphasis::Plain,
               room_left() / 2))
        request = Command::PlayBot;
    ImGui::SameLine();
    if (button(look, tr("One move"), Emphasis::Plain, room_left())) request = Command::StepBot;
    ImGui::EndDisabled();
    return request;
}

}  // namespace

Request draw_debug_overlay(Look& look, const View& view, const WindowFacts& facts,
                           LoopRequest& loop_request) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {look.pxf(8), look.pxf(5)});
    Request request;
    const std::string key = look.is_touch() ? "" : first_key_name(view.keys, Command::RevealMines);
    if (toggle(look, title_of(Command::RevealMines), view.is_on(Command::RevealMines), key))
        request = Command::RevealMines;
    footnote(look, view.board.values.empty() || view.board.is_sample
                       ? tr("No mines are laid yet, so this shows a sample of the density. Left on, it marks "
                            "the game as assisted.")
                       : tr("This marks the game as assisted."));
    if (toggle(look, tr("Show pointers"), view.is_on(Command::ShowPointers))) request = Command::ShowPointers;
    request |= draw_seed(look, view);
    draw_inspector(look, view.board, facts.inspected);
    request |= draw_bot(look, view);
    loop_request = draw_loop(look, facts);
    ImGui::PopStyleVar();
    return request;
}

}  // namespace mines::ui
