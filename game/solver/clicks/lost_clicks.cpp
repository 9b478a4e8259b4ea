#include "solver/clicks/lost_clicks.hpp"

#include <limits>
#include <unordered_map>

#include "rules/play.hpp"
#include "solver/clicks/terrain.hpp"

namespace mines {
namespace clicks {
namespace {

// What became of every click of a game.
class Ledger {
public:
    Ledger(const Recording& recording, Pacer pacer)
        : layout_(recording.layout),
          grid_(layout_.grid()),
          terrain_(layout_, pacer),
          pacer_(pacer),
          setup_events_(recording.setup_events),
          cells_(grid_.cells()) {
        Play play(recording);
        for (int event = 0; event < std::ssize(recording.events); ++event) {
            pacer.at(event);
            const std::optional<Move> move = play.feed(recording.events[event]);
            if (!move || play.game().status() == Status::Lost) continue;
            for (const Pointer cell : play.game().last_opened()) cells_[cell].opened_at = event;
            if (move->action == Action::Open) note_click(move->cell, event);
            if (move->action == Action::Chord) note_chord(move->cell, event);
            if (!opens(*move)) note_mark(move->cell, event, play.game().cover(move->cell) == Cover::Flagged);
        }
    }

    // The best first, as they compete for the same clicks.
    std::vector<MissedChord> find_missed_chords() {
        constexpr int most_saved = 6;
        std::vector<MissedChord> missed;
        for (int least = most_saved; least > 0; --least) {
            for (const Pointer number : candidates_) {
                pacer_.at(number);
                if (cells_[number].clicks_beside <= least) continue;
                MissedChord chord = chord_instead(number);
                if (chord.clicks_lost < least) continue;
                claim(chord);
                missed.push_back(std::move(chord));
            }
        }
        std::ranges::sort(missed, {}, &MissedChord::event);
        return missed;
    }

    // After the missed chords, whose flags would have paid.
    std::vector<UnpaidFlag> find_unpaid_flags() const {
        std::unordered_map<Pointer, int> flags_by_chord;
        std::vector<UnpaidFlag> unpaid;
        for (const Flag& flag : flags_) {
            pacer_.at(flag.event);
            if (flag.event < setup_events_ || flag.uses > 1 || flag.is_claimed || might_yet_pay(flag))
                continue;
            // A chord's own click and its first flags may be repaid, and the rest not.
            if (flag.uses == 1 && 1 + ++flags_by_chord[flag.chorded] <= std::max(worth_of(flag.chorded), 1))
                continue;
            unpaid.push_back({flag.cell, flag.event, flag.chorded, flag.clicks});
        }
        return unpaid;
    }

private:
    static constexpr int never = std::numeric_limits<int>::max();

    struct Flag {
        Pointer cell;
        int event;
        int clicks = 1;
        int uses = 0;
        Pointer chorded = no_cell;
        bool is_claimed = false;  // By a missed chord.
    };

    struct Cell {
        int opened_at = never;
        int flag = -1;  // Its latest.
        int chorded_at = never;
        std::uint8_t clicks_beside = 0;
        bool is_clicked = false;  // Opened by a left click that no missed chord has claimed.
        bool is_flagged = false;  // In the end, or for a missed chord.
        bool is_needed = false;   // By a chord on it, made or missed.
    };

    void note_click(Pointer cell, int event) {
        if (event < setup_events_) return;
        cells_[cell].is_clicked = true;
        for (const Pointer number : grid_.neighbours(cell)) {
            if (cells_[number].opened_at < event && ++cells_[number].clicks_beside == 2)
                candidates_.push_back(number);
        }
    }

    void note_chord(Pointer number, int event) {
        cells_[number].chorded_at = event;
        cells_[number].is_needed = true;
        for (const Pointer cell : grid_.neighbours(number)) {
            if (!cells_[cell].is_flagged) continue;
            ++flags_[cells_[cell].flag].uses;
            flags_[cells_[cell].flag].chorded = number;
        }
    }

    void note_mark(Pointer cell, int event, bool is_flagged) {
        cells_[cell].is_flagged = is_flagged;
        if (is_flagged) {
            cells_[cell].flag = static_cast<int>(flags_.size());
            flags_.push_back({cell, event});
        } else {
            ++flags_[cells_[cell].flag].clicks;
        }
    }

