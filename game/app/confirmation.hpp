#pragma once

#include <utility>

#include "app/services.hpp"

namespace mines::app {

// A yes counts only after a quiet moment, so that no key's repeat and no double click can give one.
class Confirmation {
public:
    void ask(Stamp stamp) { last_ = stamp; }
    bool accept(Stamp stamp) {
        return static_cast<std::int32_t>(stamp - std::exchange(last_, stamp)) > quiet_ms;
    }

private:
    static constexpr int quiet_ms = 700;  // Longer than a desktop's usual repeat delay and double click.

    Stamp last_ = 0;
};

}  // namespace mines::app
