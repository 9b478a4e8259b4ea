#pragma once

#include <vector>

#include "solver/odds/layout_counts.hpp"

namespace mines::counting {

// The weights that a Balance gives, for a large board whose parts come and go. A part costs only its own
// counts to add, remove or weigh. Mines are counted above the fewest that the parts can hold.
class Spectrum {
public:
    // Starts afresh. False if the total is too nearly fixed for this method; nothing may be weighed then.
    bool tune(std::span<const LayoutCounts> parts, int interior_cells, int spare_mines, Pacer pacer);
    void forget() { waves_.clear(); }
    void add(const LayoutCounts& part) { change(part, 1); }
    void remove(const LayoutCounts& part) { change(part, -1); }
    // After changes, and before weighing. False if the board has drifted so far that it must be tuned again.
    bool aim(int interior_cells, int spare_mines);

    // For each of a part's counts, the weight of all that lies outside it. None is zero.
    std::span<const Wide> weights(const LayoutCounts& part);
    double interior_probability() const { return interior_probability_; }

private:
    // std::complex divides differently in each library, and every machine must give the same figures.
    struct Complex {
        double re = 0;
        double im = 0;

        double norm() const { return re * re + im * im; }
        Complex inverse() const { return {re / norm(), -im / norm()}; }
        Complex operator*(Complex by) const { return {re * by.re - im * by.im, re * by.im + im * by.re}; }
        Complex to_the(int exponent) const;
    };
    struct Wave {
        Complex point;     // On the unit circle.
        Complex parts{1};  // The product of the parts' polynomials there,
        int boosts = 0;    // scaled up this many times so that it cannot underflow.
        Complex whole;     // With the interior, and turned so that these sum to the chance of the true total.
    };
    // Of a number of mines.
    struct Moments {
        double mean = 0;
        double variance = 0;
        double smoothness = 0;  // The sum of the products of neighbouring chances.
    };

    void load(const LayoutCounts& part);
    Complex loaded_at(Complex point) const;
    void change(const LayoutCounts& part, int sign);
    Moments with_interior(int cells) const;

    double tilt_ = 1;
    int period_ = 0;
    int widest_ = 0;  // Of the spreads.
    Moments moments_;
    std::vector<Wave> waves_;  // Empty until tuned.
    double interior_probability_ = 0;
    std::vector<double> chances_;  // Of each number of mines in the part last loaded.
    std::vector<Wide> weights_;
};

}  // namespace mines::counting
