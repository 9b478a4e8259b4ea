#include "app/panels/share_sampler.hpp"

#include "text/boards.hpp"

namespace mines::app {

// Each sample runs to its end, so that figures keep coming while the slider moves.
void ShareSampler::update(const BoardSpec& board) {
    if (const std::optional<Sample> sample = sampler_.take()) sample_ = sample;
    if ((board.grid == sampled_.grid && board.mines == sampled_.mines) || sampler_.is_running()) return;
    sampled_ = board;
    sampler_.start([board](const Effort& effort) { return no_guess_share(board, effort); });
}

SettingsView ShareSampler::view(Mode mode) const {
    return {sample_ ? text::density_caption(*sample_, mode) : "", sampler_.is_slow()};
}

}  // namespace mines::app
