#pragma once

#include "solver/odds/survey.hpp"

namespace mines::bot {

using namespace counting;

// The odds as they would be if a guess turned out a given way. Only the components that it touches are counted
// again. Between a supposition and retract(), the knowledge and every query here show the supposed position.
class Trial {
public:
    Trial(Knowledge& knowledge, Survey& survey) : knowledge_(knowledge), survey_(survey) {}

    // After each exact survey.
    void start(const Effort& effort);

    // Each returns the chance of what it supposes. The odds are of use only if that is above 0.
    double suppose_open(Pointer cell, int mines_among_undecided);
    double suppose(std::span<const Pointer> mines, std::span<const Pointer> safe);
    void retract();
    // Whether a supposition has been too costly, and so given a chance of 0.
    bool is_exhausted() const { return exhausted_; }

    const Knowledge& knowledge() const { return knowledge_; }
    const Frontier& frontier() const { return survey_.frontier(); }
    // Of any cell; an open one is Safe.
    Chance chance(Pointer cell) const {
        if (!knowledge_.is_undecided(cell))
            return knowledge_.is_mine(cell) ? Chance{1, Certainty::Mine} : Chance{0, Certainty::Safe};
        return knowledge_.links(cell) == 0 ? interior_chance_ : frontier().groups[group_of_[cell]].chance;
    }
    Chance interior_chance() const { return interior_chance_; }
    int interior_cells() const { return interior_cells_; }

    // While supposing: the groups whose odds were worked out.
    template <class Visit>
    void for_each_group(Visit&& visit) const {
        for (const int component : active_) {
            for (const Group& group : frontier().components[component].groups.of(frontier().groups)) visit(group);
        }
    }

private:
    void touch(Pointer cell);
    double count();
    bool balance(std::span<const int> components, int cells, int mines);
    void index_cells(int component);

    Knowledge& knowledge_;
    Survey& survey_;
    Budget budget_{{}};
    bool exhausted_ = false;
    int surveyed_ = 0;  // Components.
    int surveyed_cells_ = 0;
    int surveyed_mines_ = 0;
    std::vector<Chance> surveyed_chances_;  // By group.
    std::vector<int> component_of_;         // By group.
    std::vector<int> group_of_;             // By pointer, for cells with links.

    std::vector<int> touched_;
    std::vector<int> active_;
    std::vector<Pointer> numbers_;
    std::vector<Ways> parts_;
    Balance balance_;
    Chance interior_chance_;
    int interior_cells_ = 0;
};

}  // namespace mines::bot
