#include "ui/input/touch_router.hpp"

namespace mines::ui {
namespace {

using engine::Gesture;

constexpr double tap_slop = 10;
constexpr engine::Stamp double_tap_ms = 250;

}  // namespace

std::optional<app::Touch> TouchRouter::handle(const SDL_TouchFingerEvent& event) {
    const engine::Size size = window_.pixels();
    const Point pixel{1.0 * event.x * size.width, 1.0 * event.y * size.height};
    const engine::Stamp stamp = event.timestamp;
    const Gesture gesture = event.type == SDL_FINGERDOWN
                                ? gestures_.land(event.fingerId, pixel, stamp, look_.px(tap_slop))
                            : event.type == SDL_FINGERUP ? gestures_.lift(event.fingerId, pixel, stamp)
                                                         : gestures_.move(event.fingerId, pixel);
    const std::optional<app::Touch> touch = follow(gesture, stamp);
    if (gestures_.is_down()) return touch;
    if (owner_ == Owner::Scroll) scroll_.let_go(stamp);
    cancel();
    return touch;
}

std::optional<app::Touch> TouchRouter::follow(const Gesture& gesture, engine::Stamp stamp) {
    switch (gesture.kind) {
        case Gesture::Kind::Nothing: break;
        case Gesture::Kind::Down: land(gesture.at, stamp); break;
        case Gesture::Kind::Drag: drag(gesture, stamp); break;
        case Gesture::Kind::Pinch: pinch(gesture); break;
        case Gesture::Kind::Tap:
        case Gesture::Kind::Hold:
            if (owner_ == Owner::Gui) tap_gui(gesture.at, stamp);
            if (owner_ != Owner::Board) break;
            if (!board_.is_tiny()) return app::Touch{place_, gesture.kind == Gesture::Kind::Hold};
            board_.zoom_in_if_tiny(place_);  // No finger can have meant one cell.
    }
    return std::nullopt;
}

void TouchRouter::land(Point pixel, engine::Stamp stamp) {
    leave_gui();
    owner_ = target_at(pixel, look_, board_).owner;
    place_ = board_.place_at(pixel);
    // A double tap was aimed at one thing, and must not act on whatever its first half put in its place.
    if (const auto last = std::exchange(last_tap_, std::nullopt);
        last && stamp - last->stamp < double_tap_ms && length(pixel - last->pixel) < look_.px(2 * tap_slop) &&
        target_at(last->pixel, look_, board_) != last->target) {
        owner_ = Owner::Ignored;
    }
    if (owner_ != Owner::Board) gestures_.forbid_hold();
    if (owner_ == Owner::Minimap) board_.jump_to_minimap(pixel);
    if (owner_ == Owner::Gui) {
        look_.gui().point_at(pixel);
        settle_();
        // A finger that stops a coasting list presses nothing, but may drag it again.
        if (scroll_.is_coasting()) owner_ = Owner::Scroll;
    }
    scroll_ = {};
}

void TouchRouter::tap_gui(Point pixel, engine::Stamp stamp) {
    last_tap_ = GuiTap{target_at(pixel, look_, board_), pixel, stamp};
    look_.gui().point_at(pixel);
    for (const bool is_down : {true, false}) {
        look_.gui().set_button(ImGuiMouseButton_Left, is_down);
        settle_();
    }
}

void TouchRouter::drag(const Gesture& gesture, engine::Stamp stamp) {
    engine::Gui& gui = look_.gui();
    if (gesture.is_first && (owner_ == Owner::Gui || owner_ == Owner::Scroll)) {
        if (scroll_.grab(gestures_.start(), gesture.by, stamp)) {
            owner_ = Owner::Scroll;
            gui.point_away();
        } else {
            owner_ = Owner::Gui;
            gui.set_button(ImGuiMouseButton_Left, true);
            settle_();
        }
    }
    if (owner_ == Owner::Board) owner_ = Owner::Pan;
    if (owner_ == Owner::Pan) board_.camera().drag_by(gesture.by);
    if (owner_ == Owner::Minimap) board_.jump_to_minimap(gesture.at);
    if (owner_ == Owner::Scroll) scroll_.drag(gesture.by.y, stamp);
    if (owner_ == Owner::Gui) gui.point_at(gesture.at);
}

void TouchRouter::pinch(const Gesture& gesture) {
    leave_gui();
    owner_ = owner_ == Owner::Board || owner_ == Owner::Pan ? Owner::Pan : Owner::Ignored;
    if (owner_ != Owner::Pan) return;
    if (gesture.is_first) {
        const engine::View view = board_.camera().view(1);
        pinch_ = {view.to_tiles(gesture.at), view.tile / gesture.spread};
    } else {
        board_.camera().hold(pinch_.place, gesture.at, pinch_.tile_per_spread * gesture.spread);
    }
}

// The button is let go away from everything, so that a slider stays where it is and nothing is pressed.
void TouchRouter::leave_gui() {
    if (owner_ != Owner::Gui && owner_ != Owner::Scroll) return;
    const bool is_pressed = ImGui::IsMouseDown(ImGuiMouseButton_Left);
    if (is_pressed) settle_();
    look_.gui().point_away();
    if (!is_pressed) return;
    look_.gui().set_button(ImGuiMouseButton_Left, false);
    settle_();
}

void TouchRouter::cancel() {
    leave_gui();
    gestures_.cancel();
    owner_ = Owner::Nobody;
}

std::optional<LongPress> TouchRouter::long_press(engine::Stamp now) const {
    if (!gestures_.may_hold() && !gestures_.is_holding()) return std::nullopt;
    return LongPress{gestures_.start(), place_, gestures_.is_holding() ? 1 : gestures_.hold_progress(now)};
}

}  // namespace mines::ui
