#pragma once

#include "solver/odds/survey.hpp"

namespace mines::bot {

using namespace counting;

// The odds as they would be if guesses turned out a given way. Only the components that they touch are
// counted again. Suppositions nest, and the knowledge and every query here show the latest one until it is
// retracted.
class Trial {
public:
    Trial(Knowledge& knowledge, Survey& survey) : knowledge_(knowledge), survey_(survey) {}

    // After each exact survey.
    void start(const Effort& effort);

    // Each returns the chance of what it supposes. If that is 0, nothing but retract() may follow.
    double suppose_open(Pointer cell, int mines_among_undecided);
    double suppose(std::span<const Pointer> mines, std::span<const Pointer> safe);
    void retract();
    // Whether a supposition was cancelled or too costly, and so given a chance of 0.
    bool is_exhausted() const { return exhausted_; }

    const Knowledge& knowledge() const { return knowledge_; }
    const Frontier& frontier() const { return survey_.frontier(); }
    // Of any cell; an open one is Safe.
    Chance chance(Pointer cell) const {
        if (!knowledge_.is_undecided(cell))
            return knowledge_.is_mine(cell) ? Chance{1, Certainty::Mine} : Chance{0, Certainty::Safe};
        return knowledge_.links(cell) == 0 ? interior_chance() : frontier().groups[group_of_[cell]].chance;
    }
    Chance interior_chance() const { return steps_.back().interior_chance; }
    int interior_cells() const { return steps_.back().unit.cells; }

    // The groups in view. On a board with many components, those far from the guesses pass for interior.
    template <class Visit>
    void for_each_group(Visit&& visit) const {
        for (const int component : steps_.back().view.of(views_)) {
            for (const Group& group : frontier().components[component].groups.of(frontier().groups))
                visit(group);
        }
    }

private:
    // The survey, or a supposition.
    struct Step {
        int cells = 0;  // Undecided.
        int mines = 0;
        Wide layouts;  // As a multiple of the ways to fill `unit`.
        Interior unit;
        Chance interior_chance;
        Range view;     // The components that make up the position.
        Range touched;  // Those of the step before that it replaces.
        int older_components = 0;
        std::size_t older_chances = 0;
    };

    void begin_step();
    void touch(Pointer cell);
    double finish_step();
    bool count_touched();
    bool balance(Step& step);
    void weigh(const Step& step);
    void index_cells(int component);

    Knowledge& knowledge_;
    Survey& survey_;
    Budget budget_{{}};
    bool exhausted_ = false;
    std::vector<int> group_of_;      // By pointer, for cells with links.
    std::vector<int> component_of_;  // By group.

    std::vector<Step> steps_;
    std::vector<int> views_;
    std::vector<int> touched_;
    std::vector<std::pair<int, Chance>> replaced_chances_;  // By group.

    std::vector<Pointer> numbers_;
    std::vector<LayoutCounts> parts_;
    Balance balance_;
};

}  // namespace mines::bot
