#include "solver/boards/generator.hpp"

#include "solver/boards/cost_model.hpp"
#include "solver/boards/grader.hpp"
#include "solver/boards/repair.hpp"
#include "solver/boards/shuffle.hpp"

namespace mines::boards {
namespace {

constexpr int search_cells = 10'000'000;

// So many random draws miss a given layout less than once in 10^17 times.
double draws_to_see_every_layout(int cells, int mines) {
    constexpr double draws_a_layout = 40;
    double draws = draws_a_layout;
    for (int mine = 0; mine < std::min(mines, cells - mines) && draws < search_cells; ++mine)
        draws = draws * (cells - mine) / (mine + 1);
    return draws;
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
        const bool found = is_rejection_affordable(spec_)
                               ? draw_until_found() || (!drew_every_layout_ && repair_until_found())
                               : repair_until_found() || draw_until_found();
        if (!found) return std::nullopt;
        effort_.report(1);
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
        int tries = std::max(tries_within(search_cells, spec_.grid), 20);
        const double enough =
            draws_to_see_every_layout(spec_.grid.cells() - static_cast<int>(zone.size()), spec_.mines);
        drew_every_layout_ = enough <= tries;
        if (drew_every_layout_) tries = static_cast<int>(enough);
        for (int tried = 0; tried < tries && !effort_.cancelled(); ++tried) {
            effort_.report(static_cast<double>(tried) / tries);
            scatter_mines(mined_, spec_.mines, zone, random_);
            if (is_wanted(grade())) return true;
        }
        return false;
    }

    bool repair_until_found() {
        constexpr int tries_a_repair = 5;
        constexpr int shuffles_a_board = 50;
        const Grade limit = spec_.grade == Grade::Easy ? Grade::Easy : Grade::Medium;
        // Repair adds what is missing. From solid mines it could only ever grow the opening in whole walls.
        const int scattered =
            std::min(spec_.mines, (spec_.grid.cells() - static_cast<int>(opening_.size())) * 2 / 3);
        Sweeper sweeper(spec_.grid, Pacer(effort_));
        // With only a few mines, or a few safe cells, the possibilities soon run out. Small boards can afford
        // more.
        const int variety = std::min({spec_.mines, spec_.grid.cells() - spec_.mines, 100});
        int tries_left = std::max(50 * variety, tries_within(search_cells, spec_.grid));
        for (; tries_left > 0 && !effort_.cancelled(); tries_left -= tries_a_repair) {
            scatter_mines(mined_, scattered, opening_, random_);
            sweeper.start(mined_, spec_.mines, first_);
            if (!repair(sweeper, limit, random_, effort_)) continue;
            std::ranges::copy(sweeper.mined(), mined_.begin());
            if (is_wanted(grade())) return true;
            // Repair makes a board no harder than it must be.
            for (int shuffles = 0; shuffles < shuffles_a_board && !effort_.cancelled();
                 ++shuffles, --tries_left) {
                effort_.report(static_cast<double>(shuffles) / shuffles_a_board);
                shuffle_a_patch(mined_, spec_.grid, spec_.mines, opening_, random_);
                if (is_wanted(grade())) return true;
                std::ranges::copy(sweeper.mined(), mined_.begin());
            }
        }
        return false;
    }

    const BoardSpec& spec_;
    Pointer first_;
    const Effort& effort_;
    std::vector<Pointer> opening_;
    Random random_;
    Grader grader_;
    std::vector<std::uint8_t> mined_;
    bool drew_every_layout_ = false;
};

}  // namespace

std::optional<Layout> generate(const BoardSpec& spec, Pointer first, const Effort& effort) {
    return Generator(spec, first, effort).run();
}

}  // namespace mines::boards
