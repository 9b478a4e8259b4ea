#pragma once

#include <cstddef>

#include "solver/effort.hpp"

namespace mines {

// Lets a tight loop pause now and then. It is for passes over the board that must run to their end.
class Pacer {
public:
    Pacer() = default;
    explicit Pacer(const Effort& effort) : pause_(effort.pause) {}

    // Pauses at one index in a thousand. A loop's counter will do, or the cell that it has come to.
    void at(std::size_t index) const {
        constexpr std::size_t stride = 1024;
        if (index % stride == 0 && pause_ != nullptr) [[unlikely]]
            pause_();
    }
    void now() const {
        if (pause_ != nullptr) pause_();
    }

private:
    void (*pause_)() = nullptr;
};

}  // namespace mines
