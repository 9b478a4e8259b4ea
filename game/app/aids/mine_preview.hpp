#pragma once

#include "app/picture.hpp"
#include "app/solver_job.hpp"

namespace mines::app {

// A sample layout on a board whose mines are not laid yet. It has nothing to do with the game's seed, and
// more mines only add to it, so that dragging the density slider fills the board smoothly.
class MinePreview {
public:
    explicit MinePreview(const Services& services) : sampler_(services) {}

    // Of no board, to hide it.
    void update(const std::optional<BoardSpec>& board);
    bool is_shown() const { return wanted_.has_value(); }
    bool is_busy() const { return sampler_.is_running(); }
    void add_to(BoardPicture& picture) const;

private:
    struct Sample {
        Grid grid;
        int mines = 0;
        std::vector<std::uint8_t> values;
    };

    static Sample sample_of(Grid grid, int mines, const Effort& effort);

    std::optional<BoardSpec> wanted_;
    SolverJob<Sample> sampler_;
    Sample sample_;
    unsigned version_ = 0;
};

}  // namespace mines::app
