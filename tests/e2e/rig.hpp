#pragma once

#include <catch_adapter.hpp>

#include "engine/system/files.hpp"
#include "support/scratch_folder.hpp"
#include "support/window_player.hpp"

namespace mines::testing {

inline WindowRequest request_in(const ScratchFolder& folder, const Level& level,
                                std::optional<Seed> seed = {}) {
    return {.board = {.grid = level.grid, .mines = level.mines, .seed = seed}, .data_dir = folder.path()};
}

// A window with a data folder of its own.
struct Rig : private ScratchFolder, WindowPlayer {
    explicit Rig(const Level& level = levels[2], std::optional<Seed> seed = 3)
        : WindowPlayer(request_in(*this, level, seed)) {}

    std::filesystem::path file(std::string_view name) const { return path() / engine::path_of(name); }
    void start() { click(game().grid().centre()); }
    void lose() { click(covered_cell(true)); }
    // All in one burst, with no frame between the clicks.
    void win() {
        for (Pointer cell = 0; cell < game().grid().cells(); ++cell) {
            if (game().can_open(cell) && !game().layout().has_mine(cell)) tap(place_of(cell));
        }
        wait();
    }
    bool shows(ui::Sprite sprite, Pointer cell) const {
        return ui::SpriteChooser(view().board)(cell) == sprite;
    }
    ui::Colour colour_at(Point pixel) {
        ui::Colour colour;
        const SDL_Rect one{static_cast<int>(pixel.x), static_cast<int>(pixel.y), 1, 1};
        SDL_RenderReadPixels(screen.window().renderer(), &one, SDL_PIXELFORMAT_ARGB8888, &colour.argb,
                             sizeof colour);
        return colour;
    }
};

}  // namespace mines::testing
