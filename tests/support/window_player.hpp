// Plays the real window by putting events in SDL's queue, as a mouse and keyboard would.
#pragma once

#include <stdexcept>

#include "engine/system/files.hpp"
#include "ui/program.hpp"

namespace mines::testing {

class WindowPlayer {
public:
    using Point = engine::Point;

    // With no data folder in the request it would play in the user's own.
    explicit WindowPlayer(const WindowRequest& request) : program_(checked(request)) { wait(); }

    const Game& game() const { return app.session().game(); }
    mines::app::View view() const { return app.view(); }
    template <class Change>
    void change_settings(Change change) {
        mines::app::Settings settings = app.settings();
        change(settings);
        app.perform(mines::app::ChangeSettings{settings});
        notify(SDL_WINDOWEVENT_EXPOSED);
    }

    void step() { program_.step(); }
    // Until the workers and the camera are at rest.
    void wait() {
        step();
        const auto is_at_rest = [&] { return !app.is_busy() && !screen.board().camera().is_moving(); };
        do {
            wait_until(is_at_rest);
            screen.draw(1);
        } while (!is_at_rest());
    }
    template <class Condition>
    void wait_until(Condition is_met) {
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
        for (; !is_met(); step()) {
            if (std::chrono::steady_clock::now() > deadline)
                throw std::runtime_error("the window never got there");
            engine::sleep_until_event(std::chrono::milliseconds(2));
        }
    }
    void wait_for(Uint32 milliseconds) {
        wait_until([end = SDL_GetTicks() + milliseconds] { return SDL_TICKS_PASSED(SDL_GetTicks(), end); });
    }

    // These only queue events.

    void push(SDL_Event event) {
        if (event.type < SDL_FINGERDOWN) event.window.windowID = SDL_GetWindowID(screen.window().handle());
        if (event.type != SDL_DROPFILE && event.type != SDL_TEXTINPUT) {
            SDL_PushEvent(&event);
            return;
        }
        // Where SDL 2 is a layer over SDL 3, an event with text crashes its queue.
        for (SDL_Event earlier; SDL_PollEvent(&earlier);) screen.handle(earlier);
        event.common.timestamp = SDL_GetTicks();
        screen.handle(event);
    }
    void move(Point to) { push({.motion = {.type = SDL_MOUSEMOTION, .x = whole(to.x), .y = whole(to.y)}}); }
    void press(Point at, Uint8 button = SDL_BUTTON_LEFT, Uint8 clicks = 1) {
        push({.button = {.type = SDL_MOUSEBUTTONDOWN,
                         .button = button,
                         .clicks = clicks,
                         .x = whole(at.x),
                         .y = whole(at.y)}});
    }
    void release(Point at, Uint8 button = SDL_BUTTON_LEFT) {
        push({.button = {.type = SDL_MOUSEBUTTONUP, .button = button, .x = whole(at.x), .y = whole(at.y)}});
    }
    void tap(Point at, Uint8 button = SDL_BUTTON_LEFT) {
        press(at, button);
        release(at, button);
    }
    void press(SDL_Keysym key) { push({.key = {.type = SDL_KEYDOWN, .keysym = key}}); }
    void release(SDL_Keysym key) { push({.key = {.type = SDL_KEYUP, .keysym = {key.scancode, key.sym}}}); }
    void tap(SDL_Keysym key) {
        press(key);
        release(key);
    }
    static SDL_Keysym key_for(SDL_Keycode code, Uint16 modifiers = 0) {
        return {SDL_GetScancodeFromKey(code), code, modifiers};
    }
    void scroll(int notches) {
        push({.wheel = {.type = SDL_MOUSEWHEEL, .y = notches, .preciseY = static_cast<float>(notches)}});
    }
    void notify(Uint8 window_event) { push({.window = {.type = SDL_WINDOWEVENT, .event = window_event}}); }
    void drop(const std::filesystem::path& file) { drop_together({file}); }
    void drop_together(const std::vector<std::filesystem::path>& files) {
        for (const std::filesystem::path& file : files)
            push({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(engine::utf8_of(file).c_str())}});
        push({.drop = {.type = SDL_DROPCOMPLETE}});
    }
    SDL_Event finger_event(Uint32 type, Point at, int finger = 0) const {
        const engine::Size size = screen.window().pixels();
        return {.tfinger = {.type = type,
                            .touchId = 1,
                            .fingerId = finger,
                            .x = static_cast<float>(at.x / size.width),
                            .y = static_cast<float>(at.y / size.height)}};
    }
    void land(Point at, int finger = 0) { push(finger_event(SDL_FINGERDOWN, at, finger)); }
    void slide(Point to, int finger = 0) { push(finger_event(SDL_FINGERMOTION, to, finger)); }
    void lift(Point at, int finger = 0) { push(finger_event(SDL_FINGERUP, at, finger)); }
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
    // Stamped here, so that a busy machine cannot make a long press or a flick of it.
    void swipe(Point from, Point to, Uint32 milliseconds = 0) {
        wait();
        const auto send = [&](Uint32 type, Point at, Uint32 stamp) {
            SDL_Event event = finger_event(type, at);
            event.common.timestamp = stamp;
            screen.handle(event);
        };
        const Uint32 now = SDL_GetTicks();
        send(SDL_FINGERDOWN, from, now - milliseconds);
        for (int part = 1; part <= 8; ++part) send(SDL_FINGERMOTION, from + (to - from) * (part / 8.0), now);
        send(SDL_FINGERUP, to, now);
        wait();
    }
    void touch(Point at, Uint32 milliseconds = 0) { swipe(at, at, milliseconds); }
    void key(SDL_Keycode code, Uint16 modifiers = 0) {
        tap(key_for(code, modifiers));
        wait();
    }
    void resize(engine::Size size) {
        SDL_SetWindowSize(screen.window().handle(), size.width, size.height);
        wait_until([&] { return screen.window().pixels() == size; });
        wait();
    }

    Point place_of(Pointer cell) const {
        return screen.board().view().to_pixels(mines::app::centre_of(view().board.grid, cell));
    }
    const ui::Look::Item* find(std::string_view label) const {
        const auto& controls = screen.look().controls();
        const auto found = std::ranges::find(controls, label, &ui::Look::Item::label);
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
            // The pixels are read back, which only the software renderer keeps.
            SDL_setenv("SDL_RENDER_DRIVER", "software", 0);
            SDL_setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", 0);
        }
    };

    static int whole(double pixel) { return static_cast<int>(pixel); }
    static WindowRequest checked(WindowRequest request) {
        if (!request.data_dir) throw std::logic_error("a test needs its own data folder");
        if (!request.language) request.language = text::Language::English;
        return request;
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
            step();
        }
    }

    Headless headless_;
    ui::Program program_;

public:
    mines::app::App& app = program_.app();
    ui::Screen& screen = program_.screen();
};

}  // namespace mines::testing
