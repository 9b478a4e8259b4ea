#include "rules/counters.hpp"

#include <cmath>

namespace mines {

Clicks Counters::wasted() const {
    const Clicks& all = score.clicks;
    // An early flag that was taken back before the start is effective although its click is not counted.
    return {all.left - effective.left, std::max(all.right - effective.right, 0),
            all.chords - effective.chords};
}

std::optional<double> Counters::correctness() const {
    if (score.clicks.total() <= 0) return std::nullopt;
    return static_cast<double>(effective.total()) / score.clicks.total();
}

std::optional<double> Counters::throughput() const {
    if (effective.total() <= 0) return std::nullopt;
    return static_cast<double>(score.board.bbbv_solved) / effective.total();
}

std::optional<Millis> estimated_time(const Score& score) {
    const std::int64_t solved = score.board.bbbv_solved;
    if (solved == 0) return std::nullopt;
    const std::int64_t whole = (std::int64_t{score.time.count()} * score.board.bbbv + solved / 2) / solved;
    if (whole > Millis::max().count()) return std::nullopt;
    return Millis(static_cast<Millis::rep>(whole));
}

std::optional<double> stnb(const Score& score, Grid grid, int mines) {
    const auto is = [&](Grid size, int count) { return grid == size && mines == count; };
    const int factor = is({8, 8}, 10) ? 36 : is({16, 16}, 40) ? 162 : is({30, 16}, 99) ? 435 : 0;
    if (factor == 0 || score.time <= Millis{}) return std::nullopt;
    const double solved = score.board.bbbv_solved;
    return factor * solved / std::pow(score.time.count() / 1000.0, 1.7) *
           std::sqrt(solved / score.board.bbbv);
}

void LiveCounter::follow(const Play& play, const std::optional<Move>& made) {
    const Game& game = play.game();
    const bool mines_moved = layout_ != game.shared_layout();
    if (mines_moved) adopt_layout(game);
    if (made) count_move(game, *made);
    if (made && !mines_moved) {
        for (const Pointer cell : game.last_opened()) count_opened(cell);
    }
    if (game.status() != Status::Ready) extend_path(play);

    Score& score = counters_.score;
    score.status = game.status();
    score.time = play.time();
    score.clicks = play.clicks();
}

void LiveCounter::adopt_layout(const Game& game) {
    const int cells = game.grid().cells();
    layout_ = game.shared_layout();
    ever_flagged_.resize(cells);
    opening_of_.assign(cells, 0);
    covered_zeros_.clear();
    counters_.effective.right = 0;
    counters_.score.no_flag = true;
    counters_.score.board = layout_->empty() ? BoardMeasures{} : measure(*layout_);
    for (const Pointer cell : first_flags_) count_flag(cell);
    for (Pointer cell = 0; cell < cells; ++cell) {
        if (game.is_open(cell)) count_opened(cell);
    }
}

void LiveCounter::count_move(const Game& game, const Move& move) {
    if (opens(move)) {
        int& effective = move.action == Action::Open ? counters_.effective.left : counters_.effective.chords;
        effective += !game.last_opened().empty();
    } else if (game.cover(move.cell) == Cover::Flagged && !ever_flagged_[move.cell]) {
        ever_flagged_[move.cell] = true;
        first_flags_.push_back(move.cell);
        count_flag(move.cell);
    } else if (game.status() == Status::Ready && game.flags() == 0) {
        // The clicks start again here, and in ms-toollib's figures so do first flags.
        while (forgotten_flags_ < first_flags_.size())
            ever_flagged_[first_flags_[forgotten_flags_++]] = false;
    }
}

void LiveCounter::count_flag(Pointer cell) {
    if (layout_->empty() || !layout_->has_mine(cell)) return;
    ++counters_.effective.right;
    counters_.score.no_flag = false;
}

void LiveCounter::count_opened(Pointer cell) {
    bool solves = !layout_->has_mine(cell);
    if (layout_->value(cell) == 0) {
        if (opening_of_[cell] == 0) find_opening(cell);
        solves = --covered_zeros_[opening_of_[cell] - 1] == 0;
    } else {
        layout_->grid().for_each_neighbour(cell,
                                           [&](Pointer beside) { solves &= layout_->value(beside) != 0; });
    }
    counters_.score.board.bbbv_solved += solves;
}

// Flags can stop a spread, so an opening's zeros need not all open at once.
void LiveCounter::find_opening(Pointer zero) {
    const int opening = static_cast<int>(covered_zeros_.size()) + 1;
    std::vector<Pointer> zeros{zero};
    opening_of_[zero] = opening;
    for (std::size_t next = 0; next < zeros.size(); ++next) {
        layout_->grid().for_each_neighbour(zeros[next], [&](Pointer beside) {
            if (layout_->value(beside) != 0 || opening_of_[beside] != 0) return;
            opening_of_[beside] = opening;
            zeros.push_back(beside);
        });
    }
    covered_zeros_.push_back(static_cast<int>(zeros.size()));
}

// Formats do not agree on where a pointer off the board is, so the path joins where it left and came back.
void LiveCounter::extend_path(const Play& play) {
    const InputEvent& event = play.last_event();
    if (play.cell_of(event) == no_cell) return;
    if (last_on_path_) {
        const double dx = event.px - last_on_path_->px;
        const double dy = event.py - last_on_path_->py;
        counters_.path += std::sqrt(dx * dx + dy * dy) * standard_cell_size / play.rules().cell_size;
    }
    last_on_path_ = event;
}

LiveCounter counter_after(const Recording& recording, std::size_t events) {
    Play play(recording);
    LiveCounter counter;
    counter.follow(play, std::nullopt);
    for (std::size_t index = 0; index < std::min(events, recording.events.size()); ++index)
        counter.follow(play, play.feed(recording.events[index]));
    return counter;
}

}  // namespace mines
