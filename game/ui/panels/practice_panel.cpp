#include <fmt/core.h>

#include "solver/coach/course.hpp"
#include "ui/look/widgets.hpp"
#include "ui/look/wording.hpp"
#include "ui/panels/guides.hpp"
#include "ui/stored_drills.hpp"

namespace mines::ui {
namespace {

constexpr std::size_t drills_a_sitting = 8;

std::string cost_text(const PatternCost& cost) {
    std::string text = counted(cost.drills, "slip");
    if (cost.games_lost > 0) text += fmt::format(", {} fatal", cost.games_lost);
    if (cost.time_lost.count() >= 1000) text += fmt::format(", {} s lost", cost.time_lost.count() / 1000);
    return text;
}

void draw_own_drills(Look& look, Workspace& work, const Practice& practice) {
    heading(look, "From your games");
    const std::span<const StoredDrill> due = practice.due(seconds_now());
    if (practice.queue.empty())
        return footnote(look, "Positions where you go wrong or stall will come back here as drills.");
    paragraph(look, due.empty() ? "Nothing is due. Drills come back when it is time to see them again."
                                : fmt::format("{} waiting.", counted(std::ssize(due), "drill")));
    const std::span<const StoredDrill> drills = due.empty() ? practice.queue : due;
    if (button(look, due.empty() ? "Practise anyway" : "Practise",
               due.empty() ? Emphasis::Plain : Emphasis::Primary)) {
        work.errands.practise(drills.first(std::min(drills.size(), drills_a_sitting)));
    }
}

}  // namespace

void draw_practice(Look& look, Workspace& work) {
    const auto practice = work.database.practice();
    const Practice none;
    draw_own_drills(look, work, practice ? *practice : none);
    heading(look, "The course");
    footnote(look, "A few small boards for each idea, from the simplest up.");
    for (int lesson = 0; lesson < std::ssize(course()); ++lesson) {
        const bool is_done = (work.settings.lessons_done >> static_cast<unsigned>(lesson) & 1U) != 0;
        if (list_row(look, course()[lesson].title, is_done ? "done" : "",
                     {.icon = is_done ? Shape::Check : Shape::Play})) {
            work.errands.take_lesson(lesson);
        }
    }
    draw_pattern_costs(look, work);
}

void draw_pattern_costs(Look& look, Workspace& work) {
    const auto practice = work.database.practice();
    if (!practice || practice->costs.empty()) return;
    heading(look, "What costs you most");
    for (const PatternCost& cost : practice->costs) {
        fact(look, capitalised(pattern_names[cost.pattern]), cost_text(cost));
        if (cost.attempts > 0)
            footnote(look, fmt::format("In practice, missed {} of {}.", cost.misses, cost.attempts));
    }
}

}  // namespace mines::ui
