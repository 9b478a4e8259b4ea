#pragma once

#include "solver/coach/hint.hpp"
#include "ui/activities/activity.hpp"
#include "ui/aids/proof_walk.hpp"
#include "ui/solver_job.hpp"

namespace mines::ui {

// Hints: first where to look, then the proof. One lasts until another cell opens.
class Tutor {
public:
    // Starts a hint, or turns to its next page.
    void ask(const Activity& activity, Pointer near);
    // Starts on the proof that a cell is safe, or a mine.
    void explain(const Activity& activity, Pointer cell);
    void turn_back();
    // Returns whether there was a hint to dismiss.
    bool dismiss();
    void update(const Activity& activity);

    bool is_busy() const { return adviser_.is_running(); }
    std::optional<Banner> banner() const;
    std::span<const Mark> marks() const;

private:
    void collect(std::chrono::milliseconds patience);

    SolverJob<Advice> adviser_;
    std::optional<ProofWalk> walk_;
    std::string headline_;
    unsigned knowledge_ = 0;
};

}  // namespace mines::ui
