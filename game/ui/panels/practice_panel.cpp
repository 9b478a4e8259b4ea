#include "text/figures.hpp"
#include "text/lessons.hpp"
#include "text/proofs.hpp"
#include "ui/panels/guides.hpp"

namespace mines::ui {
namespace {

std::string cost_text(const PatternCost& cost) {
    const auto seconds = cost.time_lost.count() / 1000;
    return text::dotted({tr_plural("{0} mistake", "{0} mistakes", cost.drills),
                         // TRANSLATORS: How many of the mistakes lost the game.
                         cost.games_lost > 0 ? tr("{0} fatal", cost.games_lost) : "",
                         // TRANSLATORS: Seconds.
                         seconds > 0 ? tr("{0} s lost", seconds) : ""});
}

Request draw_own_drills(Look& look, const app::PracticeView& practice) {
    heading(look, tr("From your games"));
    if (practice.drills == 0) {
        footnote(look, tr("Positions where you go wrong or stall will come back here as drills."));
        return std::nullopt;
    }
    const bool is_due = practice.drills_due > 0;
    paragraph(look, is_due ? tr_plural("{0} drill waiting.", "{0} drills waiting.", practice.drills_due)
                           : tr("Nothing is due. Drills come back when it is time to see them again."));
    const bool pressed =
        is_due ? button(look, tr("Practise"), Emphasis::Primary) : button(look, tr("Practise anyway"));
    return pressed ? Request(Command::Practise) : std::nullopt;
}

Request draw_sprints(Look& look, std::span<const app::SprintEntry> sprints) {
    heading(look, tr("Sprints"));
    footnote(look, tr("One pattern, a dozen boards, against the clock."));
    Request request;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (const app::SprintEntry& sprint : sprints) {
        const std::string note =
            text::dotted({sprint.reaction > Millis{} ? text::time_text(sprint.reaction, 2) : "",
                          // TRANSLATORS: It is time to practise this again.
                          sprint.is_due ? tr("due") : ""});
        ImGui::PushID("sprint");
        if (list_row(look, text::title_of(sprint.pattern), note,
                     {.icon = sprint.is_mastered ? Shape::Check : Shape::Clock}))
            request = app::StartSprint{sprint.pattern};
        ImGui::PopID();
    }
    ImGui::PopStyleVar();
    ImGui::Dummy({1, look.pxf(2)});
    return request;
}

}  // namespace

Request draw_practice(Look& look, const View& view) {
    Request request = draw_own_drills(look, view.practice);
    heading(look, tr("The course"));
    footnote(look, tr("A few small boards for each idea, from the simplest up."));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (int lesson = 0; lesson < std::ssize(course()); ++lesson) {
        const bool is_done = (view.settings.lessons_done >> static_cast<unsigned>(lesson) & 1U) != 0;
        if (list_row(look, text::title_of(course()[lesson]), is_done ? tr_as("lesson", "done") : "",
                     {.icon = is_done ? Shape::Check : Shape::Play})) {
            request = app::TakeLesson{lesson};
        }
    }
    ImGui::PopStyleVar();
    ImGui::Dummy({1, look.pxf(2)});
    request |= draw_sprints(look, view.practice.sprints);
    draw_pattern_costs(look, view.practice.costs);
    return request;
}

void draw_pattern_costs(Look& look, std::span<const PatternCost> costs) {
    if (!costs.empty()) heading(look, tr("What costs you most"));
    for (const PatternCost& cost : costs) {
        fact(look, text::title_of(cost.pattern), cost_text(cost));
        if (cost.attempts > 0)
            footnote(look, tr("In practice, missed {0} of {1}.", cost.misses, cost.attempts));
    }
}

}  // namespace mines::ui
