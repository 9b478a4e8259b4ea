#include "app/aids/mine_preview.hpp"

#include <numeric>

namespace mines::app {

// The first cells of one fixed shuffle.
MinePreview::Sample MinePreview::sample_of(Grid grid, int mines, const Effort& effort) {
    Sample sample{grid, mines, std::vector<std::uint8_t>(grid.cells())};
    std::vector<Pointer> order(grid.cells());
    std::iota(order.begin(), order.end(), 0);
    Random random(1);
    for (int laid = 0; laid < mines; ++laid) {
        if (laid % 65536 == 0 && effort.cancelled()) break;
        std::swap(order[laid], order[laid + random.below(grid.cells() - laid)]);
        sample.values[order[laid]] = mine_value;
    }
    return sample;
}

// Each sample runs to its end, so that pictures keep coming while the slider moves.
void MinePreview::update(const std::optional<BoardSpec>& board) {
    constexpr int most_cells_at_once = 100'000;
    wanted_ = board;
    if (!board) {
        sampler_.cancel();
        sample_ = {};
        return;
    }
    if (!sampler_.is_running() && (board->grid != sample_.grid || board->mines != sample_.mines)) {
        const auto work = [spec = *board](const Effort& effort) {
            return sample_of(spec.grid, spec.mines, effort);
        };
        board->grid.cells() <= most_cells_at_once ? sampler_.do_now(work) : sampler_.start(work);
    }
    if (std::optional<Sample> sample = sampler_.take()) {
        sample_ = std::move(*sample);
        version_ = next_version();
    }
}

void MinePreview::add_to(BoardPicture& picture) const {
    if (!is_shown() || sample_.grid != picture.grid) return;
    picture.values = sample_.values;
    picture.exposure = Exposure::Revealed;
    picture.is_sample = true;
    picture.version = std::max(picture.version, version_);
}

}  // namespace mines::app
