#include "ui/feedback.hpp"

#include "assets/assets.hpp"

namespace mines::ui {
namespace {

constexpr double zoom_a_press = 1.25;

assets::Bytes sound_of(const app::MoveMade& move) {
    using enum app::MoveMade::Kind;
    constexpr std::size_t least_spread = 9;
    switch (move.kind) {
        case Flagged: return assets::flag_sound;
        case Unflagged: return assets::unflag_sound;
        case Won: return assets::win_sound;
        case Lost: return assets::lose_sound;
        case Opened: break;
    }
    return move.opened.size() >= least_spread ? assets::spread_sound : assets::open_sound;
}

float volume_of(const app::Settings& settings) { return static_cast<float>(settings.volume_percent) / 100; }

}  // namespace

void Feedback::follow(const app::View& view) {
    const int volume = view.settings.volume_percent;
    if (!ImGui::IsAnyItemActive() && std::exchange(volume_heard_, volume) != volume)
        audio_.play(assets::flag_sound, volume_of(view.settings));
    if (view.board.marks == marks_seen_) return;
    marks_seen_ = view.board.marks;
    if (marks_seen_.cells.empty() || view.side_board) return;  // Two boards are compared whole.
    board_.show(marks_seen_.cells.back().cell);
    board_.zoom_in_if_tiny(app::centre_of(view.board.grid, marks_seen_.cells.back().cell));
}

void Feedback::show(app::MoveMade move, const app::View& view) {
    using enum app::MoveMade::Kind;
    audio_.play(sound_of(move), volume_of(view.settings));
    if (move.cell == no_cell) return;
    if (move.is_first && move.kind == Opened)
        board_.zoom_in_if_tiny(app::centre_of(view.board.grid, move.cell));
    if (view.settings.reduced_motion) return;
    if (move.kind == Won) board_.effects().celebrate();
    board_.effects().ripple(move.cell, std::move(move.opened));
}

void Feedback::zoom(int steps, const BoardPicture& picture) {
    const engine::View& view = board_.view();
    board_.camera().zoom_by(std::pow(zoom_a_press, steps),
                            picture.cursor == no_cell
                                ? view.viewport.centre()
                                : view.to_pixels(app::centre_of(picture.grid, picture.cursor)));
}

}  // namespace mines::ui
