#include "solver/bot/endgame.hpp"

#include <numeric>

namespace mines::bot {

using counting::Bits;

namespace {

constexpr std::uint64_t bit(int index) { return std::uint64_t{1} << index; }

}  // namespace

std::optional<Endgame::Solution> Endgame::solve(const counting::Knowledge& knowledge,
                                                std::span<const Pointer> cells, int mines,
                                                std::int64_t steps) {
    pacer_ = knowledge.pacer();
    steps_left_ = steps;
    read_region(knowledge, cells);
    layouts_.clear();
    list_layouts(0, 0, mines);
    if (steps_left_ < 0) return std::nullopt;

    const std::size_t count = layouts_.size();
    memos_.assign(std::bit_ceil(32 * count), Memo{});
    sets_.resize(count * (size_ + 1));  // Each level of the search opens a cell.
    sets_used_ = static_cast<int>(count);
    std::iota(sets_.begin(), sets_.begin() + sets_used_, std::uint16_t{0});
    const Choice best = choose(std::span(sets_).first(count), ~Cells{0} >> (most_cells - size_), 0);
    if (steps_left_ < 0) return std::nullopt;
    return Solution{cells[best.cell], best.wins / static_cast<double>(count)};
}

void Endgame::read_region(const counting::Knowledge& knowledge, std::span<const Pointer> cells) {
    size_ = static_cast<int>(cells.size());
    const auto around = [&](Pointer centre, counting::Ring ring) {
        Cells found = 0;
        for (const int direction : Bits(ring))
            found |= bit(static_cast<int>(std::ranges::find(cells, knowledge.beside(centre, direction)) -
                                          cells.begin()));
        return found;
    };
    for (int index = 0; index < size_; ++index) {
        const Pointer cell = cells[index];
        neighbours_[index] = around(cell, knowledge.neighbours_that_are(Certainty::Unknown, cell));
        clues_[index].clear();
        for (const int direction : Bits(knowledge.links(cell))) {
            const Pointer clue = knowledge.beside(cell, direction);
            clues_[index].push_back({around(clue, knowledge.links(clue)), knowledge.need(clue)});
        }
    }
}

void Endgame::list_layouts(int cell, Cells mined, int mines_left) {
    if (mines_left < 0 || mines_left > size_ - cell || --steps_left_ < 0) return;
    pacer_.at(static_cast<std::size_t>(steps_left_));
    if (cell == size_) {
        Arrangement& layout =
            layouts_.emplace_back(Arrangement{mined, Random::scramble(layouts_.size() + 1), {}});
        for (const int mine : Bits(mined)) {
            for (const int neighbour : Bits(neighbours_[mine])) ++layout.shows[neighbour];
        }
        for (const int mine : Bits(mined)) layout.shows[mine] = mine_value;
        return;
    }
    bool can_be_clear = true;
    bool can_be_mine = true;
    for (const Clue& clue : clues_[cell]) {
        const int need = clue.need - std::popcount(mined & clue.cells);
        can_be_mine &= need > 0;
        can_be_clear &= need < std::popcount(clue.cells >> cell);
    }
    if (can_be_clear) list_layouts(cell + 1, mined, mines_left);
    if (can_be_mine) list_layouts(cell + 1, mined | bit(cell), mines_left - 1);
}

// How many of the layouts perfect play wins. At or below `to_beat`, the answer is only an upper bound.
int Endgame::wins(Set set, Cells cells, int to_beat) {
    const int count = static_cast<int>(set.size());
    if (count <= to_beat || steps_left_ < 0) return count;
    std::uint64_t hash = 0;
    for (const int index : set) hash += layouts_[index].hash;
    Memo& memo = memos_[hash & (memos_.size() - 1)];
    if (memo.hash == hash && (memo.exact || memo.wins <= to_beat)) return memo.wins;
    const int best = choose(set, cells, to_beat).wins;
    memo = {hash, best, best > to_beat};
    return best;
}

// A dead cell, which can show only one number, tells nothing now or later, so it can wait.
template <int width>
Endgame::Cells Endgame::living_cells(Set set, Cells cells, MineCounts& mines) const {
    // All cells at once, which vectorises.
    std::array<std::uint16_t, width> counts{};
    std::array<std::uint8_t, width> lowest;
    std::array<std::uint8_t, width> highest{};
    lowest.fill(mine_value);
    for (const int index : set) {
        const auto& shows = layouts_[index].shows;
#pragma GCC unroll 1
        for (int cell = 0; cell < width; ++cell) {
            const std::uint8_t shown = shows[cell];
            const std::uint8_t number = shown == mine_value ? 0 : shown;
            counts[cell] = static_cast<std::uint16_t>(counts[cell] + (shown == mine_value));
            lowest[cell] = std::min(lowest[cell], shown);
            highest[cell] = std::max(highest[cell], number);
        }
    }
    std::ranges::copy(counts, mines.begin());
    Cells living = 0;
    for (const int cell : Bits(cells)) living |= static_cast<Cells>(lowest[cell] < highest[cell]) << cell;
    return living;
}

Endgame::Choice Endgame::choose(Set set, Cells cells, int to_beat) {
    const int count = static_cast<int>(set.size());
    steps_left_ -= count + 8;
    pacer_.at(++choices_);
    MineCounts mines;
    const Cells living = size_ <= most_cells / 2 ? living_cells<most_cells / 2>(set, cells, mines)
                                                 : living_cells<most_cells>(set, cells, mines);
    if (living == 0)
        return {1, static_cast<int>(std::min_element(mines.begin(), mines.begin() + size_) - mines.begin())};

    std::array<int, most_cells> order;  // A cell's mines, then its index, so that the safest sorts first.
    auto end = order.begin();
    Cells safe = 0;
    for (const int cell : Bits(living)) {
        *end++ = mines[cell] * most_cells + cell;
        safe |= static_cast<Cells>(mines[cell] == 0) << cell;
    }
    if (safe != 0) return {wins_by_opening(set, living ^ safe, safe, to_beat), std::countr_zero(safe)};

    Choice best{0, 0};
    for (auto next = order.begin(); next != end; ++next) {
        std::iter_swap(next, std::min_element(next, end));
        const int cell = *next % most_cells;
        const int survivors = count - mines[cell];
        const int bar = std::max(best.wins, to_beat);
        if (survivors <= bar) return {std::max(best.wins, survivors), best.cell};
        const int won = wins_by_opening(set, living ^ bit(cell), bit(cell), bar);
        if (won > best.wins) best = {won, cell};
    }
    return best;
}

// Opens all of `opened`, and plays on among `cells`.
int Endgame::wins_by_opening(Set set, Cells cells, Cells opened, int to_beat) {
    const int cell = std::countr_zero(opened);
    const Cells rest = opened ^ bit(cell);
    steps_left_ -= std::ssize(set);
    std::array<int, mine_value + 1> ends{};
    for (const int index : set) ++ends[layouts_[index].shows[cell]];
    std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), sets_used_);
    const int first = sets_used_;
    for (const std::uint16_t index : set) sets_[ends[layouts_[index].shows[cell]]++] = index;
    sets_used_ = ends[mine_value - 1];

    int bound = sets_used_ - first;  // If every number not yet searched were a sure win.
    for (int number = 0, start = first; start < sets_used_ && bound > to_beat; start = ends[number++]) {
        const Set part(&sets_[start], ends[number] - start);
        if (part.size() < 2) continue;
        bound -= static_cast<int>(part.size());
        bound += rest == 0 ? wins(part, cells, to_beat - bound)
                           : wins_by_opening(part, cells, rest, to_beat - bound);
    }
    sets_used_ = first;
    return bound;
}

}  // namespace mines::bot
