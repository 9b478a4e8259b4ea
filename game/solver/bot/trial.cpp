#include "solver/bot/trial.hpp"

namespace mines::bot {
namespace {

constexpr std::int64_t steps_for_all_trials = 60'000'000;
// With more, the untouched ones pass for interior: one guess can hardly move their odds.
constexpr int most_components_to_reweigh = 24;
constexpr int interior_that_absorbs_changes = 100;

}  // namespace

void Trial::start(const Effort& effort) {
    budget_ = Budget(effort, steps_for_all_trials);
    exhausted_ = false;
    surveyed_ = static_cast<int>(frontier().components.size());
    surveyed_cells_ = knowledge_.undecided_cells();
    surveyed_mines_ = knowledge_.undecided_mines();
    group_of_.resize(knowledge_.grid().cells());
    surveyed_chances_.clear();
    component_of_.clear();
    for (int component = 0; component < surveyed_; ++component) {
        index_cells(component);
        component_of_.resize(frontier().components[component].groups.end, component);
    }
    for (const Group& group : frontier().groups) surveyed_chances_.push_back(group.chance);
    interior_chance_ = survey_.interior_chance();
    interior_cells_ = survey_.interior_cells();
}

void Trial::index_cells(int component) {
    const Range groups = frontier().components[component].groups;
    for (int group = groups.first; group < groups.end; ++group) {
        for (const Pointer cell : frontier().groups[group].cells.of(frontier().cells)) group_of_[cell] = group;
    }
}

void Trial::touch(Pointer cell) {
    if (knowledge_.links(cell) == 0) return;
    const int component = component_of_[group_of_[cell]];
    if (std::ranges::find(touched_, component) == touched_.end()) touched_.push_back(component);
}

double Trial::suppose_open(Pointer cell, int mines_among_undecided) {
    touch(cell);
    for (const int direction : Bits(knowledge_.neighbours_that_are(Certainty::Unknown, cell)))
        touch(knowledge_.beside(cell, direction));
    knowledge_.start_supposing();
    knowledge_.suppose_open(cell, mines_among_undecided);
    numbers_.push_back(cell);
    return count();
}

double Trial::suppose(std::span<const Pointer> mines, std::span<const Pointer> safe) {
    knowledge_.start_supposing();
    for (const auto& [cells, certainty] : {std::pair{mines, Certainty::Mine}, std::pair{safe, Certainty::Safe}}) {
        for (const Pointer cell : cells) {
            touch(cell);
            knowledge_.decide(cell, certainty);
        }
    }
    return count();
}

double Trial::count() {
    if (!knowledge_.settle_singles()) return 0;
    for (const int component : touched_) {
        const std::span<const Pointer> clues = frontier().components[component].clues.of(frontier().clues);
        numbers_.insert(numbers_.end(), clues.begin(), clues.end());
    }
    survey_.frontier().add_components(numbers_, budget_.effort());
    Tables& tables = survey_.tables();
    const int components = static_cast<int>(frontier().components.size());
    for (int component = surveyed_; component < components; ++component) {
        tables.count_next(budget_);
        exhausted_ |= !tables.is_counted(component);
        if (exhausted_ || tables.ways(component).counts.empty()) return 0;
        active_.push_back(component);
    }

    Wide layouts_before = survey_.balance().layouts();
    Interior unit_before = survey_.balance().unit();
    if (surveyed_ <= most_components_to_reweigh) {
        for (int component = 0; component < surveyed_; ++component) {
            if (std::ranges::find(touched_, component) == touched_.end()) active_.push_back(component);
        }
    } else {
        if (!balance(touched_, surveyed_cells_, surveyed_mines_)) return 0;
        layouts_before = balance_.layouts();
        unit_before = balance_.unit();
    }
    if (!balance(active_, knowledge_.undecided_cells(), knowledge_.undecided_mines())) return 0;
    const bool mines_are_scarce = balance_.unit().cells < interior_that_absorbs_changes;
    for (int part = 0; part < std::ssize(active_); ++part) {
        const int component = active_[part];
        const bool is_new = component >= surveyed_;
        if (is_new) index_cells(component);
        if (is_new || (mines_are_scarce && parts_[part].spread() > 0)) tables.weigh(component, balance_.weights(part));
    }
    interior_chance_ = balance_.interior_chance();
    interior_cells_ = balance_.unit().cells;
    return (balance_.layouts() * ways_ratio(unit_before, balance_.unit())).share_of(layouts_before);
}

bool Trial::balance(std::span<const int> components, int cells, int mines) {
    parts_.clear();
    for (const int component : components) {
        parts_.push_back(survey_.tables().ways(component));
        cells -= frontier().components[component].cells.size();
    }
    const Balance::Result result = balance_.solve(parts_, cells, mines, budget_);
    exhausted_ |= result == Balance::Result::OverBudget;
    return result == Balance::Result::Balanced;
}

void Trial::retract() {
    knowledge_.retract();
    survey_.tables().keep_first(surveyed_);
    survey_.frontier().keep_first(surveyed_);
    for (const int component : touched_) index_cells(component);
    for (const int component : active_) {
        if (component >= surveyed_) continue;
        const Range groups = frontier().components[component].groups;
        for (int group = groups.first; group < groups.end; ++group)
            survey_.frontier().groups[group].chance = surveyed_chances_[group];
    }
    touched_.clear();
    active_.clear();
    numbers_.clear();
    interior_chance_ = survey_.interior_chance();
    interior_cells_ = survey_.interior_cells();
}

}  // namespace mines::bot
