#include "solver/bot/trial.hpp"

namespace mines::bot {
namespace {

constexpr std::int64_t steps_for_all_trials = 60'000'000;
constexpr int most_components_in_view = 24;
// With more interior cells, a guess can hardly move the odds of components that it does not touch.
constexpr int interior_that_absorbs_changes = 100;

bool holds(std::span<const int> components, int component) {
    return std::ranges::contains(components, component);
}

}  // namespace

void Trial::start(const Effort& effort) {
    budget_ = Budget(effort, steps_for_all_trials);
    exhausted_ = false;
    group_of_.resize(knowledge_.grid().cells());
    const int components = static_cast<int>(frontier().components.size());
    views_.clear();
    for (int component = 0; component < components; ++component) {
        index_cells(component);
        if (components <= most_components_in_view) views_.push_back(component);
    }
    steps_.assign(1, {knowledge_.undecided_cells(),
                      knowledge_.undecided_mines(),
                      survey_.balance().layouts(),
                      survey_.balance().unit(),
                      survey_.interior_chance(),
                      {0, static_cast<int>(views_.size())}});
}

void Trial::index_cells(int component) {
    component_of_.resize(frontier().groups.size());
    const Range groups = frontier().components[component].groups;
    for (int group = groups.first; group < groups.end; ++group) {
        component_of_[group] = component;
        for (const Pointer cell : frontier().groups[group].cells.of(frontier().cells))
            group_of_[cell] = group;
    }
}

double Trial::suppose_open(Pointer cell, int mines_among_undecided) {
    begin_step();
    if (knowledge_.is_undecided(cell)) touch(cell);
    for (const int direction : Bits(knowledge_.neighbours_that_are(Certainty::Unknown, cell)))
        touch(knowledge_.beside(cell, direction));
    knowledge_.suppose_open(cell, mines_among_undecided);
    numbers_.push_back(cell);
    return finish_step();
}

double Trial::suppose(std::span<const Pointer> mines, std::span<const Pointer> safe) {
    begin_step();
    knowledge_.start_supposing();
    for (const auto& [cells, certainty] :
         {std::pair{mines, Certainty::Mine}, std::pair{safe, Certainty::Safe}}) {
        for (const Pointer cell : cells) {
            touch(cell);
            knowledge_.decide(cell, certainty);
        }
    }
    return finish_step();
}

void Trial::begin_step() {
    steps_.push_back({.view = empty_range_after(views_),
                      .touched = empty_range_after(touched_),
                      .older_components = static_cast<int>(frontier().components.size()),
                      .older_chances = replaced_chances_.size()});
    numbers_.clear();
}

void Trial::touch(Pointer cell) {
    if (knowledge_.links(cell) == 0) return;
    const int component = component_of_[group_of_[cell]];
    if (holds(steps_.back().touched.of(touched_), component)) return;
    touched_.push_back(component);
    ++steps_.back().touched.end;
}

double Trial::finish_step() {
    if (!knowledge_.settle_singles() || !count_touched()) return 0;
    Step& step = steps_.back();
    Step before = steps_[steps_.size() - 2];
    const std::span<const int> touched = step.touched.of(touched_);
    for (int index = before.view.first; index < before.view.end; ++index) {
        if (const int component = views_[index]; !holds(touched, component)) views_.push_back(component);
    }
    const int untouched_end = static_cast<int>(views_.size());
    if (untouched_end - step.view.first + step.touched.size() != before.view.size() ||
        before.view.size() == 0) {
        // The view has grown, so the position before must be measured again in the same terms.
        views_.insert(views_.end(), touched.begin(), touched.end());
        before.view = {step.view.first, static_cast<int>(views_.size())};
        if (!balance(before)) return 0;
        views_.resize(untouched_end);
    }
    for (int component = step.older_components; component < std::ssize(frontier().components); ++component)
        views_.push_back(component);
    step.view.end = static_cast<int>(views_.size());
    step.cells = knowledge_.undecided_cells();
    step.mines = knowledge_.undecided_mines();
    if (!balance(step)) return 0;
    weigh(step);
    return (step.layouts * ways_ratio(before.unit, step.unit)).share_of(before.layouts);
}

// Makes new components of what is left of the touched ones. False if one has no layouts.
bool Trial::count_touched() {
    for (const int component : steps_.back().touched.of(touched_)) {
        const std::span<const Pointer> clues = frontier().components[component].clues.of(frontier().clues);
        numbers_.insert(numbers_.end(), clues.begin(), clues.end());
    }
    survey_.frontier().add_components(numbers_, budget_.effort());
    Tables& tables = survey_.tables();
    for (int component = steps_.back().older_components; component < std::ssize(frontier().components);
         ++component) {
        tables.count_next(budget_);
        exhausted_ |= !tables.is_counted(component);
        if (exhausted_ || tables.layout_counts(component).counts.empty()) return false;
    }
    return true;
}

bool Trial::balance(Step& step) {
    parts_.clear();
    int interior = step.cells;
    for (const int component : step.view.of(views_)) {
        parts_.push_back(survey_.tables().layout_counts(component));
        interior -= frontier().components[component].cells.size();
    }
    const Balance::Result result = balance_.solve(parts_, interior, step.mines, budget_);
    exhausted_ |= result == Balance::Result::OverBudget;
    step.layouts = balance_.layouts();
    step.unit = balance_.unit();
    step.interior_chance = balance_.interior_chance();
    return result == Balance::Result::Balanced;
}

void Trial::weigh(const Step& step) {
    for (int part = 0; part < step.view.size(); ++part) {
        const int component = views_[step.view.first + part];
        if (component >= step.older_components) {
            index_cells(component);
        } else {
            if (parts_[part].spread() == 0 || step.unit.cells >= interior_that_absorbs_changes) continue;
            const Range groups = frontier().components[component].groups;
            for (int group = groups.first; group < groups.end; ++group)
                replaced_chances_.emplace_back(group, frontier().groups[group].chance);
        }
        survey_.tables().weigh(component, balance_.weights(part));
    }
}

void Trial::retract() {
    const Step& step = steps_.back();
    knowledge_.retract();
    survey_.tables().keep_first(step.older_components);
    survey_.frontier().keep_first(step.older_components);
    for (const int component : step.touched.of(touched_)) index_cells(component);
    for (const auto& [group, chance] : std::span(replaced_chances_).subspan(step.older_chances))
        survey_.frontier().groups[group].chance = chance;
    replaced_chances_.resize(step.older_chances);
    touched_.resize(step.touched.first);
    views_.resize(step.view.first);
    steps_.pop_back();
}

}  // namespace mines::bot
