#include "solver/odds/spectrum.hpp"

#include <cmath>

#include "solver/odds/balance.hpp"

// Under the tilt, each part is a polynomial of chances, and the chance of a total is a coefficient of their
// product: a Fourier sum of the product's values at `period_` points around the unit circle. At an angle a
// the product is at most exp(-smoothness * (1 - cos a)), so only the first few dozen points can affect a
// double. A part joins or leaves by one multiplication or division at each.

namespace mines::counting {
namespace {

// What is left out is below e to the minus this. Tuning leaves a margin, so that it lasts.
constexpr double least_decay = 40;
constexpr double tuned_decay = 60;
constexpr double most_deviations = 3;

// Totals a period apart cannot be told apart. By Bernstein's inequality, this makes those negligible too.
double least_period(double variance, int widest) { return 14 * std::sqrt(variance) + 30 * widest; }

}  // namespace

Spectrum::Complex Spectrum::Complex::to_the(int exponent) const {
    Complex result{1};
    for (Complex square = *this; exponent > 0; exponent /= 2) {
        if (exponent % 2 == 1) result = result * square;
        if (exponent > 1) square = square * square;
    }
    return result;
}

bool Spectrum::tune(std::span<const LayoutCounts> parts, int interior_cells, int spare_mines, Pacer pacer) {
    tilt_ = central_tilt(parts, interior_cells, spare_mines, pacer);
    forget();
    moments_ = {};
    widest_ = 1;
    for (const LayoutCounts& part : parts) add(part);
    const Moments total = with_interior(interior_cells);
    if (total.smoothness < tuned_decay) return false;

    // By halving a right angle, as square roots are the same on every machine and sines are not.
    Complex step{0, 1};
    for (period_ = 4; period_ < 1.2 * least_period(total.variance, widest_); period_ *= 2) {
        const double cosine = std::sqrt((1 + step.re) / 2);
        step = {cosine, step.im / (2 * cosine)};
    }
    waves_.push_back({.point = {1}});
    while (total.smoothness * (1 - waves_.back().point.re) < tuned_decay)
        waves_.push_back({.point = waves_.back().point * step});
    moments_ = {};
    for (const LayoutCounts& part : parts) {
        pacer.now();
        add(part);
    }
    return aim(interior_cells, spare_mines);
}

void Spectrum::load(const LayoutCounts& part) {
    weights_.clear();
    Wide total;
    Wide tilted = 1;
    for (const Wide count : part.counts) {
        total += weights_.emplace_back(count * tilted);
        tilted = tilted * tilt_;
    }
    chances_.clear();
    for (const Wide weight : weights_) chances_.push_back(weight.share_of(total));
}

Spectrum::Complex Spectrum::loaded_at(Complex point) const {
    Complex sum;
    for (std::size_t left = chances_.size(); left > 0; --left) {
        sum = sum * point;
        sum.re += chances_[left - 1];
    }
    return sum;
}

// Dividing by the very value that was multiplied in undoes it, even if that is mostly rounding.
void Spectrum::change(const LayoutCounts& part, int sign) {
    constexpr double least_norm = 1e-50;
    constexpr double boost = 0x1p256;
    load(part);
    widest_ = std::max(widest_, part.spread());
    double mean = 0;
    for (int mines = 1; mines <= part.spread(); ++mines) {
        mean += mines * chances_[mines];
        moments_.variance += sign * chances_[mines] * mines * mines;
        moments_.smoothness += sign * chances_[mines] * chances_[mines - 1];
    }
    moments_.mean += sign * mean;
    moments_.variance -= sign * mean * mean;
    for (Wave& wave : waves_) {
        const Complex value = loaded_at(wave.point);
        if (value.norm() < least_norm) return forget();
        wave.parts = wave.parts * (sign > 0 ? value : value.inverse());
        if (wave.parts.norm() < 1 / (boost * boost)) {
            wave.parts = wave.parts * Complex{boost};
            ++wave.boosts;
        } else if (wave.boosts > 0 && wave.parts.norm() > 1) {
            wave.parts = wave.parts * Complex{1 / boost};
            --wave.boosts;
        }
    }
}

Spectrum::Moments Spectrum::with_interior(int cells) const {
    const double mean = cells * tilt_ / (1 + tilt_);
    const double variance = mean / (1 + tilt_);
    return {moments_.mean + mean, moments_.variance + variance, moments_.smoothness + variance};
}

bool Spectrum::aim(int interior_cells, int spare_mines) {
    constexpr double least_sum = 0.01;  // It is several at the likeliest total.
    const Moments total = with_interior(interior_cells);
    if (waves_.empty() || total.smoothness * (1 - waves_.back().point.re) < least_decay ||
        period_ < least_period(total.variance, widest_) ||
        std::abs(total.mean - spare_mines) > most_deviations * std::sqrt(total.variance))
        return false;

    const double density = tilt_ / (1 + tilt_);
    double sum = 0;
    double mined = 0;
    for (Wave& wave : waves_) {
        wave.whole = {};
        if (wave.boosts > 0) continue;
        const Complex mine = wave.point * Complex{density};
        const Complex cell{1 - density + mine.re, mine.im};
        // Each point but the first stands for its mirror image too.
        const Complex copies{&wave == waves_.data() ? 1.0 : 2.0};
        wave.whole = copies * wave.parts * cell.to_the(interior_cells) *
                     wave.point.inverse().to_the(spare_mines % period_);
        sum += wave.whole.re;
        mined += (wave.whole * mine * cell.inverse()).re;
    }
    interior_probability_ = mined / sum;
    return sum > least_sum;
}

std::span<const Wide> Spectrum::weights(const LayoutCounts& part) {
    constexpr double least_weight = 1e-20;  // Below the rounding, which can leave less than nothing.
    load(part);
    std::vector<double> sums(chances_.size());
    for (const Wave& wave : waves_) {
        Complex outside = wave.whole * loaded_at(wave.point).inverse();
        for (double& sum : sums) {
            sum += outside.re;
            outside = outside * wave.point;
        }
    }
    weights_.clear();
    Wide tilted = 1;
    for (const double sum : sums) {
        weights_.push_back(tilted * std::max(sum, least_weight));
        tilted = tilted * tilt_;
    }
    return weights_;
}

}  // namespace mines::counting
