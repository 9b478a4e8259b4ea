#include "engine/gestures.hpp"

#include <utility>

namespace engine {

Gesture Gestures::land(Finger finger, Point pixel, Stamp stamp, double slop) {
    std::erase_if(fingers_, [&](const Contact& contact) { return contact.finger == finger; });
    fingers_.push_back({finger, pixel});
    if (fingers_.size() > 1) {
        state_ = State::Moving;
        return pinch(true);
    }
    state_ = State::Still;
    start_ = pixel;
    landed_at_ = stamp;
    slop_ = slop;
    can_hold_ = true;
    return {Gesture::Kind::Down, pixel};
}

Gesture Gestures::move(Finger finger, Point pixel) {
    const auto contact = std::ranges::find(fingers_, finger, &Contact::finger);
    if (contact == fingers_.end()) return {};
    const Point before = std::exchange(contact->pixel, pixel);
    if (fingers_.size() > 1) return pinch(false);
    if (state_ == State::Moving) return {Gesture::Kind::Drag, pixel, pixel - before};
    if (state_ == State::Held || !has_strayed(pixel)) return {};
    state_ = State::Moving;
    return {.kind = Gesture::Kind::Drag, .at = pixel, .by = pixel - start_, .is_first = true};
}

Gesture Gestures::lift(Finger finger, Point pixel, Stamp stamp) {
    if (std::erase_if(fingers_, [&](const Contact& contact) { return contact.finger == finger; }) == 0)
        return {};
    if (fingers_.size() > 1) return pinch(true);
    if (state_ != State::Still || has_strayed(pixel)) return {};
    // By the stamps, as no frame may have come in between.
    return {can_hold_ && hold_progress(stamp) == 1 ? Gesture::Kind::Hold : Gesture::Kind::Tap, start_};
}

Gesture Gestures::wait(Stamp now) {
    if (!may_hold() || hold_progress(now) < 1) return {};
    state_ = State::Held;
    return {Gesture::Kind::Hold, start_};
}

double Gestures::hold_progress(Stamp now) const {
    return std::clamp(1.0 * static_cast<std::int32_t>(now - landed_at_) / hold_ms, 0.0, 1.0);
}

Gesture Gestures::pinch(bool is_first) const {
    const Point one = fingers_[0].pixel;
    const Point other = fingers_[1].pixel;
    return {.kind = Gesture::Kind::Pinch,
            .at = (one + other) * 0.5,
            .spread = std::max(length(one - other), slop_),
            .is_first = is_first};
}

}  // namespace engine
