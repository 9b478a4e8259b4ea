#include "solver/pace/time_budget.hpp"

#include "solver/pace/steps.hpp"

namespace mines {
namespace pace {
namespace {

constexpr Millis longest_chore{300};  // Even a slow hand clicks in this; any more is thought.

Millis start_of(std::span<const Step> steps, std::size_t index) {
    return index == 0 ? Millis{} : steps[index - 1].end;
}

Millis wait_in(std::span<const Step> steps, std::size_t index) {
    return steps[index].end - start_of(steps, index) - steps[index].travel;
}

// What one such click takes this player in this game: the median wait before it.
Millis usual_time(std::span<const Step> steps, TimePart chore) {
    std::vector<Millis> waits;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        if (steps[index].chore == chore) waits.push_back(wait_in(steps, index));
    }
    if (waits.empty()) return {};
    const auto median = waits.begin() + std::ssize(waits) / 2;
    std::ranges::nth_element(waits, median);
    return std::min(*median, longest_chore);
}

// Backwards, since thinking belongs to the next click that gets somewhere.
void share_out(std::span<const Step> steps, TimeBudget& budget) {
    ByPart<Millis> usual;
    for (const TimePart chore : {TimePart::Flagging, TimePart::WastedClicks})
        usual[chore] = usual_time(steps, chore);

    Step served{.thought = TimePart::Guessing};  // A game that was given up ends in vain thought.
    budget.moments.reserve(3 * steps.size());
    for (std::size_t index = steps.size(); index-- > 0;) {
        const Step& step = steps[index];
        Millis end = step.end;
        const auto spend = [&](TimePart part, Pointer cell, Millis length) {
            if (length == Millis{}) return;
            end -= length;
            budget.moments.push_back({step.event, cell, end, length, part});
            budget.sums.ms[part] += length.count();
        };
        if (step.thought) served = step;
        if (step.chore) spend(*step.chore, step.cell, std::min(wait_in(steps, index), usual[*step.chore]));
        spend(TimePart::Travel, step.cell, step.travel);
        spend(*served.thought, served.cell, end - start_of(steps, index));

        if (step.thought) ++budget.sums.clicks[*step.thought];
        if (step.chore) ++budget.sums.clicks[*step.chore];
        budget.sums.clicks[TimePart::Travel] += step.travel > Millis{};
    }
    std::ranges::reverse(budget.moments);
}

}  // namespace
}  // namespace pace

bool TimeBudget::is_misclick(int event) const {
    return std::ranges::binary_search(misclicks, event, {}, &Misclick::event);
}

TimeBudget time_budget(const Recording& recording, const Effort& effort) {
    TimeBudget budget;
    pace::share_out(pace::steps_of(recording, budget, effort), budget);
    return budget;
}

std::vector<Millis> time_by_cell(const TimeBudget& budget, Grid grid, std::optional<TimePart> part) {
    std::vector<Millis> times(grid.cells());
    for (const TimeSpent& moment : budget.moments) {
        if (moment.cell != no_cell && (!part || moment.part == *part)) times[moment.cell] += moment.length;
    }
    return times;
}

std::vector<TimeSpent> longest_moments(const TimeBudget& budget, TimePart part, std::size_t most) {
    std::vector<TimeSpent> moments;
    std::ranges::copy_if(budget.moments, std::back_inserter(moments),
                         [&](const TimeSpent& moment) { return moment.part == part; });
    std::ranges::stable_sort(moments, std::greater{}, &TimeSpent::length);
    moments.resize(std::min(moments.size(), most));
    return moments;
}

}  // namespace mines
