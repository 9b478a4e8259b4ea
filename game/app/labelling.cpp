#include "app/labelling.hpp"

#include "text/language.hpp"

namespace mines::app {
namespace {

Labels labels_for(Circumstance circumstance) {
    using enum Circumstance;
    switch (circumstance) {
        case DealtAtRandom: break;
        case BoardGiven: return Labels::of({Label::Chosen});
        case DailyBoard: return Labels::of({Label::Daily});
        case BoardPlayedAgain: return Labels::of({Label::Repeated});
        case Resumed: return Labels::of({Label::Resumed});
        case Paused: return Labels::of({Label::Paused});
        case TakenOverFromReplay:
        case BroughtBack:
        case UndidResult: return Labels::of({Label::Assisted, Label::Repeated});
        case SawHint:
        case SawOdds:
        case SawMines:
        case SawSeed:
        case SharedBoard:
        case BotMoved:
        case UndidMove:
        case MineNotForgiven: return Labels::of({Label::Assisted});
    }
    return {};
}

}  // namespace

Labels labelled(Labels labels, Circumstance circumstance) {
    return {labels.bits | labels_for(circumstance).bits};
}

std::string why_no_record(Labels labels) {
    constexpr std::array<std::pair<Label, const char*>, 6> reasons{{
        {Label::Daily, translatable("No record: the daily board is the same for everyone.")},
        {Label::Repeated, translatable("No record: this board has been played before.")},
        {Label::Assisted, translatable("No record: the game was assisted.")},
        {Label::Chosen, translatable("No record: the board came from a seed, a code or a file.")},
        {Label::Resumed, translatable("No record: the game was resumed.")},
        {Label::Paused, translatable("No record: the game was paused.")},
    }};
    for (const auto& [label, reason] : reasons) {
        if (labels.has(label)) return text::tr(reason);
    }
    return "";
}

bool is_known_board(Labels labels) {
    return labels.has_any(Labels::of({Label::Repeated, Label::Chosen, Label::Daily}));
}

}  // namespace mines::app
