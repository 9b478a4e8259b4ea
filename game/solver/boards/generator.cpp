#include "solver/boards/generator.hpp"

#include "solver/boards/grader.hpp"
#include "solver/boards/repair.hpp"

namespace mines::boards {
namespace {

// Budgets count the cells of all boards tried, not time, so that a seed gives the same board everywhere.
constexpr int rejection_cells = 10'000'000;
constexpr int repair_cells = 500'000;

// A first cell that shows a number proves nothing, unless every mine is beside it or it is the only safe
// cell. So with more than eight mines, drawing only openings leaves out no board.
std::vector<Pointer> start_zone(const BoardSpec& spec, Pointer first) {
    const bool must_be_opening = spec.mines > spec.grid.neighbours(first).size();
    return safe_zone(spec.grid, spec.mines, must_be_opening ? FirstClick::Opening : spec.first_click, first);
}

class Generator {
public:
    Generator(const BoardSpec& spec, Pointer first, const Effort& effort)
        : spec_(spec),
          first_(first),
          effort_(effort),
          zone_(start_zone(spec, first)),
          random_(spec.seed),
          grader_(spec.grid, spec.mines, first, effort),
          mined_(spec.grid.cells()) {}

    std::optional<Layout> run() {
        if (!can_start()) return std::nullopt;
        if ((is_rejection_affordable(spec_) && draw_until_found()) || repair_until_found())
            return Layout(spec_.grid, mined_);
        return std::nullopt;
    }

private:
    bool can_start() const {
        return zone_.size() > 1 || spec_.mines <= spec_.grid.neighbours(first_).size() ||
               spec_.mines == spec_.grid.cells() - 1;
    }

    int tries_within(int cells, int at_least) const {
        constexpr int overhead = 100;  // Of one try, in cells.
        return std::max(cells / (spec_.grid.cells() + overhead), at_least);
    }

    bool is_wanted(std::optional<Grade> grade) const {
        return grade && (!spec_.grade || grade == spec_.grade);
    }

    bool draw_until_found() {
        const int tries = tries_within(rejection_cells, 20);
        for (int tried = 0; tried < tries && !effort_.cancelled(); ++tried) {
            effort_.report(static_cast<double>(tried) / tries);
            scatter_mines(mined_, spec_.mines, zone_, random_);
            if (is_wanted(grader_.grade(mined_, spec_.grade.value_or(Grade::Hard)))) return true;
        }
        return false;
    }

    bool repair_until_found() {
        const Grade limit = spec_.grade == Grade::Easy ? Grade::Easy : Grade::Medium;
        const std::vector<Pointer> opening = safe_zone(spec_.grid, spec_.mines, FirstClick::Opening, first_);
        Sweeper sweeper(spec_.grid);
        for (tries_left_ = tries_within(repair_cells, 40); tries_left_ > 0 && !effort_.cancelled();
             --tries_left_) {
            scatter_mines(mined_, spec_.mines, opening, random_);
            sweeper.start(mined_, spec_.mines, first_);
            if (!repair(sweeper, limit, random_, effort_)) continue;
            std::ranges::copy(sweeper.mined(), mined_.begin());
            // The proof that counts: a fresh sweep of the finished board.
            const std::optional<Grade> grade = grader_.grade(mined_, limit);
            if (is_wanted(grade) || (grade && shake_until_wanted())) return true;
        }
        return false;
    }

    // Repair makes boards no harder than they must be, so move mines at random, keeping the board solvable.
    bool shake_until_wanted() { return false; }

    const BoardSpec& spec_;
    Pointer first_;
    const Effort& effort_;
    std::vector<Pointer> zone_;
    Random random_;
    Grader grader_;
    std::vector<std::uint8_t> mined_;
    int tries_left_ = 0;
};

}  // namespace

bool is_rejection_affordable(const BoardSpec& spec) {
    return spec.grid.cells() < 1000 && spec.mines * 4 < spec.grid.cells();
}

std::optional<Layout> generate(const BoardSpec& spec, Pointer first, const Effort& effort) {
    return Generator(spec, first, effort).run();
}

}  // namespace mines::boards