    // When the number and all its safe neighbours were open, which makes its mines plain.
    int finished_at(Pointer number) const {
        int event = cells_[number].opened_at;
        for (const Pointer cell : grid_.neighbours(number)) {
            if (!layout_.has_mine(cell)) event = std::max(event, cells_[cell].opened_at);
        }
        return event;
    }

    int known_at(Pointer mine) const {
        const Cell& cell = cells_[mine];
        int event = cell.is_flagged && cell.flag >= 0 && flags_[cell.flag].clicks == 1
                        ? flags_[cell.flag].event
                        : never;
        for (const Pointer number : grid_.neighbours(mine)) {
            if (cells_[number].opened_at < event) event = std::min(event, finished_at(number));
        }
        return event;
    }

    MissedChord chord_instead(Pointer number) const {
        MissedChord chord{.cell = number, .event = never};
        int ready_at = cells_[number].opened_at;
        for (const Pointer cell : grid_.neighbours(number)) {
            if (layout_.has_mine(cell)) {
                ready_at = std::max(ready_at, known_at(cell));
                if (!cells_[cell].is_flagged) chord.extra_flags.push_back(cell);
            } else if (cells_[cell].flag >= 0) {
                return {};  // A wrong flag may have stood in the way.
            }
        }
        for (const Pointer cell : grid_.neighbours(number)) {
            if (!cells_[cell].is_clicked || cells_[cell].opened_at <= ready_at) continue;
            chord.clicked.push_back(cell);
            chord.event = std::min(chord.event, cells_[cell].opened_at);
        }
        chord.clicks_lost = static_cast<int>(std::ssize(chord.clicked) - std::ssize(chord.extra_flags)) - 1;
        return chord;
    }

    void claim(const MissedChord& chord) {
        cells_[chord.cell].is_needed = true;
        for (const Pointer cell : chord.clicked) cells_[cell].is_clicked = false;
        for (const Pointer cell : grid_.neighbours(chord.cell)) {
            if (!layout_.has_mine(cell)) continue;
            cells_[cell].is_flagged = true;
            if (cells_[cell].flag >= 0) flags_[cells_[cell].flag].is_claimed = true;
        }
    }

    bool might_yet_pay(const Flag& flag) const {
        const auto has_more_to_open = [&](Pointer cell) {
            return !layout_.has_mine(cell) && finished_at(cell) == never;
        };
        return layout_.has_mine(flag.cell) && flag.clicks == 1 &&
               std::ranges::any_of(grid_.neighbours(flag.cell), has_more_to_open);
    }

    // The left clicks that would have done the work of the chord on this number.
    int worth_of(Pointer number) const {
        Neighbours openings;
        int clicks = 0;
        for (const Pointer cell : grid_.neighbours(number)) {
            if (cells_[cell].opened_at != cells_[number].chorded_at) continue;
            const Place place = terrain_.place_of(cell);
            if (terrain_[place] != Ground::Zero) {
                clicks += terrain_[place] == Ground::Lone || cells_[cell].is_needed;
            } else if (!std::ranges::contains(openings, terrain_.opening_of(place))) {
                openings.add(terrain_.opening_of(place));
            }
        }
        return clicks + openings.size();
    }

    const Layout& layout_;
    Grid grid_;
    Terrain terrain_;
    Pacer pacer_;
    int setup_events_;
    std::vector<Cell> cells_;
    std::vector<Flag> flags_;
    std::vector<Pointer> candidates_;  // Numbers with two or more left clicks beside them since they opened.
};

}  // namespace
}  // namespace clicks

int LostClicks::total() const {
    int clicks = 0;
    for (const UnpaidFlag& flag : unpaid_flags) clicks += flag.clicks_lost;
    for (const MissedChord& chord : missed_chords) clicks += chord.clicks_lost;
    return clicks;
}

std::optional<LostClicks> lost_clicks(const Recording& recording, const Effort& effort) {
    LostClicks lost;
    if (recording.layout.empty()) return lost;
    clicks::Ledger ledger(recording, Pacer(effort));
    lost.missed_chords = ledger.find_missed_chords();
    lost.unpaid_flags = ledger.find_unpaid_flags();
    if (effort.cancelled()) return std::nullopt;
    return lost;
}

}  // namespace mines
