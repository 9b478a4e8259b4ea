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
        case BbbvLimited: return Labels::of({Label::Limited});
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

std::optional<text::Figure> badge_for(Labels labels) {
    struct Badge {
        Label label;
        const char* word;
        const char* meaning;
    };
    constexpr std::array<Badge, 7> badges{{
        {Label::Assisted, translatable("With help"),
         translatable("Games with help are counted apart, and set no best time.")},
        {Label::Daily, translatable("Daily"),
         translatable("The daily board is the same for everyone, so it sets no best time.")},
        {Label::Repeated, translatable("Seen before"),
         translatable("A board that has been played before sets no best time.")},
        {Label::Chosen, translatable("Chosen board"),
         translatable("A board from a seed, a code or a file sets no best time.")},
        {Label::Limited, translatable("3BV limits"),
         translatable("A board picked for its 3BV sets no best time.")},
        {Label::Resumed, translatable("Resumed"),
         translatable("A game that goes on after a launch sets no best time.")},
        {Label::Paused, translatable("Was paused"),
         translatable("A game that was paused sets no best time.")},
    }};
    for (const Badge& badge : badges) {
        if (labels.has(badge.label)) return text::Figure{text::tr(badge.word), text::tr(badge.meaning)};
    }
    return std::nullopt;
}

bool is_known_board(Labels labels) {
    return labels.has_any(Labels::of({Label::Repeated, Label::Chosen, Label::Daily}));
}

}  // namespace mines::app
