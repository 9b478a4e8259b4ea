#include "solver/bot/endgame.hpp"

#include <numeric>

namespace mines::bot {

using counting::Bits;

namespace {

constexpr std::uint64_t bit(int index) { return std::uint64_t{1} << index; }

}  // namespace

std::optional<Endgame::Solution> Endgame::solve(const counting::Knowledge& knowledge, std::span<const Pointer> cells,
                                                int mines, std::int64_t steps) {
    steps_left_ = steps;
    read_region(knowledge, cells);
    layouts_.clear();
    list_layouts(0, 0, mines);
    if (steps_left_ < 0) return std::nullopt;

    const std::size_t count = layouts_.size();
    memos_.assign(std::bit_ceil(16 * count), Memo{});
    sets_.reserve(count * (size_ + 2));  // Each level of the search opens a cell.
    sets_.resize(count);
    std::iota(sets_.begin(), sets_.end(), std::uint16_t{0});
    const Choice best = choose(sets_, ~Cells{0} >> (most_cells - size_), 0);
    if (steps_left_ < 0) return std::nullopt;
    return Solution{cells[best.cell], best.wins / static_cast<double>(count)};
}

void Endgame::read_region(const counting::Knowledge& knowledge, std::span<const Pointer> cells) {
    size_ = static_cast<int>(cells.size());
    const auto around = [&](Pointer centre, counting::Ring ring) {
        Cells found = 0;
        for (const int direction : Bits(ring))
            found |= bit(static_cast<int>(std::ranges::find(cells, knowledge.beside(centre, direction)) - cells.begin()));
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
    if (cell == size_) {
        Candidate& layout = layouts_.emplace_back(Candidate{mined, Random::scramble(layouts_.size() + 1), {}});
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
    if (count == 1 || count <= to_beat || steps_left_ < 0) return count;
    std::uint64_t hash = 0;
    for (const int index : set) hash += layouts_[index].hash;
    Memo& memo = memos_[hash & (memos_.size() - 1)];
    if (memo.hash == hash && (memo.exact || memo.wins <= to_beat)) return memo.wins;
    const int best = choose(set, cells, to_beat).wins;
    memo = {hash, best, best > to_beat};
    return best;
}

Endgame::Choice Endgame::choose(Set set, Cells cells, int to_beat) {
    const int count = static_cast<int>(set.size());
    steps_left_ -= count + 8;
    // All cells at once, which vectorises.
    std::array<std::uint16_t, most_cells> mines{};
    std::array<std::uint8_t, most_cells> lowest;
    std::array<std::uint8_t, most_cells> highest{};
    lowest.fill(mine_value);
    for (const int index : set) {
        const auto& shows = layouts_[index].shows;
        for (int cell = 0; cell < most_cells; ++cell) {
            const std::uint8_t shown = shows[cell];
            const std::uint8_t number = shown == mine_value ? 0 : shown;
            mines[cell] = static_cast<std::uint16_t>(mines[cell] + (shown == mine_value));
            lowest[cell] = std::min(lowest[cell], shown);
            highest[cell] = std::max(highest[cell], number);
        }
    }

    // A dead cell, which can show only one number, tells nothing now or later, so it can wait.
    std::array<int, most_cells> living;  // Its mines, then its index, so that the safest sorts first.
    int living_count = 0;
    int safest = std::countr_zero(cells);
    for (const int cell : Bits(cells)) {
        if (mines[cell] < mines[safest]) safest = cell;
        if (lowest[cell] < highest[cell]) {
            living[living_count++] = mines[cell] * most_cells + cell;
        } else {
            cells ^= bit(cell);
        }
    }
    if (living_count == 0) return {1, safest};
    if (const int first = *std::min_element(living.begin(), living.begin() + living_count); first < most_cells)
        return {wins_by_opening(set, cells, first, to_beat), first};

    std::sort(living.begin(), living.begin() + living_count);
    Choice best{0, safest};
    for (const int entry : std::span(living).first(living_count)) {
        const int cell = entry % most_cells;
        const int survivors = count - mines[cell];
        const int bar = std::max(best.wins, to_beat);
        if (survivors <= bar) return {std::max(best.wins, survivors), best.cell};
        const int won = wins_by_opening(set, cells, cell, bar);
        if (won > best.wins) best = {won, cell};
    }
    return best;
}

int Endgame::wins_by_opening(Set set, Cells cells, int cell, int to_beat) {
    steps_left_ -= std::ssize(set);
    std::array<int, mine_value + 2> starts{};
    for (const int index : set) ++starts[layouts_[index].shows[cell] + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    const std::size_t base = sets_.size();
    sets_.resize(base + set.size());
    std::uint16_t* const sorted = &sets_[base];
    auto next = starts;
    for (const std::uint16_t index : set) sorted[next[layouts_[index].shows[cell]]++] = index;

    int bound = starts[mine_value];  // If every number not yet searched were a sure win.
    for (int number = 0; number < mine_value && bound > to_beat; ++number) {
        const int count = starts[number + 1] - starts[number];
        if (count == 0) continue;
        bound -= count;
        bound += wins({sorted + starts[number], sorted + starts[number + 1]}, cells ^ bit(cell), to_beat - bound);
    }
    sets_.resize(base);
    return bound;
}

}  // namespace mines::bot
