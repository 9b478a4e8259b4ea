#pragma once

#include "app/app.hpp"
#include "engine/renderer.hpp"
#include "ui/feedback.hpp"
#include "ui/input/key_router.hpp"
#include "ui/input/touch_router.hpp"

namespace mines::ui {

inline constexpr engine::Size least_window{360, 360};

// The window, as the loop's scene: events become the app's actions, and its view becomes pixels.
class Screen : public engine::Scene {
public:
    Screen(app::App& app, engine::Host& host, engine::Audio& audio);

    engine::Redraw handle(const SDL_Event& event) override;
    void tick() override;
    bool draw(double blend) override;
    bool is_animating() const override;
    std::optional<engine::Time> next_change() const override;
    bool is_over() const override { return app_.has_quit(); }

    // Events decide this too, but a host that knows of a touch screen can say so before the first frame.
    void set_touch(bool is_on);

    engine::Loop& loop() { return loop_; }
    engine::Window& window() { return window_; }
    const BoardView& board() const { return board_; }
    Look& look() { return look_; }
    const Look& look() const { return look_; }

    struct Work {
        long updates = 0;
        long layouts = 0;
    };
    const Work& work_done() const { return work_; }

private:
    bool must_settle_before(const SDL_Event& event) const;
    engine::Redraw handle_finger(const SDL_Event& event);
    void notice_mouse(const SDL_Event& event);
    void handle_drop(const SDL_DropEvent& drop);
    void remember_window(const engine::Window::Extent& before);
    void apply_settings(const app::Settings& settings);
    // Returns what the app must be told in answer.
    Request carry_out(app::Effect effect, const View& view);
    void steer_loop(LoopRequest request, const View& view);
    // Begins an ImGui frame, and returns what was asked for in it.
    Request lay_out(const View& view);
    // Lays out until ImGui and the app are at rest, and leaves the last frame to `finish`.
    template <class Finish>
    void settle(Finish finish);
    void settle();

    app::App& app_;
    engine::Audio& audio_;
    engine::Window window_;
    engine::Renderer renderer_{window_};
    engine::Gui gui_{window_, fonts()};
    engine::Loop loop_;
    Look look_{gui_};
    BoardView board_;
    Feedback feedback_{board_, audio_, app_.settings()};
    Dock dock_;
    MouseRouter mouse_{window_, look_, board_};
    TouchRouter touch_{window_, look_, board_, [this] { settle(); }};
    KeyRouter keys_{gui_, dock_, mouse_, board_};
    std::optional<Point> mouse_found_at_;         // First, since a finger was last used.
    std::vector<std::filesystem::path> dropped_;  // Until the drop is complete.
    Pointer inspected_ = no_cell;
    // Input has come that the controls on screen do not yet reflect.
    bool is_stale_ = true;
    Work work_;
};

}  // namespace mines::ui
