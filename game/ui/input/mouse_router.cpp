#include "ui/input/mouse_router.hpp"

namespace mines::ui {
namespace {

constexpr double zoom_a_notch = 1.25;
constexpr double pan_a_notch = 60;
constexpr double least_middle_drag = 40;

Input release_of(Input press) {
    if (press == Input::RightDown) return Input::RightUp;
    return press == Input::MiddleDown ? Input::MiddleUp : Input::LeftUp;
}

}  // namespace

bool is_popup_open() {
    return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId | ImGuiPopupFlags_AnyPopupLevel);
}

MouseRouter::Owner MouseRouter::handle(const SDL_Event& event) {
    switch (event.type) {
        case SDL_MOUSEMOTION: return move(event);
        case SDL_MOUSEWHEEL: return scroll(event);
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            if (event.button.button < SDL_BUTTON_LEFT || event.button.button > SDL_BUTTON_RIGHT) break;
            pixel_ = window_.to_pixels(event.button.x, event.button.y);
            return event.type == SDL_MOUSEBUTTONDOWN ? press(event) : release(event);
        case SDL_KEYDOWN:
        case SDL_KEYUP: modifiers_ = event.key.keysym.mod; break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_LEAVE && owner_ == Owner::Nobody) pixel_ = {-1, -1};
            break;
        default: break;
    }
    return Owner::Nobody;
}

Pointer MouseRouter::hovered() const {
    const bool is_free = (owner_ == Owner::Nobody && !is_popup_open()) || owner_ == Owner::Board;
    return is_free ? board_.cell_under(pixel_) : no_cell;
}

// By geometry, since ImGui's own idea of what is hovered is a frame old.
MouseRouter::Owner MouseRouter::owner_at_press(const SDL_MouseButtonEvent& press) const {
    if (is_popup_open() || !board_.view().viewport.contains(pixel_)) return Owner::Gui;
    if (board_.minimap().contains(pixel_)) return Owner::Minimap;
    const bool pans = press.button == SDL_BUTTON_LEFT && is_held(KMOD_CTRL) && board_.camera().is_zoomed();
    return pans ? Owner::Pan : Owner::Board;
}

// Flag mode swaps the buttons over covered cells only, so that clicking a number still chords, and only
// once the game has begun.
Input MouseRouter::meaning_of_press(Uint8 button) const {
    if (button == SDL_BUTTON_MIDDLE) return Input::MiddleDown;
    const bool is_left = button == SDL_BUTTON_LEFT;
    const std::optional<Input> other = releases_[is_left ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT];
    if (other) return *other == Input::LeftUp ? Input::RightDown : Input::LeftDown;
    if (is_left && is_held(KMOD_SHIFT)) return Input::ShiftLeftDown;
    const Session& session = work_.stage.session();
    const Pointer cell = cell_at(session.game().grid(), board_.place_at(pixel_));
    const bool swaps = work_.flag_mode && !work_.stage.is_visiting() && !session.is_paused() &&
                       session.game().status() == Status::Playing && cell != no_cell &&
                       !session.game().is_open(cell);
    return is_left != swaps ? Input::LeftDown : Input::RightDown;
}

void MouseRouter::send(Input input, Stamp stamp) {
    work_.stage.activity().input(input, board_.place_at(pixel_), stamp);
}

MouseRouter::Owner MouseRouter::press(const SDL_Event& event) {
    if (owner_ == Owner::Nobody) {
        owner_ = owner_at_press(event.button);
        pressed_at_ = pixel_;
    }
    const Input input = meaning_of_press(event.button.button);
    releases_[event.button.button] = release_of(input);
    if (owner_ == Owner::Gui) gui_.feed(event);
    if (owner_ == Owner::Minimap) board_.jump_to_minimap(pixel_);
    if (owner_ == Owner::Board) {
        work_.shows_cursor = false;
        if (hovered() != no_cell) work_.cursor = hovered();
        send(input, event.button.timestamp);
    }
    return owner_;
}

MouseRouter::Owner MouseRouter::release(const SDL_Event& event) {
    const std::optional<Input> input = std::exchange(releases_[event.button.button], std::nullopt);
    if (!input) return Owner::Nobody;
    const Owner owner = owner_;
    if (std::ranges::none_of(releases_, [](auto held) { return held.has_value(); })) owner_ = Owner::Nobody;
    if (owner == Owner::Gui) gui_.feed(event);
    if (owner == Owner::Board) send(*input, event.button.timestamp);
    return owner;
}

MouseRouter::Owner MouseRouter::move(const SDL_Event& event) {
    const Point before = std::exchange(pixel_, window_.to_pixels(event.motion.x, event.motion.y));
    const Point travel = pixel_ - pressed_at_;
    const bool is_far =
        std::hypot(travel.x, travel.y) > std::max(least_middle_drag, 1.5 * board_.view().tile);
    if (owner_ == Owner::Board && releases_[SDL_BUTTON_MIDDLE] && board_.camera().is_zoomed() && is_far) {
        send(Input::Cancel, event.motion.timestamp);
        owner_ = Owner::Pan;
    }
    if (owner_ == Owner::Pan) board_.camera().drag_by(pixel_ - before);
    if (owner_ == Owner::Minimap) board_.jump_to_minimap(pixel_);
    if (owner_ == Owner::Nobody || owner_ == Owner::Board) send(Input::Motion, event.motion.timestamp);
    if (owner_ == Owner::Nobody || owner_ == Owner::Gui) gui_.feed(event);
    return owner_;
}

MouseRouter::Owner MouseRouter::scroll(const SDL_Event& event) {
    if (owner_ != Owner::Nobody) return Owner::Nobody;  // A middle click often nudges the wheel.
    if (is_popup_open() || !board_.view().viewport.contains(pixel_)) {
        gui_.feed(event);
        return Owner::Gui;
    }
    const Point notches{event.wheel.preciseX, event.wheel.preciseY};
    if (is_held(KMOD_SHIFT)) {
        board_.camera().pan_by({(notches.x - notches.y) * pan_a_notch, 0});
    } else if (std::abs(notches.x) > std::abs(notches.y)) {
        board_.camera().pan_by({notches.x * pan_a_notch, 0});
    } else {
        board_.camera().zoom_by(std::pow(zoom_a_notch, notches.y), pixel_);
    }
    return Owner::Pan;
}

void MouseRouter::cancel(Stamp stamp) {
    if (owner_ == Owner::Board) send(Input::Cancel, stamp);
    owner_ = Owner::Nobody;
    releases_ = {};
}

}  // namespace mines::ui
