#pragma once

#include "app/activities/activity.hpp"
#include "app/aids/proof_walk.hpp"
#include "app/solver_job.hpp"

namespace mines::app {

// Hints: first where to look, then the proof. One lasts until another cell opens.
class Tutor {
public:
    explicit Tutor(const Services& services) : adviser_(services) {}

    // Starts a hint, or turns to its next page.
    void ask(const Activity& activity, Pointer near);
    // Starts on the proof that a cell is safe, or a mine.
    void explain(const Activity& activity, Pointer cell);
    // The same for a proof that is already made, from its first step.
    void walk_through(const Activity& activity, const Proof& proof);
    void turn_back();
    // Returns whether there was a hint to dismiss.
    bool dismiss();
    void update(const Activity& activity);

    bool is_busy() const { return adviser_.is_running(); }
    std::optional<Banner> banner() const;
    Marks marks() const { return hint_ ? hint_->walk.marks() : Marks{}; }

private:
    struct Hint {
        const char* headline;
        ProofWalk walk;
    };

    static Hint hint_from(const Advice& advice, Mode mode);
    static Hint hint_from(const Proof& proof);

    SolverJob<Hint> adviser_;
    std::optional<Hint> hint_;
    unsigned knowledge_ = 0;
};

}  // namespace mines::app
