// Whatever may take a while or fail. A task changes nothing in the app: it gives an outcome.
#pragma once

#include <functional>

#include "app/activities/drilling.hpp"
#include "app/activities/editor.hpp"
#include "app/activities/replay_viewer.hpp"
#include "app/activities/sprint.hpp"
#include "app/effect.hpp"
#include "app/labelling.hpp"
#include "app/notices.hpp"
#include "rules/attempt.hpp"

namespace mines::app {

struct GameToPlay {
    Attempt attempt;
    Circumstance origin;
    std::optional<Ghost> ghost;  // To race against.
};

struct Outcome {
    std::variant<std::monostate, GameToPlay, PreparedReplay, PositionToEdit, DrillRun, SprintRun,
                 ImportResult, CopyText>
        result;
    std::optional<Notice> notice;
    std::optional<Proof> proof;  // To walk through, on the result.

    bool takes_the_board() const {
        using std::holds_alternative;
        return !holds_alternative<std::monostate>(result) && !holds_alternative<ImportResult>(result) &&
               !holds_alternative<CopyText>(result);
    }
};

struct Task {
    enum class Cancelling : std::uint8_t {
        Drops,
        Reports,  // Its outcome says how far it got.
        Impossible,
    };

    Message doing;
    Message failure;  // The headline over what `work` throws.
    std::function<Outcome(const Effort&)> work;
    Cancelling cancelling = Cancelling::Drops;
};

// Does the work. A failure becomes a notice.
Outcome outcome_of(const Task& task, const Effort& effort = {});

}  // namespace mines::app
