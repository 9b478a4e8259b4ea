// Plays the real window by putting events in SDL's queue, as a mouse and keyboard would.
#pragma once

#include <stdexcept>

#include "ui/screen.hpp"

namespace mines::testing {

class WindowPlayer {
public:
    using Point = engine::Point;

    // With no data folder in the options it would play in the user's own.
    explicit WindowPlayer(const ui::WindowOptions& options, std::optional<GameFile> file = {})
        : work(checked(options), std::move(file)), screen(work, host_) {
        wait();
    }

    const Game& game() const { return work.stage.session().game(); }
    Labels labels() const { return work.stage.session().labels(); }

    void turn() { screen.loop().turn(screen, engine::Time{}); }
    // Until the workers and the camera are at rest.
    void wait() {
        turn();
        const auto is_at_rest = [&] { return !screen.is_busy() && !screen.board().camera().is_moving(); };
        do {
            wait_until(is_at_rest);
            // A result can arrive after a frame's controls were laid out; it shows in the next.
            screen.draw(1);
        } while (!is_at_rest());
    }
    template <class Condition>
    void wait_until(Condition is_met) {
        const engine::Time deadline = host_.now() + std::chrono::minutes(2);
        while (!is_met()) {
            if (host_.now() > deadline) throw std::runtime_error("the window never got there");
            screen.loop().turn(screen, std::chrono::milliseconds(5));
        }
    }

    // These only queue events.

    void push(SDL_Event event) {
        if (event.type != SDL_DROPFILE) event.window.windowID = SDL_GetWindowID(screen.window().handle());
        if (event.type != SDL_DROPFILE && event.type != SDL_TEXTINPUT) {
            SDL_PushEvent(&event);
            return;
        }
        // Where SDL 2 is a layer over SDL 3, an event with text crashes its queue.
        for (SDL_Event earlier; SDL_PollEvent(&earlier);) screen.handle(earlier);
        screen.handle(event);
    }
    void move(Point to) { push({.motion = {.type = SDL_MOUSEMOTION, .x = whole(to.x), .y = whole(to.y)}}); }
    void press(Point at, Uint8 button = SDL_BUTTON_LEFT) {
        push({.button = {.type = SDL_MOUSEBUTTONDOWN, .button = button, .x = whole(at.x), .y = whole(at.y)}});
    }
    void release(Point at, Uint8 button = SDL_BUTTON_LEFT) {
        push({.button = {.type = SDL_MOUSEBUTTONUP, .button = button, .x = whole(at.x), .y = whole(at.y)}});
    }
    void tap(Point at, Uint8 button = SDL_BUTTON_LEFT) {
        press(at, button);
        release(at, button);
    }
    void tap(SDL_Keysym key) {
        push({.key = {.type = SDL_KEYDOWN, .keysym = key}});
        push({.key = {.type = SDL_KEYUP, .keysym = {key.scancode, key.sym}}});
    }
    void scroll(int notches) {
        push({.wheel = {.type = SDL_MOUSEWHEEL, .y = notches, .preciseY = static_cast<float>(notches)}});
    }
    void notify(Uint8 window_event) { push({.window = {.type = SDL_WINDOWEVENT, .event = window_event}}); }
    void drop(const std::filesystem::path& file) {
        push({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(file.c_str())}});
    }
    void enter_text(std::string_view text) {
        for (std::size_t length = 0; !text.empty(); text.remove_prefix(length)) {
            SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
            length = SDL_utf8strlcpy(event.text.text, std::string(text).c_str(), sizeof event.text.text);
            push(event);
        }
    }

    // These also wait for the result.

    void click(Pointer cell, Uint8 button = SDL_BUTTON_LEFT) {
        tap(place_of(cell), button);
        wait();
    }
    void click(std::string_view label) {
        scroll_to(label);
        tap(area_of(label).centre());
        wait();
    }
    void key(SDL_Keycode code, Uint16 modifiers = 0) {
        tap(SDL_Keysym{SDL_GetScancodeFromKey(code), code, modifiers});
        wait();
    }
    void resize(engine::Size size) {
        SDL_SetWindowSize(screen.window().handle(), size.width, size.height);
        wait_until([&] { return screen.window().pixels() == size; });
        wait();
    }

    Point place_of(Pointer cell) const {
        return screen.board().view().to_pixels(ui::centre_of(work.grid(), cell));
    }
    const ui::Look::Control* find(std::string_view label) const {
        const auto& controls = screen.look().controls();
        const auto found = std::ranges::find(controls, label, &ui::Look::Control::label);
        return found == controls.end() ? nullptr : &*found;
    }
    engine::Rect area_of(std::string_view label) const {
        if (!find(label)) throw std::runtime_error("nothing on screen is called " + std::string(label));
        return find(label)->area;
    }

    // The first covered cell with, or without, a mine.
    Pointer covered_cell(bool mined) const {
        for (Pointer cell = 0; cell < game().grid().cells(); ++cell) {
            if (game().can_open(cell) && game().layout().has_mine(cell) == mined) return cell;
        }
        return no_cell;
    }

private:
    // Unless a display has been chosen for the tests, they draw off screen.
    struct Headless {
        Headless() {
            SDL_setenv("SDL_VIDEODRIVER", "dummy", 0);
            SDL_setenv("SDL_AUDIODRIVER", "dummy", 0);
            SDL_setenv("SDL_RENDER_DRIVER", "software", 0);
            SDL_setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", 0);
        }
    };

    static int whole(double pixel) { return static_cast<int>(pixel); }
    static const ui::WindowOptions& checked(const ui::WindowOptions& options) {
        if (!options.data_dir) throw std::logic_error("a test needs its own data folder");
        return options;
    }

    void scroll_to(std::string_view label) {
        for (int notch = 0; notch < 30; ++notch) {
            const Point centre = area_of(label).centre();
            const engine::Rect clip = find(label)->clip;
            if (clip.contains(centre)) return;
            move(clip.centre());
            scroll(centre.y < clip.y ? 1 : -1);
            wait_until([&] { return !SDL_HasEvent(SDL_MOUSEWHEEL); });
            notify(SDL_WINDOWEVENT_EXPOSED);
            turn();
        }
    }

    Headless headless_;
    engine::Video video_;
    engine::SdlHost host_;

public:
    ui::Workspace work;
    ui::Screen screen;
};

}  // namespace mines::testing
