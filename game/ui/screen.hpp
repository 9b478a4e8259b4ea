#pragma once

#include "engine/audio.hpp"
#include "engine/renderer.hpp"
#include "ui/input/key_router.hpp"

namespace mines::ui {

// The window's contents, as the loop's scene: events go in, and the board and panels come out.
class Screen : public engine::Scene {
public:
    Screen(Workspace& work, engine::Host& host);

    engine::Redraw handle(const SDL_Event& event) override;
    void tick() override;
    bool draw(double blend) override;
    bool is_animating() const override;
    std::optional<engine::Time> next_change() const override;

    // Whether a worker still owes a result.
    bool is_busy() const { return work_.is_busy() || dock_.is_busy(work_); }

    engine::Loop& loop() { return loop_; }
    engine::Window& window() { return window_; }
    const BoardView& board() const { return board_; }
    const Look& look() const { return look_; }

private:
    void handle_window(const SDL_WindowEvent& event);
    void sync_window();
    void react();
    // One ImGui frame, left open. Running them back to back lets ImGui's own delays play out unseen.
    void lay_out();
    void settle();

    Workspace& work_;
    engine::Window window_;
    engine::Renderer renderer_;
    engine::Gui gui_;
    engine::Audio audio_;
    engine::Loop loop_;
    Look look_;
    BoardView board_;
    Dock dock_;
    MouseRouter mouse_;
    KeyRouter keys_;
    bool was_fullscreen_;
    unsigned activity_seen_ = 0;
    std::vector<Mark> marks_seen_;
    Pointer inspected_ = no_cell;
    int volume_heard_;
};

}  // namespace mines::ui
