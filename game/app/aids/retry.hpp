#pragma once

#include "app/banner.hpp"
#include "app/picture.hpp"
#include "app/solver_job.hpp"

namespace mines::app {

// A second go at a move of a review: the player picks a cell, and is told how good it is.
class Retry {
public:
    Retry(Position position, const Services& services) : position_(std::move(position)), judge_(services) {}

    void pick(Pointer cell);
    void update();
    bool is_busy() const { return judge_.is_running(); }

    Marks marks() const;
    Banner banner() const;

private:
    enum class Quality : std::uint8_t { Safe, ForcedGuess, NeedlessGuess, Mine, Unknown };

    struct Judgement {
        Pointer cell;
        Quality quality;
        double risk;
    };

    static Judgement judged(const Position& position, Pointer cell, const Effort& effort);

    Position position_;
    SolverJob<Judgement> judge_;
    std::optional<Judgement> judgement_;
};

}  // namespace mines::app
