#include "ui/input/mouse_router.hpp"

namespace mines::ui {
namespace {

constexpr double zoom_a_notch = 1.25;
constexpr double pan_a_notch = 60;
constexpr double least_panning_drag = 40;
constexpr double stray_notches = 1.5;
constexpr engine::Stamp wheel_pause_ms = 1500;

// By SDL's button number.
constexpr std::array presses{Input::Motion, Input::LeftDown, Input::MiddleDown, Input::RightDown};
constexpr std::array releases{Input::Motion, Input::LeftUp, Input::MiddleUp, Input::RightUp};

}  // namespace

MouseRouter::Routed MouseRouter::handle(const SDL_Event& event) {
    switch (event.type) {
        case SDL_MOUSEMOTION: return move(event);
        case SDL_MOUSEWHEEL: return scroll(event);
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            if (event.button.button < SDL_BUTTON_LEFT || event.button.button > SDL_BUTTON_RIGHT) break;
            pixel_ = window_.to_pixels(event.button.x, event.button.y);
            return event.type == SDL_MOUSEBUTTONDOWN ? press(event) : release(event);
        case SDL_FINGERDOWN:
            if (owner_ == Owner::Nobody) pixel_ = {-1, -1};
            break;
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            modifiers_ = event.key.keysym.mod;
            look_.gui().set_modifiers(modifiers_);
            break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_LEAVE && owner_ == Owner::Nobody) pixel_ = {-1, -1};
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) return cancel();
            break;
        default: break;
    }
    return {};
}

Pointer MouseRouter::hovered() const {
    const bool is_free = (owner_ == Owner::Nobody ? target_at(pixel_).owner : owner_) == Owner::Board;
    return is_free ? board_.cell_under(pixel_) : no_cell;
}

Owner MouseRouter::owner_at_press(const SDL_MouseButtonEvent& press) {
    // A double click was aimed at one thing, and must not act on whatever its first half put in its place.
    if (press.clicks > 1 && pressed_on_.owner == Owner::Gui && target_at(pressed_at_) != pressed_on_)
        return Owner::Ignored;
    pressed_at_ = pixel_;
    pressed_on_ = target_at(pixel_);
    const bool pans =
        pressed_on_.owner == Owner::Board && press.button == SDL_BUTTON_LEFT && is_held(KMOD_CTRL);
    return pans ? Owner::Pan : pressed_on_.owner;
}

MouseRouter::Routed MouseRouter::press(const SDL_Event& event) {
    const Uint8 button = event.button.button;
    if (owner_ == Owner::Nobody) owner_ = owner_at_press(event.button);
    buttons_ |= SDL_BUTTON(button);
    if (owner_ == Owner::Gui) look_.gui().feed(event);
    if (owner_ == Owner::Minimap) board_.jump_to_minimap(pixel_);
    if (owner_ != Owner::Board) return {owner_};
    return to_board(button == SDL_BUTTON_LEFT && is_held(KMOD_SHIFT) ? Input::ShiftLeftDown
                                                                     : presses[button]);
}

MouseRouter::Routed MouseRouter::release(const SDL_Event& event) {
    const Uint8 button = event.button.button;
    if (!(buttons_ & SDL_BUTTON(button))) return {};
    buttons_ -= SDL_BUTTON(button);
    const Owner owner = buttons_ == 0 ? std::exchange(owner_, Owner::Nobody) : owner_;
    if (owner == Owner::Gui) look_.gui().feed(event);
    return owner == Owner::Board ? to_board(releases[button]) : Routed{owner};
}

// On a board that is all in sight, a left click may slide any distance and still open where it ends.
bool MouseRouter::has_become_pan() const {
    const bool can_pan = (buttons_ & SDL_BUTTON_MMASK) ||
                         (buttons_ == SDL_BUTTON_LMASK && !is_painting_ && !board_.view().shows_all());
    return owner_ == Owner::Board && can_pan &&
           length(pixel_ - pressed_at_) > std::max(least_panning_drag, 1.5 * board_.view().tile);
}

MouseRouter::Routed MouseRouter::move(const SDL_Event& event) {
    const Point before = std::exchange(pixel_, window_.to_pixels(event.motion.x, event.motion.y));
    if (has_become_pan()) {
        owner_ = Owner::Pan;
        return to_board(Input::Cancel);
    }
    if (owner_ == Owner::Pan) board_.camera().drag_by(pixel_ - before);
    if (owner_ == Owner::Minimap) board_.jump_to_minimap(pixel_);
    if (owner_ == Owner::Nobody || owner_ == Owner::Gui) look_.gui().feed(event);
    if (owner_ != Owner::Nobody && owner_ != Owner::Board) return {owner_};
    Routed routed{owner_};
    const Point stride = pixel_ - before;
    const int steps =
        is_painting_ && owner_ == Owner::Board ? static_cast<int>(length(stride) / board_.view().tile) : 0;
    for (int left = steps; left >= 0; --left)
        routed.actions.push_back({Input::Motion, board_.place_at(pixel_ - stride * (left / (steps + 1.0)))});
    return routed;
}

// One notch is as often as not a slip of the finger, and would push the board's edges out of sight.
double MouseRouter::notches_to_zoom(const SDL_MouseWheelEvent& wheel) {
    if (wheel.timestamp - std::exchange(wheel_turned_at_, wheel.timestamp) > wheel_pause_ms)
        notches_turned_ = 0;
    notches_turned_ = std::max(notches_turned_ + wheel.preciseY, 0.0);
    return board_.needs_no_zoom() && notches_turned_ < stray_notches ? 0 : wheel.preciseY;
}

MouseRouter::Routed MouseRouter::scroll(const SDL_Event& event) {
    if (owner_ != Owner::Nobody) return {};  // A middle click often nudges the wheel.
    if (is_popup_open() || !board_.view().viewport.contains(pixel_)) {
        look_.gui().feed(event);
        return {Owner::Gui};
    }
    const Point notches{event.wheel.preciseX, event.wheel.preciseY};
    if (is_held(KMOD_SHIFT)) {
        board_.camera().pan_by({(notches.x - notches.y) * pan_a_notch, 0});
    } else if (std::abs(notches.x) > std::abs(notches.y)) {
        board_.camera().pan_by({notches.x * pan_a_notch, 0});
    } else if (!board_.camera().can_zoom()) {
        board_.camera().pan_by({0, -notches.y * pan_a_notch});
    } else {
        board_.camera().zoom_by(std::pow(zoom_a_notch, notches_to_zoom(event.wheel)), pixel_);
    }
    return {Owner::Pan};
}

// The window will not see the releases.
MouseRouter::Routed MouseRouter::cancel() {
    buttons_ = 0;
    return std::exchange(owner_, Owner::Nobody) == Owner::Board ? to_board(Input::Cancel) : Routed{};
}

}  // namespace mines::ui
