#include "ui/screen.hpp"

#include "engine/desktop.hpp"
#include "engine/system/files.hpp"

namespace mines::ui {
namespace {

using namespace std::chrono_literals;
using engine::Redraw;
using Owner = MouseRouter::Owner;

constexpr engine::Size first_window{960, 680};
constexpr int most_layouts_a_frame = 8;

// The first launch takes its scale from the desktop.
engine::Window::Shape first_shape(app::App& app) {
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

app::Action action_of(const SDL_DropEvent& drop) {
    const engine::Handle<char, SDL_free> text(drop.file);
    if (drop.type == SDL_DROPFILE) return app::OpenPath{engine::path_of(text.get())};
    return app::OpenText{text.get()};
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
        case SDL_TEXTINPUT: return is_stale_;
        case SDL_WINDOWEVENT: return is_stale_ && event.window.event == SDL_WINDOWEVENT_LEAVE;
        default: return false;
    }
}

Redraw Screen::handle(const SDL_Event& event) {
    renderer_.watch(event);
    const engine::Window::Shape shape = window_.shape();
    if (!window_.admits(event) || (event.type == SDL_KEYDOWN && event.key.repeat)) return Redraw::No;
    if (window_.shape() != shape) remember_window(shape);
    if (must_settle_before(event)) settle([&](const View&) { gui_.end_frame(); });

    const engine::Stamp stamp = event.common.timestamp;
    const MouseRouter::Routed routed = mouse_.handle(event);
    if (routed.action) app_.perform(*routed.action, stamp);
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
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) keys_.cancel();
            if (event.window.event == SDL_WINDOWEVENT_MINIMIZED ||
                event.window.event == SDL_WINDOWEVENT_HIDDEN)
                app_.perform(Command::Suspend, stamp);
            break;
        case SDL_DROPFILE:
        case SDL_DROPTEXT: app_.perform(action_of(event.drop), stamp); break;
        case SDL_QUIT: app_.perform(Command::Quit, stamp); break;
        default: return Redraw::Now;
    }
    is_stale_ = true;
    return Redraw::Now;
}

void Screen::remember_window(const engine::Window::Shape& before) {
    const engine::Window::Shape& shape = window_.shape();
    app::Settings settings = app_.settings();
    settings.window = shape.size;
    settings.maximised = shape.is_maximised;
    // Otherwise the setting may be ahead of the window.
    if (shape.is_fullscreen != before.is_fullscreen) settings.fullscreen = shape.is_fullscreen;
    app_.perform(app::ChangeSettings{settings});
}

void Screen::apply_settings(const app::Settings& settings) {
    window_.set_fullscreen(settings.fullscreen);
    window_.set_title(tr("Minesweeper"));
    // The scale gives way to a small window, so that the layout always has least_window to work with.
    const engine::Size pixels = window_.pixels();
    const double wanted = settings.scale_percent / 100.0 * window_.pixels_per_unit();
    const double room =
        std::min(1.0 * pixels.width / least_window.width, 1.0 * pixels.height / least_window.height);
    const double scale = std::min(wanted, std::max(std::floor(room * 8) / 8, 0.75));
    look_.restyle(theme_named(settings.theme), static_cast<float>(scale));
}

Request Screen::carry_out(app::Effect effect, const View& view) {
    if (auto* const move = std::get_if<app::MoveMade>(&effect))
        feedback_.show(std::move(*move), view.settings);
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
    board_.arrange(view.board.grid, outcome.board, look_);
    feedback_.follow(view);
    for (app::Effect& effect : app_.take_effects()) outcome.request |= carry_out(std::move(effect), view);
    if (view.settings.reduced_motion) board_.camera().skip_glide();
    return outcome.request;
}

bool Screen::draw(double blend) {
    ++work_.updates;
    app_.update();
    audio_.update();
    if (app_.is_about_to_change()) return false;
    bool has_changed = false;
    settle([&](const View& view) {
        board_.draw(look_, view.board,
                    {.hovered = mouse_.hovered(),
                     .shows_pointers = view.is_on(Command::ShowPointers),
                     .tints_overflagged = view.settings.tint_overflagged},
                    blend);
        has_changed = renderer_.present(gui_.end_frame(), look_.theme().window);
    });
    return has_changed;
}

void Screen::tick() {
    if (const Request request = keys_.tick()) app_.perform(*request);
    app_.tick(engine::tick_length);
    board_.tick();
}

bool Screen::is_animating() const {
    return app_.is_animating() || board_.is_animating() || keys_.is_repeating();
}

std::optional<engine::Time> Screen::next_change() const {
    std::optional<engine::Time> soonest;
    const auto within = [&](std::optional<engine::Time> time) {
        if (time && (!soonest || time < soonest)) soonest = time;
    };
    within(app_.next_change());
    within(audio_.next_change());
    if (is_stale_ || app_.is_about_to_change()) within(4ms);
    if (keys_.gui_holds_key() || mouse_.owner() == Owner::Gui) within(16ms);
    // For a caret to blink, or the loop's figures to move.
    if (ImGui::GetIO().WantTextInput || dock_.shows_debug()) within(400ms);
    return soonest;
}

}  // namespace mines::ui
