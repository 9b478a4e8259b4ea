#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstdlib>

namespace mines::counting {

// Packed, as these are most of the memory that a tangle takes.
#pragma pack(push, 4)
// A count of layouts: never negative, with a double's precision and an exponent that no board can exhaust.
// Nothing underflows, so a result is zero only if it is zero in exact arithmetic.
class Wide {
public:
    Wide() = default;
    Wide(double value) : Wide(value, 0) {}  // From 2^-512 to 2^512.

    bool is_zero() const { return value_ == 0; }

    friend Wide operator*(Wide a, Wide b) { return {a.value_ * b.value_, a.steps_ + b.steps_}; }
    friend Wide operator*(Wide a, double factor) { return {a.value_ * factor, a.steps_}; }
    friend Wide operator/(Wide a, Wide b) { return {a.value_ / b.value_, a.steps_ - b.steps_}; }
    friend Wide operator+(Wide a, Wide b) {
        if (a.steps_ == b.steps_) [[likely]]
            return {a.value_ + b.value_, a.steps_};
        return sum_across_steps(a, b);
    }
    friend bool operator<(Wide a, Wide b) {
        const int steps = shared_steps(a, b);
        return a.value_at(steps) < b.value_at(steps);
    }
    Wide& operator+=(Wide other) { return *this = *this + other; }

    // May round to 0.
    double share_of(Wide whole) const { return (*this / whole).value_at(0); }

private:
    static constexpr double step = 0x1p256;

    Wide(double value, int steps) : value_(value), steps_(steps) {
        // One test for both ends of the range, which a zero passes too.
        const std::uint64_t bits = std::bit_cast<std::uint64_t>(value);
        constexpr auto least = std::bit_cast<std::uint64_t>(1 / step);
        if (bits - least <= std::bit_cast<std::uint64_t>(step) - least || bits == 0) [[likely]]
            return;
        steps_ += value > 1 ? 1 : -1;
        value_ *= value > 1 ? 1 / step : step;
    }

    // Out of line, which leaves the usual sum small enough to inline everywhere.
    [[gnu::noinline]] static Wide sum_across_steps(Wide a, Wide b) {
        const int steps = shared_steps(a, b);
        return {a.value_at(steps) + b.value_at(steps), steps};
    }

    static int shared_steps(Wide a, Wide b) {
        if (a.steps_ == b.steps_ || b.is_zero()) return a.steps_;
        return a.is_zero() ? b.steps_ : std::max(a.steps_, b.steps_);
    }

    double value_at(int steps) const {
        double value = value_;
        if (steps == steps_) [[likely]]
            return value;
        constexpr int whole_range = 6;
        int surplus = std::clamp(steps_ - steps, -whole_range, whole_range);
        for (; surplus > 0; --surplus) value *= step;
        for (; surplus < 0; ++surplus) value /= step;
        return value;
    }

    double value_ = 0;  // Zero, or from 1 / step to step.
    int steps_ = 0;     // The number is value_ times step to this power.
};
#pragma pack(pop)

inline Wide power(double base, int exponent) {
    Wide result = 1;
    Wide square = exponent < 0 ? 1 / base : base;
    for (int left = std::abs(exponent); left > 0; left /= 2) {
        if (left % 2 == 1) result = result * square;
        square = square * square;
    }
    return result;
}

}  // namespace mines::counting
