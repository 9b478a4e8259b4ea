#include "solver/coach/plain_mines.hpp"

#include <utility>

#include "rules/layout.hpp"

namespace mines::coach {
namespace {

// By memchr, which is many times quicker than a loop where matches are few.
void for_each_with(const std::vector<std::uint8_t>& values, int value, const auto& visit) {
    const std::uint8_t* const end = values.data() + values.size();
    for (const std::uint8_t* next = values.data(); next != end; ++next) {
        next = static_cast<const std::uint8_t*>(std::memchr(next, value, end - next));
        if (next == nullptr) return;
        visit(static_cast<Pointer>(next - values.data()));
    }
}

// Chooses "full" numbers, whose hidden neighbours are all mines, until they cover all such mines.
class Covering {
public:
    Covering(const Position& position, const Effort& effort)
        : position_(position),
          check_(effort),
          uncovered_(position.tiles.size()),
          covers_(position.tiles.size()) {
        std::ranges::transform(position.tiles, uncovered_.begin(),
                               [](std::uint8_t tile) { return tile >= Position::hidden; });
        const Layout hidden(position.grid, uncovered_);
        check_.leave_if_cancelled(position_.tiles.size());
        std::ranges::transform(position.tiles, hidden.values(), uncovered_.begin(),
                               [](std::uint8_t tile, std::uint8_t around) -> std::uint8_t {
                                   if (tile >= subtracted_mine) return 0;
                                   return tile == around ? tile : not_full;
                               });
        for_each_with(uncovered_, not_full, [&](Pointer number) {
            rest_.push_back(number);
            uncovered_[number] = 0;
        });
    }

    PlainMines without(Pointer in_question) && {
        for (int mines = 8; mines > 0; --mines)
            for_each_with(uncovered_, mines, [&](Pointer number) { choose(number); });
        // Later choices can have made earlier ones spare.
        for (const Pointer number : chosen_) drop_if_spare(number);
        hand_back(in_question);

        PlainMines plain{.rest = std::move(rest_)};
        std::ranges::sort(plain.rest);
        for_each_with(uncovered_, kept, [&](Pointer number) { plain.clues.push_back(number); });
        check_.leave_if_cancelled(position_.tiles.size());
        plain.mines.resize(covered_ + 1);  // With room to write past the last, which saves a branch.
        std::size_t found = 0;
        for (Pointer cell = 0; cell < std::ssize(covers_); ++cell) {
            plain.mines[found] = cell;
            found += covers_[cell] > 0;
        }
        plain.mines.resize(found);
        return plain;
    }

private:
    // Marks in uncovered_, above any count.
    static constexpr std::uint8_t not_full = 100;
    static constexpr std::uint8_t kept = 101;

    void choose(Pointer number) {
        check_.leave_if_cancelled();
        const Neighbours mines = hidden_around(position_, number);
        for (const Pointer mine : mines) {
            if (covers_[mine]++ > 0) continue;
            ++covered_;
            position_.grid.for_each_neighbour(mine, [uncovered = uncovered_.data()](Pointer beside) {
                uncovered[beside] = static_cast<std::uint8_t>(std::max(uncovered[beside] - 1, 0));
            });
        }
        chosen_.push_back(number);
    }

    void drop_if_spare(Pointer number) {
        check_.leave_if_cancelled();
        bool is_needed = false;
        position_.grid.for_each_neighbour(number, [&](Pointer cell) { is_needed |= covers_[cell] == 1; });
        if (is_needed) {
            uncovered_[number] = kept;
        } else {
            for (const Pointer mine : hidden_around(position_, number)) --covers_[mine];
        }
    }

    // Mines that other numbers touch are left to real reasoning, with all that is chained to them.
    void hand_back(Pointer in_question) {
        const auto release = [&](Pointer cell) {
            if (std::exchange(covers_[cell], 0) == 0) return;
            for (const Pointer number : position_.grid.neighbours(cell)) {
                if (std::exchange(uncovered_[number], 0) == kept) rest_.push_back(number);
            }
        };
        release(in_question);
        for (std::size_t next = 0; next < rest_.size();) {
            check_.leave_if_cancelled();
            std::ranges::for_each(hidden_around(position_, rest_[next++]), release);
        }
    }

    const Position& position_;
    CancelCheck check_;
    std::vector<std::uint8_t> uncovered_;  // For a full number, its mines that no chosen one touches.
    std::vector<std::uint8_t> covers_;     // For a mine, the chosen numbers that touch it.
    std::size_t covered_ = 0;
    Clues chosen_;
    Clues rest_;
};

}  // namespace

PlainMines plain_mines_of(const Position& position, Pointer in_question, const Effort& effort) {
    return Covering(position, effort).without(in_question);
}

}  // namespace mines::coach
