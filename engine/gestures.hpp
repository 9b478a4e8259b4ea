#pragma once

#include <vector>

#include "engine/distance.hpp"
#include "engine/system/clock.hpp"

namespace engine {

struct Gesture {
    enum class Kind : std::uint8_t { Nothing, Down, Tap, Hold, Drag, Pinch };

    Kind kind = Kind::Nothing;
    Point at;               // Between the fingers of a pinch.
    Point by;               // Since the last step of a drag.
    double spread = 0;      // Of a pinch's fingers.
    bool is_first = false;  // Of a drag, or of a pinch by these two fingers.
};

// Tells what fingers mean. Once one has strayed or a second has landed, nothing is a tap or a hold until all
// have lifted.
class Gestures {
public:
    using Finger = std::int64_t;

    static constexpr Stamp hold_ms = 350;

    // `slop` is how far a tap may stray.
    Gesture land(Finger finger, Point pixel, Stamp stamp, double slop);
    Gesture move(Finger finger, Point pixel);
    Gesture lift(Finger finger, Point pixel, Stamp stamp);
    // A hold comes of no event, so ask while may_hold().
    Gesture wait(Stamp now);
    // The finger that is down is a tap however long it stays.
    void forbid_hold() { can_hold_ = false; }
    void cancel() { fingers_.clear(); }

    bool is_down() const { return !fingers_.empty(); }
    bool may_hold() const { return is_down() && state_ == State::Still && can_hold_; }
    bool is_holding() const { return is_down() && state_ == State::Held; }
    // From 0 to 1.
    double hold_progress(Stamp now) const;
    Point start() const { return start_; }

private:
    enum class State : std::uint8_t { Still, Held, Moving };

    struct Contact {
        Finger finger;
        Point pixel;
    };

    Gesture pinch(bool is_first) const;
    bool has_strayed(Point pixel) const { return length(pixel - start_) > slop_; }

    std::vector<Contact> fingers_;
    State state_ = State::Still;
    Point start_;
    Stamp landed_at_ = 0;
    double slop_ = 0;
    bool can_hold_ = true;
};

}  // namespace engine
