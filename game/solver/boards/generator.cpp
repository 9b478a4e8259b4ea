#include "solver/boards/generator.hpp"

#include <numbers>

#include "solver/boards/grader.hpp"
#include "solver/boards/repair.hpp"

namespace mines::boards {
namespace {

// Budgets count the cells of all boards tried, not time, so that a seed gives the same board everywhere.
constexpr int affordable_cells = 100'000;
constexpr int rejection_cells = 10'000'000;
constexpr int repair_cells = 2'000'000;

int tries_within(int cells, Grid grid) {
    constexpr int overhead = 100;  // Of one try, in cells.
    return cells / (grid.cells() + overhead);
}

// Roughly how many places on a random board stop a player; e to the minus this is the share of boards with
// none. Fitted to samples, and used only to choose the method.
double expected_snags(const BoardSpec& spec) {
    const auto [narrow, wide] = std::minmax(spec.grid.width, spec.grid.height);
    const double density = static_cast<double>(spec.mines) / spec.grid.cells();
    const double squared = density * density;
    const double inside = spec.grid.cells() * squared * squared * squared;
    const double at_edges = 100.0 * (narrow + wide) * squared * squared * density;
    const double across_corridor = 40.0 * (wide - narrow) * squared / (narrow * narrow);
    return (inside + at_edges + across_corridor) * (spec.grade == Grade::Easy ? 2.9 : 1);
}

// A first cell that shows a number proves nothing, unless every mine is beside it or no other cell is safe.
bool needs_opening(const BoardSpec& spec, Pointer first) {
    return spec.mines > spec.grid.neighbours(first).size() && spec.mines < spec.grid.cells() - 1;
}

class Generator {
public:
    Generator(const BoardSpec& spec, Pointer first, const Effort& effort)
        : spec_(spec),
          first_(first),
          effort_(effort),
          opening_(safe_zone(spec.grid, spec.mines, FirstClick::Opening, first)),
          random_(spec.seed),
          grader_(spec.grid, spec.mines, first, effort),
          mined_(spec.grid.cells()) {}

    std::optional<Layout> run() {
        if (needs_opening(spec_, first_) && opening_.size() == 1) return std::nullopt;
        const bool found = is_rejection_affordable(spec_) ? draw_until_found() || repair_until_found()
                                                          : repair_until_found() || draw_until_found();
        if (!found) return std::nullopt;
        return Layout(spec_.grid, mined_);
    }

private:
    std::optional<Grade> grade() { return grader_.grade(mined_, spec_.grade.value_or(Grade::Hard)); }
    bool is_wanted(std::optional<Grade> found) const {
        return found && (!spec_.grade || found == spec_.grade);
    }

    bool draw_until_found() {
        const std::vector<Pointer> zone = needs_opening(spec_, first_)
                                              ? opening_
                                              : safe_zone(spec_.grid, spec_.mines, spec_.first_click, first_);
        const int tries = std::max(tries_within(rejection_cells, spec_.grid), 20);
        for (int tried = 0; tried < tries && !effort_.cancelled(); ++tried) {
            effort_.report(static_cast<double>(tried) / tries);
            scatter_mines(mined_, spec_.mines, zone, random_);
            if (is_wanted(grade())) return true;
        }
        return false;
    }

    bool repair_until_found() {
        constexpr int stirs_a_board = 50;
        Sweeper sweeper(spec_.grid);
        int tries_left = std::max(tries_within(repair_cells, spec_.grid), 4 * stirs_a_board);
        while (tries_left-- > 0 && !effort_.cancelled()) {
            scatter_mines(mined_, spec_.mines, opening_, random_);
            sweeper.start(mined_, spec_.mines, first_);
            if (!repair(sweeper, spec_.grade == Grade::Easy ? Grade::Easy : Grade::Medium, random_, effort_))
                continue;
            std::ranges::copy(sweeper.mined(), mined_.begin());
            if (is_wanted(grade())) return true;
            // Repair makes a board no harder than it must be.
            for (int stirs = 0; stirs < stirs_a_board && !effort_.cancelled(); ++stirs, --tries_left) {
                effort_.report(static_cast<double>(stirs) / stirs_a_board);
                stir_a_patch();
                if (is_wanted(grade())) return true;
                std::ranges::copy(sweeper.mined(), mined_.begin());
            }
        }
        return false;
    }

    // Shuffles a few cells, bringing in mines from elsewhere if they hold too few to pose a problem.
    void stir_a_patch() {
        constexpr int enough_mines = 4;
        const std::vector<Pointer> patch = random_patch();
        const auto has_mine = [&](Pointer cell) { return mined_[cell] != 0; };
        const int size = static_cast<int>(patch.size());
        int mines = static_cast<int>(std::ranges::count_if(patch, has_mine));
        for (const Pointer cell : patch) mined_[cell] = 0;
        for (; mines < std::min({enough_mines, spec_.mines, size}); ++mines) {
            const auto from = std::find(mined_.begin() + random_.below(spec_.grid.cells()), mined_.end(), 1);
            *(from != mined_.end() ? from : std::ranges::find(mined_, 1)) = 0;
        }
        std::vector<std::uint8_t> shuffled(size);
        scatter_mines(shuffled, mines, {}, random_);
        for (int i = 0; i < size; ++i) mined_[patch[i]] = shuffled[i];
    }

    // Mostly at an edge or in a corner, where numbers have fewer ways round a knot of mines.
    std::vector<Pointer> random_patch() {
        constexpr int side = 4;
        const auto start_along = [&](int length) {
            const int last = std::max(length - side, 0);
            return random_.below(4) == 0 ? random_.below(last + 1) : last * random_.below(2);
        };
        const Grid grid = spec_.grid;
        const int left = start_along(grid.width);
        const int top = start_along(grid.height);
        std::vector<Pointer> patch;
        for (int y = top; y < std::min(top + side, grid.height); ++y) {
            for (int x = left; x < std::min(left + side, grid.width); ++x) {
                if (std::ranges::count(opening_, grid.at(x, y)) == 0) patch.push_back(grid.at(x, y));
            }
        }
        return patch;
    }

    const BoardSpec& spec_;
    Pointer first_;
    const Effort& effort_;
    std::vector<Pointer> opening_;
    Random random_;
    Grader grader_;
    std::vector<std::uint8_t> mined_;
};

}  // namespace

bool is_rejection_affordable(const BoardSpec& spec) {
    constexpr int tiny = 36;  // Cells. Such boards have few layouts, and the estimate does not suit them.
    // A logarithm by counting bits, as libm may round differently from one machine to the next.
    const auto tries = static_cast<unsigned>(std::max(tries_within(affordable_cells, spec.grid), 2));
    const double log_of_tries = std::numbers::ln2 * static_cast<double>(std::bit_width(tries));
    return spec.grid.cells() <= tiny || expected_snags(spec) <= log_of_tries;
}

std::optional<Layout> generate(const BoardSpec& spec, Pointer first, const Effort& effort) {
    return Generator(spec, first, effort).run();
}

}  // namespace mines::boards
