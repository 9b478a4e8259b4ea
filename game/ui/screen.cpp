#include "ui/screen.hpp"

#include "assets/assets.hpp"

namespace mines::ui {
namespace {

using namespace std::chrono_literals;
using engine::Redraw;

constexpr engine::Size first_window{960, 680};
constexpr engine::Time progress_interval = 50ms;

assets::Bytes sound_of(const Happening& happening) {
    using enum Happening::Kind;
    constexpr std::size_t least_spread = 9;
    switch (happening.kind) {
        case Flagged: return assets::flag_sound;
        case Unflagged: return assets::unflag_sound;
        case Won: return assets::win_sound;
        case Lost: return assets::lose_sound;
        case Opened: break;
    }
    return happening.opened.size() >= least_spread ? assets::spread_sound : assets::open_sound;
}

// X11 does not say how dense a display is, so a very tall desktop is taken to be a dense one.
engine::Window::Setup window_setup(Settings& settings) {
    if (settings.scale_percent == 0)
        settings.scale_percent = engine::desktop_size().height >= 2000 ? 200 : 100;
    const int percent = settings.scale_percent;
    const engine::Size usual{first_window.width * percent / 100, first_window.height * percent / 100};
    return {"Minesweeper", settings.window.width > 0 ? settings.window : usual, least_window,
            settings.fullscreen};
}

}  // namespace

Screen::Screen(Workspace& work, engine::Host& host)
    : work_(work),
      window_(window_setup(work.settings)),
      renderer_(window_),
      gui_(window_, font_specs()),
      loop_(host, window_.refresh_rate()),
      look_(gui_),
      mouse_(window_, gui_, board_, work),
      keys_(gui_, board_, dock_, mouse_, work),
      was_fullscreen_(work.settings.fullscreen),
      volume_heard_(work.settings.volume_percent) {
    window_.set_icon(window_icon(look_.shapes()));
    settle();
}

Redraw Screen::handle(const SDL_Event& event) {
    using Owner = MouseRouter::Owner;
    renderer_.watch(event);
    // ImGui must see where a drag ends before it sees the release.
    if (event.type == SDL_MOUSEBUTTONUP && mouse_.owner() == Owner::Gui) settle();
    const Owner owner = mouse_.handle(event);
    switch (event.type) {
        case SDL_MOUSEMOTION: return owner == Owner::Board ? Redraw::Now : Redraw::Paced;
        case SDL_MOUSEWHEEL: return Redraw::Paced;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            if (owner == Owner::Board && event.type == SDL_MOUSEBUTTONDOWN) dock_.set_focus(Focus::Board);
            if (owner != Owner::Gui) return Redraw::Now;
            break;
        case SDL_KEYDOWN:
        case SDL_KEYUP:
        case SDL_TEXTINPUT: keys_.handle(event); break;
        case SDL_WINDOWEVENT:
            gui_.feed(event);
            handle_window(event.window);
            break;
        case SDL_DROPFILE:
        case SDL_DROPTEXT: {
            const engine::Handle<char, SDL_free> text(event.drop.file);
            event.type == SDL_DROPFILE ? work_.errands.open(std::filesystem::path(text.get()))
                                       : work_.errands.play_code(text.get());
            break;
        }
        case SDL_QUIT: work_.wants_to_quit = true; return Redraw::No;
        default: return Redraw::Now;
    }
    // The next event, even if it is already queued, must meet what this one did.
    settle();
    return Redraw::Now;
}

void Screen::handle_window(const SDL_WindowEvent& event) {
    if (event.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        mouse_.cancel(event.timestamp);
        keys_.cancel();
    }
    if (event.event == SDL_WINDOWEVENT_MINIMIZED || event.event == SDL_WINDOWEVENT_HIDDEN)
        work_.stage.session().pause(event.timestamp);
    if (const engine::Size size = window_.windowed_size();
        event.event == SDL_WINDOWEVENT_RESIZED && size.width > 0)
        work_.settings.window = size;
}

void Screen::sync_window() {
    if (std::exchange(was_fullscreen_, work_.settings.fullscreen) != work_.settings.fullscreen)
        window_.set_fullscreen(was_fullscreen_);
    // The scale gives way to a small window, so that the layout always has least_window to work with.
    const engine::Size pixels = window_.pixels();
    const double wanted = work_.settings.scale_percent / 100.0 * window_.pixels_per_unit();
    const double room =
        std::min(1.0 * pixels.width / least_window.width, 1.0 * pixels.height / least_window.height);
    const double scale = std::min(wanted, std::max(std::floor(room * 8) / 8, 0.75));
    look_.restyle(theme_named(work_.settings.theme), static_cast<float>(scale));
}

// Sound, animation and the camera follow from what the game has done.
void Screen::react() {
    const Settings& settings = work_.settings;
    const float volume = static_cast<float>(settings.volume_percent) / 100;
    if (std::exchange(activity_seen_, work_.stage.activity().identity()) != work_.stage.activity().identity())
        board_.effects().clear();
    if (std::exchange(work_.wants_fit, false)) board_.camera().fit();
    if (!ImGui::IsAnyItemActive() &&
        std::exchange(volume_heard_, settings.volume_percent) != settings.volume_percent) {
        audio_.play(assets::flag_sound, volume);
    }
    for (Happening& happening : work_.stage.session().take_happenings()) {
        audio_.play(sound_of(happening), volume);
        if (work_.stage.is_visiting() || !work_.grid().contains(happening.cell)) continue;
        if (happening.is_first && happening.kind == Happening::Kind::Opened)
            board_.zoom_in_if_tiny(happening.cell);
        if (settings.reduced_motion) continue;
        if (happening.kind == Happening::Kind::Won) board_.effects().celebrate();
        board_.effects().ripple(happening.cell, std::move(happening.opened));
    }
    std::vector<Mark> marks = work_.picture().marks;
    if (!marks.empty() && marks != marks_seen_) {
        board_.show(marks.back().cell);
        board_.zoom_in_if_tiny(marks.back().cell);
    }
    marks_seen_ = std::move(marks);
    if (settings.reduced_motion) board_.camera().skip_glide();
}

void Screen::lay_out() {
    const Stamp now = SDL_GetTicks();
    work_.update(now);
    sync_window();
    gui_.begin_frame(look_.scale());
    if (work_.shows_cursor) inspected_ = work_.cursor;
    if (!work_.shows_cursor && mouse_.hovered() != no_cell) inspected_ = mouse_.hovered();
    const Rect viewport =
        dock_.draw(look_, work_, window_.pixels(), {loop_, inspected_, renderer_.name()}, now);
    work_.update(now);  // A control may have changed the board.
    if (!work_.debug.is_open) loop_.set_paused(false);
    board_.arrange(work_.grid(), viewport, look_);
    react();
}

void Screen::settle() {
    for (int pass = 0; pass < 2; ++pass) {
        lay_out();
        gui_.end_frame();
    }
}

bool Screen::draw(double blend) {
    settle();
    lay_out();
    board_.draw(look_, work_.picture(),
                {.hovered = mouse_.hovered(),
                 .cursor = work_.shows_cursor && !work_.stage.visit<ReplayViewer>() ? work_.cursor : no_cell,
                 .shows_pointers = work_.debug.shows_pointers,
                 .tints_overflagged = work_.settings.tint_overflagged},
                blend);
    return renderer_.present(gui_.end_frame(), look_.theme().window);
}

void Screen::tick() {
    keys_.tick();
    work_.tick();
    board_.tick();
}

bool Screen::is_animating() const {
    return work_.is_animating() || board_.is_animating() || keys_.is_repeating();
}

std::optional<engine::Time> Screen::next_change() const {
    if (gui_.glyphs_missing()) return 0ms;
    if (keys_.gui_holds_key() || mouse_.owner() == MouseRouter::Owner::Gui) return 16ms;
    if (is_busy()) return progress_interval;
    const std::optional<engine::Time> clock = work_.stage.session().next_second(SDL_GetTicks());
    // For a caret to blink, or the loop's figures to move.
    if (ImGui::GetIO().WantTextInput || work_.debug.is_open)
        return std::min<engine::Time>(clock.value_or(1s), 400ms);
    return clock;
}

}  // namespace mines::ui
