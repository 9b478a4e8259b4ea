#include "app/aids/guide.hpp"

#include "text/language.hpp"

namespace mines::app {

using text::tr;
using text::tr_plural;

bool Guide::suits(const Session& session) const {
    const Level* const level = level_of(session.grid(), session.spec().mines);
    return (level == &levels[0] || level == &levels[1]) &&
           (session.identity() == coached_ || !is_known_board(session.labels())) && session.can_be_aided();
}

bool Guide::is_example(const Game& game, Pointer number, Topic topic) {
    if (!game.is_open(number) || game.layout().value(number) == 0) return false;
    int unflagged = 0;
    for (const Pointer cell : game.grid().neighbours(number)) {
        if (game.cover(cell) == Cover::Flagged && !game.layout().has_mine(cell)) return false;
        unflagged += game.can_open(cell);
    }
    const int missing = game.layout().value(number) - game.flags_around(number);
    if (topic == Topic::Numbers) return unflagged > 0 && game.layout().value(number) <= 2;
    if (topic == Topic::Flags) return unflagged > 0 && unflagged == missing;
    return missing == 0 && unflagged >= (topic == Topic::Chords ? 2 : 1);
}

void Guide::next() {
    topic_ = static_cast<Topic>(static_cast<int>(std::min(topic_, Topic::Winning)) + 1);
    version_ = 0;
    if (topic_ != Topic::Flags) example_ = no_cell;
}

void Guide::learn_from(const Session& session) {
    const Game& game = session.game();
    const Move& move = session.attempt().last_move();
    const bool flagged_a_mine = game.cover(move.cell) == Cover::Flagged && game.layout().has_mine(move.cell);
    if (topic_ == Topic::Winning && --moves_left_ > 0) return;
    if (topic_ == Topic::Chords && move.action != mines::Action::Chord) return;
    if (topic_ == Topic::SafeCells && (shown_ != topic_ || !opens(move))) return;
    if (topic_ == Topic::Flags && !flagged_a_mine) return;
    if (topic_ == Topic::Numbers && flagged_a_mine) next();
    next();
}

// The same one for as long as it serves. Otherwise the lowest number, nearest to the player's last move.
void Guide::find_example(const Game& game, Pointer near) {
    const Grid grid = game.grid();
    const auto nearest = [&](Topic topic) {
        if (grid.contains(example_) && is_example(game, example_, topic)) return example_;
        const auto cost = [&](Pointer cell) {
            return std::pair(game.layout().value(cell), std::abs(grid.x_of(cell) - grid.x_of(near)) +
                                                            std::abs(grid.y_of(cell) - grid.y_of(near)));
        };
        Pointer best = no_cell;
        for (Pointer cell = 0; cell < grid.cells(); ++cell) {
            if (is_example(game, cell, topic) && (best == no_cell || cost(cell) < cost(best))) best = cell;
        }
        return best;
    };
    // The number that explains numbers goes on to explain flags, if it can.
    Pointer found = nearest(topic_ == Topic::Numbers ? Topic::Flags : topic_);
    if (found == no_cell && topic_ > Topic::Flags) shown_ = Topic::Flags;
    example_ = found == no_cell ? nearest(shown_) : found;
}

void Guide::update(const Session& session) {
    const Game& game = session.game();
    coached_ = session.identity();
    const unsigned before = std::exchange(version_, session.version());
    if (before == version_) return;
    const bool has_begun = session.is_under_way();
    if (has_begun && before != 0) learn_from(session);
    if (has_begun && topic_ == Topic::Opening) topic_ = Topic::Numbers;
    version_ = session.version();
    shown_ = has_begun ? topic_ : Topic::Opening;
    marks_ = {};
    if (shown_ == Topic::Opening || shown_ >= Topic::Winning) return;

    find_example(game, session.attempt().last_move().cell);
    if (example_ == no_cell) return;
    number_ = game.layout().value(example_);
    for (const Pointer cell : game.grid().neighbours(example_)) {
        if (game.can_open(cell))
            marks_.add(shown_ >= Topic::SafeCells ? Mark::Kind::Safe : Mark::Kind::Outlined, cell);
    }
    marks_.add(Mark::Kind::Clue, example_);
}

Banner Guide::banner(bool by_touch) const {
    Banner banner{.tone = Banner::Tone::Plain, .choices = {{tr("Skip the tips"), Command::SkipGuide}}};
    const auto say = [&](std::string headline, std::string text) {
        banner.headline = std::move(headline);
        banner.text = std::move(text);
        return banner;
    };
    if (shown_ == Topic::Opening) {
        return say(tr("Find the cells with no mine"),
                   by_touch ? tr("Tap any cell to open it. The first is always safe.")
                            : tr("Click any cell to open it. The first is always safe."));
    }
    if (shown_ >= Topic::Winning) {
        banner.choices = {{tr("OK"), Command::SkipGuide, true}};
        return say(tr("That is the whole game"),
                   tr("Open every cell that has no mine to win. If you are stuck, the bulb gives a hint."));
    }
    if (example_ == no_cell) {
        banner.choices.push_back({tr("Hint"), Command::Hint, true});
        return say(tr("Carry on"), tr("No number gives an easy answer here. A hint shows the way."));
    }
    if (shown_ == Topic::Numbers) {
        banner.choices.push_back({tr("Next"), Command::NextTip, true});
        return say(
            tr("Numbers count mines"),
            tr_plural(
                "The ringed {0} means that one of the cells touching it hides a mine, corners included.",
                "The ringed {0} means that {0} of the cells touching it hide mines, corners included.",
                number_));
    }
    if (shown_ == Topic::Flags) {
        const std::string reason =
            tr_plural("This {0} touches only one covered cell, so that is its mine.",
                      "This {0} touches only {0} covered cells, so they are its mines.", number_);
        return say(tr("Flag a mine"), text::joined(reason, by_touch ? tr("Press and hold the outlined cell.")
                                                                    : tr("Right-click the outlined cell.")));
    }
    if (shown_ == Topic::SafeCells) {
        return say(
            tr("Find a safe cell"),
            tr_plural(
                "This {0} has its mine flagged, so any other cell that it touches is safe. Open one.",
                "This {0} has all its mines flagged, so any other cell that it touches is safe. Open one.",
                number_));
    }
    return say(
        tr("Open several at once"),
        by_touch
            ? tr("Tap the ringed {0} itself to open all the safe cells around it. This is called a chord.",
                 number_)
            : tr("Click the ringed {0} itself to open all the safe cells around it. This is called a chord.",
                 number_));
}

}  // namespace mines::app
