#include "ui/screen.hpp"

#include "engine/desktop.hpp"
#include "engine/system/files.hpp"

namespace mines::ui {
namespace {

using namespace std::chrono_literals;
using engine::Redraw;

constexpr engine::Size first_window{960, 680};
constexpr engine::Size phone_screen{360, 640};
constexpr double least_mouse_travel = 24;
constexpr int most_layouts_a_frame = 8;

// The first launch takes its scale from the desktop.
engine::Window::Extent first_shape(app::App& app) {
    app::Settings settings = app.settings();
    if (settings.scale_percent == 0) {
        const auto quarters = static_cast<int>(std::lround(engine::desktop::scale().value_or(1) * 4));
        settings.scale_percent = std::clamp(quarters * 25, app::least_scale_percent, app::most_scale_percent);
        app.perform(app::ChangeSettings{settings});
    }
    const int percent = settings.scale_percent;
    const engine::Size usual{first_window.width * percent / 100, first_window.height * percent / 100};
    return {settings.window.width > 0 ? settings.window : usual, settings.maximised, settings.fullscreen};
}

// An enlarged layout gives way to a small window, so that it has a phone's screen to work with, either way
// up.
double scale_for(int percent, const engine::Window& window) {
    const engine::Size pixels = window.pixels();
    const double room = std::min(1.0 * std::min(pixels.width, pixels.height) / phone_screen.width,
                                 1.0 * std::max(pixels.width, pixels.height) / phone_screen.height);
    const double unit = window.pixels_per_unit();
    const double least = std::clamp(1.0 * pixels.width / phone_screen.width, unit * 0.75, unit);
    return std::min(percent / 100.0 * unit, std::max(std::floor(room * 8) / 8, least));
}

}  // namespace

Screen::Screen(app::App& app, engine::Host& host, engine::Audio& audio)
    : app_(app),
      audio_(audio),
      window_(tr("Minesweeper"), first_shape(app), least_window),
      loop_(host, window_.refresh_rate()) {
    window_.set_icon(window_icon(look_.shapes()));
    app_.perform(app::SetKeyLayout{key_layout()});
}

template <class Finish>
void Screen::settle(Finish finish) {
    for (int layouts = 1;; ++layouts) {
        const View view = app_.view();
        const Request request = lay_out(view);
        const bool is_last = (gui_.is_settled() && !request) || layouts == most_layouts_a_frame;
        is_last ? finish(view) : static_cast<void>(gui_.end_frame());
        if (request) app_.perform(*request);
        is_stale_ = request.has_value();
        if (is_last) return;
    }
}

void Screen::settle() {
    settle([&](const View&) { gui_.end_frame(); });
}

// Each press must meet what the one before it did, even if no frame has been drawn between them.
bool Screen::must_settle_before(const SDL_Event& event) const {
    const bool is_guis = mouse_.owner() == Owner::Gui;
    switch (event.type) {
        case SDL_MOUSEBUTTONUP:
            return is_guis;  // ImGui must see where a drag ends before it sees the release.
        case SDL_KEYUP: return is_stale_ && keys_.gui_holds(event.key.keysym.scancode);
        case SDL_KEYDOWN:
        case SDL_MOUSEMOTION:
        case SDL_MOUSEWHEEL:
        case SDL_MOUSEBUTTONDOWN:
        case SDL_FINGERDOWN:
        case SDL_TEXTINPUT: return is_stale_;
        case SDL_WINDOWEVENT: return is_stale_ && event.window.event == SDL_WINDOWEVENT_LEAVE;
        default: return false;
    }
}

Redraw Screen::handle(const SDL_Event& event) {
    renderer_.watch(event);
    const engine::Window::Extent extent = window_.extent();
    if (!window_.admits(event) || (event.type == SDL_KEYDOWN && event.key.repeat)) return Redraw::No;
    if (window_.extent() != extent) remember_window(extent);
    if (must_settle_before(event)) settle();
    const bool loses_focus =
        event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    if (loses_focus || event.type == SDL_MOUSEBUTTONDOWN) touch_.cancel();
    if (engine::is_mouse(event) && touch_.owner() != Owner::Nobody) return Redraw::No;

    const engine::Stamp stamp = event.common.timestamp;
    const MouseRouter::Routed routed = mouse_.handle(event);
    for (const app::UseMouse& action : routed.actions) app_.perform(action, stamp);
    if (engine::is_mouse(event)) notice_mouse(event);
    if (engine::is_finger(event)) return handle_finger(event);
    switch (event.type) {
        case SDL_MOUSEMOTION: return routed.owner == Owner::Board ? Redraw::Now : Redraw::Paced;
        case SDL_MOUSEWHEEL: return Redraw::Paced;
        case SDL_MOUSEBUTTONDOWN:
            dock_.note_input(false);
            if (routed.owner == Owner::Board) dock_.set_focus(Focus::Board);
            [[fallthrough]];
        case SDL_MOUSEBUTTONUP:
            if (routed.owner != Owner::Gui) return Redraw::Now;
            break;
        case SDL_KEYDOWN:
            if (const Request request = keys_.press(event, app_.view())) app_.perform(*request, stamp);
            break;
        case SDL_KEYUP:
            if (!keys_.release(event)) return Redraw::No;
            break;
        case SDL_TEXTINPUT: gui_.feed(event); break;
        case SDL_KEYMAPCHANGED: app_.perform(app::SetKeyLayout{key_layout()}); break;
        case SDL_WINDOWEVENT:
            gui_.feed(event);
            if (loses_focus) keys_.cancel();
            if (event.window.event == SDL_WINDOWEVENT_MINIMIZED ||
                event.window.event == SDL_WINDOWEVENT_HIDDEN)
                app_.perform(Command::Suspend, stamp);
            break;
        case SDL_DROPFILE:
        case SDL_DROPTEXT:
        case SDL_DROPCOMPLETE: handle_drop(event.drop); break;
        case SDL_QUIT: app_.perform(Command::Quit, stamp); break;
        default: return Redraw::Now;
    }
    is_stale_ = true;
    return Redraw::Now;
}

Redraw Screen::handle_finger(const SDL_Event& event) {
    if (mouse_.owner() != Owner::Nobody) return Redraw::No;
    mouse_found_at_.reset();
    if (event.type == SDL_FINGERDOWN) {
        dock_.note_input(false);
        if (touch_.owner() == Owner::Nobody) gui_.point_away();
    }
    if (const auto touch = touch_.handle(event.tfinger)) app_.perform(*touch, event.common.timestamp);
    if (event.type == SDL_FINGERDOWN && touch_.owner() == Owner::Board) {
        dock_.set_focus(Focus::Board);
        const engine::Size pixels = window_.pixels();
        inspected_ =
            board_.cell_under({1.0 * event.tfinger.x * pixels.width, 1.0 * event.tfinger.y * pixels.height});
    }
    if (touch_.owner() == Owner::Nobody) set_touch(true);
    return event.type == SDL_FINGERMOTION ? Redraw::Paced : Redraw::Now;
}

// Desktops move the pointer by themselves, so a small move proves nothing.
void Screen::notice_mouse(const SDL_Event& event) {
    if (!look_.is_touch() || mouse_.owner() != Owner::Nobody) return;
    if (event.type == SDL_MOUSEMOTION) {
        const Point place{1.0 * event.motion.x, 1.0 * event.motion.y};
        mouse_found_at_ = mouse_found_at_.value_or(place);
        if (length(place - *mouse_found_at_) < least_mouse_travel) return;
    }
    settle();  // A click is for the layout that it was aimed at.
    set_touch(false);
}

// It moves the controls, so events leave it until nothing is held.
void Screen::set_touch(bool is_on) {
    if (look_.is_touch() == is_on) return;
    look_.set_touch(is_on);
    app_.perform(app::SetTouch{is_on});
    is_stale_ = true;
}

void Screen::handle_drop(const SDL_DropEvent& drop) {
    const engine::Handle<char, SDL_free> text(drop.file);
    if (drop.type == SDL_DROPTEXT) return app_.perform(app::OpenText{text.get()}, drop.timestamp);
    if (drop.type == SDL_DROPFILE) return dropped_.push_back(engine::path_of(text.get()));
    if (!dropped_.empty()) app_.perform(app::OpenPaths{std::exchange(dropped_, {})}, drop.timestamp);
}

void Screen::remember_window(const engine::Window::Extent& before) {
    const engine::Window::Extent& extent = window_.extent();
    app::Settings settings = app_.settings();
    settings.window = extent.size;
    settings.maximised = extent.is_maximised;
    // Otherwise the setting may be ahead of the window.
    if (extent.is_fullscreen != before.is_fullscreen) settings.fullscreen = extent.is_fullscreen;
    app_.perform(app::ChangeSettings{settings});
}

void Screen::apply_settings(const app::Settings& settings) {
    window_.set_fullscreen(settings.fullscreen);
    window_.set_title(tr("Minesweeper"));
    look_.restyle(theme_named(settings.theme),
                  static_cast<float>(scale_for(settings.scale_percent, window_)));
}

Request Screen::carry_out(app::Effect effect, const View& view) {
    if (auto* const move = std::get_if<app::MoveMade>(&effect)) feedback_.show(std::move(*move), view);
    if (const auto* const show = std::get_if<app::ShowCell>(&effect)) board_.show(show->cell);
    if (const auto* const copy = std::get_if<app::CopyText>(&effect)) engine::set_clipboard_text(copy->text);
    const auto* const command = std::get_if<app::WindowCommand>(&effect);
    if (!command) return std::nullopt;
    switch (*command) {
        using enum app::WindowCommand;
        case ZoomIn: feedback_.zoom(1, view.board); break;
        case ZoomOut: feedback_.zoom(-1, view.board); break;
        case FitBoard: board_.camera().fit(); break;
        case OpenMainMenu:
        case OpenLevelMenu:
            dock_.open(*command == OpenMainMenu ? Menu::Main : Menu::Level);
            gui_.need_another_frame();
            break;
        case Paste: return app::OpenText{engine::clipboard_text()};
    }
    return std::nullopt;
}

void Screen::steer_loop(LoopRequest request, const View& view) {
    if (!view.is_on(Command::Debug)) return loop_.set_paused(false);
    if (request != LoopRequest::None) loop_.set_paused(request != LoopRequest::Resume);
    if (request == LoopRequest::Step) loop_.single_step();
}

Request Screen::lay_out(const View& view) {
    ++work_.layouts;
    apply_settings(view.settings);
    gui_.begin_frame(look_.font_size(Font::Body));
    const Pointer pointed_at = view.board.cursor != no_cell ? view.board.cursor : mouse_.hovered();
    if (pointed_at != no_cell) inspected_ = pointed_at;
    Dock::Outcome outcome = dock_.draw(look_, view, window_.pixels(), {loop_, inspected_, renderer_.name()});
    steer_loop(outcome.loop_request, view);
    board_.arrange(view, outcome.board, window_.pixels(), look_);
    board_.offer_fit(look_);
    mouse_.set_painting(view.editor.has_value());
    feedback_.follow(view);
    for (app::Effect& effect : app_.take_effects()) outcome.request |= carry_out(std::move(effect), view);
    if (view.settings.reduced_motion) board_.camera().skip_glide();
    return outcome.request;
}

bool Screen::draw(double blend) {
    ++work_.updates;
    const engine::Stamp now = SDL_GetTicks();
    if (const auto touch = touch_.wait(now)) app_.perform(*touch, now);
    app_.update();
    audio_.update();
    if (app_.is_about_to_change()) return false;
    bool has_changed = false;
    settle([&](const View& view) {
        board_.draw(look_, view, mouse_.hovered(), touch_.long_press(now), blend);
        has_changed = renderer_.present(gui_.end_frame(), look_.theme().window);
    });
    return has_changed;
}

void Screen::tick() {
    if (const Request request = keys_.tick()) app_.perform(*request);
    app_.tick(engine::tick_length);
    board_.tick();
    touch_.tick();
}

bool Screen::is_animating() const {
    return app_.is_animating() || board_.is_animating() || keys_.is_repeating() || touch_.is_animating();
}

std::optional<engine::Time> Screen::next_change() const {
    std::optional<engine::Time> soonest;
    const auto within = [&](std::optional<engine::Time> time) {
        if (time && (!soonest || time < soonest)) soonest = time;
    };
    within(app_.next_change());
    within(audio_.next_change());
    if (is_stale_ || app_.is_about_to_change()) within(4ms);
    if (keys_.gui_holds_key() || mouse_.owner() == Owner::Gui || touch_.may_hold()) within(16ms);
    // For a caret to blink, or the loop's figures to move.
    if (ImGui::GetIO().WantTextInput || dock_.shows_debug()) within(400ms);
    return soonest;
}

}  // namespace mines::ui
