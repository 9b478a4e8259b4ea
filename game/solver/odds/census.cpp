#include "solver/odds/census.hpp"

#include <utility>

#include "solver/odds/survey.hpp"

namespace mines::counting {
namespace {

constexpr int spread_worth_a_spectrum = 40;

bool is_certain(Chance chance) {
    return chance.certainty == Certainty::Safe || chance.certainty == Certainty::Mine;
}

}  // namespace

Census::Census(const Position& position, Pacer pacer)
    : knowledge_(position, pacer),
      group_of_(position.tiles.size(), -1),
      noticed_(knowledge_.decided().size()) {
    const std::span<const Pointer> clues = knowledge_.clues();
    uncounted_numbers_.assign(clues.begin(), clues.end());
}

void Census::reveal(Pointer cell, int number) {
    knowledge_.reveal(cell, number);
    if (knowledge_.links(cell) != 0) uncounted_numbers_.push_back(cell);
    is_current_ = false;
}

void Census::decide(Pointer cell, Certainty certainty) {
    knowledge_.decide(cell, certainty);
    is_current_ = false;
}

void Census::settle() {
    if (!knowledge_.settle_pairs()) refuse();
}

// A survey says what is wrong, and where.
void Census::refuse() {
    Survey(knowledge_).take({});
    refuse_mine_count();
}

void Census::update(const Effort& effort) {
    if (is_current_) return;
    first_new_ = static_cast<int>(entries_.size());
    do {
        settle();
        retire_touched();
        drop_retired();
        count_new(effort);
        sharing_ = Sharing::NotYet;
        is_exact_ = sums_.uncounted == 0;
        if (noticed_ == knowledge_.decided().size()) apply_mine_count(effort);
    } while (noticed_ < knowledge_.decided().size());
    is_current_ = !effort.cancelled();
    if (is_current_) return;
    // These were not past the budget, so they get another try.
    for (int component = first_new_; component < std::ssize(entries_); ++component) {
        if (!tables_.is_counted(component)) retire(component);
    }
}

void Census::retire_touched() {
    const Pacer pacer = knowledge_.pacer();
    for (std::size_t index = uncounted_numbers_.size(); index-- > 0;) {
        const Pointer number = uncounted_numbers_[index];
        pacer.at(index);
        for (const int direction : Bits(knowledge_.links(number)))
            retire_at(knowledge_.beside(number, direction));
    }
    for (; noticed_ < knowledge_.decided().size(); ++noticed_) {
        pacer.at(noticed_);
        retire_at(knowledge_.decided()[noticed_]);
    }
}

void Census::retire_at(Pointer cell) {
    if (group_of_[cell] >= 0) retire(component_of(cell));
}

void Census::retire(int component) {
    Entry& entry = entries_[component];
    if (!std::exchange(entry.is_live, false)) return;
    tally(component, -1);
    retired_bytes_ += tables_.bytes(component);
    const std::span<const Pointer> clues = frontier_.components[component].clues.of(frontier_.clues);
    uncounted_numbers_.insert(uncounted_numbers_.end(), clues.begin(), clues.end());
    if (entry.place < 0) return;
    spectrum_.remove(tables_.layout_counts(component));
    entries_[variable_.back()].place = entry.place;
    variable_[entry.place] = variable_.back();
    variable_.pop_back();
}

// By counting the rest again, which the work that made so much waste has paid for.
void Census::drop_retired() {
    constexpr std::int64_t least_waste = 1 << 20;
    if (retired_bytes_ < std::max(sums_.bytes, least_waste)) return;
    spectrum_.forget();
    for (int component = 0; component < std::ssize(entries_); ++component) {
        knowledge_.pacer().at(component);
        retire(component);
    }
    for (const Pointer cell : frontier_.cells) group_of_[cell] = -1;
    tables_.keep_first(0);
    frontier_.keep_first(0);
    entries_.clear();
    retired_bytes_ = 0;
    first_new_ = 0;
}

void Census::count_new(const Effort& effort) {
    frontier_.add_components(uncounted_numbers_, effort);
    uncounted_numbers_.clear();
    component_of_.resize(frontier_.groups.size());
    Budget budget(effort);
    std::vector<Wide> even_weights;
    for (auto component = static_cast<int>(entries_.size()); component < std::ssize(frontier_.components);
         ++component) {
        tables_.count_next(budget);
        if (effort.progress)
            effort.report((component + 1.0) / static_cast<double>(frontier_.components.size()));
        Entry& entry = entries_.emplace_back();
        const Range groups = frontier_.components[component].groups;
        for (int group = groups.first; group < groups.end; ++group) {
            component_of_[group] = component;
            for (const Pointer cell : frontier_.groups[group].cells.of(frontier_.cells))
                group_of_[cell] = group;
        }
        tally(component, 1);
        if (!tables_.is_counted(component)) continue;

        const LayoutCounts part = tables_.layout_counts(component);
        if (part.counts.empty()) refuse();
        // These odds are final if the component's mines cannot vary. Otherwise they show what is certain.
        even_weights.assign(part.counts.size(), 1);
        tables_.weigh(component, even_weights);
        decide_certain_cells(component);
        if (part.spread() == 0) continue;
        entry.place = static_cast<int>(variable_.size());
        variable_.push_back(component);
        widest_ = std::max(widest_, part.spread());
        spectrum_.add(part);
    }
}

void Census::tally(int component, int sign) {
    sums_.cells += sign * frontier_.components[component].cells.size();
    sums_.bytes += sign * tables_.bytes(component);
    if (!tables_.is_counted(component)) {
        sums_.uncounted += sign;
        return;
    }
    const LayoutCounts part = tables_.layout_counts(component);
    sums_.fewest += sign * part.fewest;
    sums_.spread += sign * part.spread();
    if (std::ranges::none_of(part.counts, &Wide::is_zero)) sums_.gapless_spread += sign * part.spread();
}

void Census::decide_certain_cells(int component) {
    for (const Group& group : frontier_.components[component].groups.of(frontier_.groups)) {
        if (!is_certain(group.chance)) continue;
        for (const Pointer cell : group.cells.of(frontier_.cells))
            knowledge_.decide(cell, group.chance.certainty);
    }
}

// Until near the end, the others can make up for whatever any one component holds, and this proves nothing.
void Census::apply_mine_count(const Effort& effort) {
    if (!is_exact_) return;
    const int spare_room = sums_.spread + interior_cells() - spare_mines();
    if (std::min(spare_mines(), spare_room) >= widest_ &&
        sums_.gapless_spread + interior_cells() >= 2 * widest_)
        return;
    if (!share_by_balance(effort)) return;
    if (interior_cells() > 0 && is_certain(balance_.interior_chance())) {
        for (const Pointer cell : knowledge_.interior())
            knowledge_.decide(cell, balance_.interior_chance().certainty);
    }
    widest_ = 1;
    for (const int component : variable_) {
        widest_ = std::max(widest_, tables_.layout_counts(component).spread());
        weigh(component, effort);
        decide_certain_cells(component);
    }
}

std::vector<LayoutCounts> Census::variable_parts() const {
    std::vector<LayoutCounts> parts;
    parts.reserve(variable_.size());
    for (const int component : variable_) parts.push_back({0, tables_.layout_counts(component).counts});
    return parts;
}

bool Census::share_by_balance(const Effort& effort) {
    if (sharing_ == Sharing::ByBalance) return true;
    Budget budget(effort);
    const Balance::Result result = balance_.solve(variable_parts(), interior_cells(), spare_mines(), budget);
    if (result == Balance::Result::OverBudget) {
        is_exact_ = is_current_ = false;
        return false;
    }
    if (result != Balance::Result::Balanced) refuse();
    sharing_ = Sharing::ByBalance;
    ++sharings_;
    return true;
}

// False if not exact.
bool Census::share(const Effort& effort) {
    if (!is_exact_ || sharing_ != Sharing::NotYet) return is_exact_;
    if (sums_.spread < spread_worth_a_spectrum ||
        (!spectrum_.aim(interior_cells(), spare_mines()) &&
         !spectrum_.tune(variable_parts(), interior_cells(), spare_mines(), knowledge_.pacer())))
        return share_by_balance(effort);
    sharing_ = Sharing::BySpectrum;
    ++sharings_;
    return true;
}

void Census::weigh(int component, const Effort& effort) {
    Entry& entry = entries_[component];
    if (entry.place < 0 || !share(effort) || std::exchange(entry.weighed_with, sharings_) == sharings_)
        return;
    tables_.weigh(component, sharing_ == Sharing::ByBalance
                                 ? balance_.weights(entry.place)
                                 : spectrum_.weights(tables_.layout_counts(component)));
}

Chance Census::interior_chance(const Effort& effort) {
    if (!share(effort))
        return {(knowledge_.undecided_mines() + 0.5) / (knowledge_.undecided_cells() + 1),
                Certainty::Unknown};
    if (sharing_ == Sharing::ByBalance) return balance_.interior_chance();
    return {spectrum_.interior_probability(), Certainty::Uncertain};
}

Chance Census::chance(Pointer cell, const Effort& effort) {
    if (!knowledge_.is_undecided(cell))
        return {knowledge_.is_mine(cell) ? 1.0 : 0.0, knowledge_.certainties()[cell]};
    if (knowledge_.links(cell) != 0) weigh(component_of(cell), effort);
    if (knowledge_.links(cell) == 0 || !is_exact_) return interior_chance(effort);
    return frontier_.groups[group_of_[cell]].chance;
}

Odds Census::odds(const Effort& effort) {
    const Chance interior = interior_chance(effort);
    Odds odds = settled_odds(knowledge_, interior, is_exact_);
    for (int component = 0; is_exact_ && component < std::ssize(entries_); ++component) {
        if (!entries_[component].is_live) continue;
        knowledge_.pacer().now();
        weigh(component, effort);
        copy_chances(frontier_, frontier_.components[component].groups, odds);
    }
    return odds;
}

Pointer Census::first_undecided() {
    while (first_undecided_ < knowledge_.grid().cells() && !knowledge_.is_undecided(first_undecided_))
        knowledge_.pacer().at(++first_undecided_);
    return first_undecided_;
}

}  // namespace mines::counting
