#pragma once

#include <optional>
#include <string>

#include "rules/score.hpp"
#include "solver/coach/review.hpp"

namespace mines::cli {

struct ReplayReport {
    Grid grid;
    int mines = 0;
    std::string player;
    Score score;
    std::optional<Review> review;

    const char* outcome() const {
        if (score.status == Status::Won) return "won";
        return score.status == Status::Lost ? "lost" : "unfinished";
    }
};

}  // namespace mines::cli
