#include "app/panels/training.hpp"

#include "history/analysis.hpp"
#include "rules/error.hpp"
#include "solver/pace/sprints.hpp"

namespace mines::app {

std::chrono::sys_seconds Training::now() const {
    return std::chrono::floor<std::chrono::seconds>(services_.clock.date_and_time());
}

void Training::update(bool is_on_show, bool is_still_reading) {
    if (is_still_reading) return;
    if (!analyser_.is_running() && std::exchange(wants_analysis_, false)) {
        analyser_.start_on_records(
            [database = database_, &workers = services_.workers](const Effort& effort) {
                try {
                    return analyse_pending(*database, workers, effort);
                } catch (const Error&) {
                    return 0;  // The window already says why nothing is being saved.
                }
            });
    }
    analyser_.take();
    if (!is_on_show) return;
    practice_ = database_->practice();
    sprints_ = database_->sprints();
    const auto latest = database_->time_sums();
    if (std::exchange(played_time_, latest) != latest && latest) reports_ = reports_on(latest->levels);
}

SprintRecord Training::sprint_record(Pattern pattern) const {
    if (!sprints_) return {pattern};
    const auto found = std::ranges::find(*sprints_, pattern, &SprintRecord::pattern);
    return found == sprints_->end() ? SprintRecord{pattern} : *found;
}

std::vector<Pattern> Training::sprints_to_run() const {
    if (!sprints_ || !played_time_) return {};
    TimeSums games;
    for (const LevelSums& level : played_time_->levels) (games += level.won) += level.others;
    return sprints_due(*sprints_, games, now());
}

PracticeView Training::practice() const {
    PracticeView view;
    if (practice_)
        view = {static_cast<int>(practice_->queue.size()), static_cast<int>(practice_->due(now()).size()),
                practice_->costs};
    std::vector<Pattern> patterns = sprints_to_run();
    const std::size_t due = patterns.size();
    for (int index = 0; index < std::ssize(pattern_names); ++index) {
        if (!std::ranges::contains(patterns, static_cast<Pattern>(index)))
            patterns.push_back(static_cast<Pattern>(index));
    }
    for (const Pattern pattern : patterns) {
        const SprintRecord record = sprint_record(pattern);
        view.sprints.push_back({pattern, record.reaction, is_mastered(record), view.sprints.size() < due});
    }
    return view;
}

ReportView Training::report() const {
    return {played_time_ != nullptr, reports_,
            analyser_.is_slow() ? std::optional(analyser_.progress()) : std::nullopt};
}

std::vector<Drill> Training::next_drills() const {
    constexpr std::size_t drills_a_sitting = 8;
    if (!practice_) return {};
    std::span<const Drill> drills = practice_->due(now());
    if (drills.empty()) drills = practice_->queue;
    drills = drills.first(std::min(drills.size(), drills_a_sitting));
    return {drills.begin(), drills.end()};
}

// Those that have lost games come before those that only cost time.
std::vector<Pattern> Training::weak_patterns() const {
    std::vector<Pattern> patterns;
    if (practice_)
        std::ranges::transform(practice_->costs, std::back_inserter(patterns), &PatternCost::pattern);
    for (const Pattern slow : sprints_to_run()) {
        if (!std::ranges::contains(patterns, slow)) patterns.push_back(slow);
    }
    return patterns;
}

}  // namespace mines::app
