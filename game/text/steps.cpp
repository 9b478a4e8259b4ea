#include "text/steps.hpp"

#include <fmt/core.h>

namespace mines::text {
namespace {

// A plural's {0} is the count that its verb agrees with, whether or not the English shows it.
class StepTeller {
public:
    StepTeller(const ProofStep& step, const Voice& voice) : step_(step), voice_(voice) {}

    std::string tell() const {
        using enum ProofStep::Kind;
        switch (step_.kind) {
            case AllMines: return all_mines();
            case AllSafe: return all_safe();
            case AtLeast: return at_least();
            case AtMost: return at_most();
            case GroupIsEnough: return group_is_enough();
            case GroupIsShort: return group_is_short();
            case Suppose: return supposition();
            case NoRoom: return no_room();
            case Overfull:
                // TRANSLATORS: {0} is "this 2"; {1} is "3 mines".
                return tr("But then {0} would touch {1}, which is too many.", numbers(),
                          mines_text(step_.count));
            case Refuted:
                return is_mine() ? tr("That cannot be, so {0} is a mine.", cell())
                                 : tr("That cannot be, so {0} is safe.", cell());
            case Cases: return cases();
            case CasesWithCount: return cases_with_count();
            case Findings: return findings();
            case Counter: return counter();
            case Total: return total();
            case RestSafe: return rest_safe();
            case RestMines: return rest_mines();
            case TakesTooMany:
            case TakesTooFew:
            case MissesCount: break;
        }
        std::string text = supposition();
        append_sentence(text, miscount());
        return text;
    }

private:
    bool is_mine() const { return !step_.mines.empty(); }
    std::string cell() const { return voice_.cell(is_mine() ? step_.mines.front() : step_.safe.front()); }
    std::string numbers() const { return voice_.numbers(step_.clues, step_.number); }
    std::string group() const { return voice_.group(step_.outlined); }
    int need() const { return step_.number - step_.known_mines; }
    std::string need_text() const {
        return step_.known_mines == 0 ? mines_text(need())
                                      : tr_plural("one more mine", "{0} more mines", need());
    }

    std::string all_mines() const {
        const std::string mines = voice_.those(step_.mines);
        if (step_.known_mines == 0 && step_.given_safe.empty() && !step_.follows_on) {
            // TRANSLATORS: {1} is "this 2"; {2} is "this", "both" or coordinates.
            return tr_plural("{1} has only one unopened neighbour, so {2} is a mine.",
                             "{1} has only {0} unopened neighbours, so {2} are mines.", need(), numbers(),
                             mines);
        }
        // TRANSLATORS: {1} is "this 2"; {2} is "2 more mines"; {3} is "this", "both" or coordinates.
        return tr_plural("{1} needs {2} and has only one cell left for it, so {3} is a mine.",
                         "{1} needs {2} and has only {0} cells left for them, so {3} are mines.", need(),
                         numbers(), need_text(), mines);
    }

    std::string all_safe() const {
        if (step_.number == 0) {
            // TRANSLATORS: {1} is "this empty cell"; {2} is "its other neighbours" or coordinates.
            return tr_plural("{1} touches no mines, so {2} is safe.",
                             "{1} touches no mines, so {2} are safe.", std::ssize(step_.safe), numbers(),
                             voice_.other_neighbours(step_.safe));
        }
        // TRANSLATORS: {1} is "this 2"; {2} is "2 mines"; {3} is "its other neighbours" or coordinates.
        return tr_plural("{1} already touches {2}, so {3} is safe.",
                         "{1} already touches {2}, so {3} are safe.", std::ssize(step_.safe), numbers(),
                         mines_text(step_.number), voice_.other_neighbours(step_.safe));
    }

    std::string at_least() const {
        const int room = need() - step_.count;
        if (room == 0 && is_mine()) return all_mines();
        if (room == 0) {
            // TRANSLATORS: {0} is "this 2"; {1} is "2 more mines"; {2} is "the outlined cells".
            return tr("{0} needs {1}, which can only be in {2}.", numbers(), need_text(), group());
        }
        // TRANSLATORS: {0} is "this 2"; {1} is "one mine"; {2} is "the outlined cells".
        std::string text =
            step_.follows_on
                ? tr("That leaves {0} room for only {1} outside {2}.", numbers(), mines_text(room), group())
            : step_.known_mines > 0
                ? tr("Besides its flags, {0} has room for only {1} outside {2}.", numbers(), mines_text(room),
                     group())
                : tr("{0} has room for only {1} outside {2}.", numbers(), mines_text(room), group());
        // TRANSLATORS: "It" is a number; {1} is "2 more mines"; {2} is "this", "both" or coordinates.
        append_sentence(
            text, is_mine()
                      ? tr_plural("It needs {1}, so {2} is a mine.", "It needs {1}, so {2} are mines.",
                                  step_.count, need_text(), voice_.those(step_.mines))
                      : tr_plural("It needs {1}, so at least one is inside.",
                                  "It needs {1}, so at least {0} are inside.", step_.count, need_text()));
        return text;
    }

    std::string at_most() const {
        if (step_.count == 0) {
            // TRANSLATORS: {1} is "this 2"; {2} is "the outlined cells".
            return tr_plural("That gives {1} all that it needs, so {2} is safe.",
                             "That gives {1} all that it needs, so {2} are safe.", std::ssize(step_.safe),
                             numbers(), group());
        }
        const std::string most = mines_text(step_.count);
        const std::string elsewhere = mines_text(step_.number - step_.count);
        // TRANSLATORS: {0} is "this 2"; {1} and {2} are such as "one mine"; {3} is "the outlined cells".
        if (step_.follows_on)
            return tr("That gives {0} at least {1}, so it allows at most {2} in {3}.", numbers(), elsewhere,
                      most, group());
        // TRANSLATORS: {0} is "this 2"; {1} and {2} are such as "one mine"; {3} is "the outlined cells".
        if (step_.known_mines > 0)
            return tr("{0} already touches {1}, so it allows at most {2} in {3}.", numbers(), elsewhere, most,
                      group());
        // TRANSLATORS: {0} is "this 1"; {1} is "one mine"; {2} is "the outlined cells".
        return tr("{0} allows at most {1} in {2}.", numbers(), most, group());
    }

    std::string group_is_enough() const {
        // TRANSLATORS: {1} is "this 2"; {2} is "one more mine"; {3} is "the outlined cells"; {4} is "its
        // other neighbours" or coordinates.
        return tr_plural("{1} needs just {2} and gets that from {3}, so {4} is safe.",
                         "{1} needs just {2} and gets that from {3}, so {4} are safe.",
                         std::ssize(step_.safe), numbers(), need_text(), group(),
                         voice_.other_neighbours(step_.safe));
    }

    std::string group_is_short() const {
        // TRANSLATORS: {0} is "this 2"; {1} is "2 more mines"; {2} is "one mine"; {3} is "the outlined
        // cells".
        std::string text = step_.count == 0
                               ? tr("{0} needs {1} but gets none from {2}.", numbers(), need_text(), group())
                               : tr("{0} needs {1} but gets at most {2} from {3}.", numbers(), need_text(),
                                    mines_text(step_.count), group());
        // TRANSLATORS: "It" is a number; {1} is "this", "both" or coordinates.
        append_sentence(text, tr_plural("It has only one other cell left, so {1} is a mine.",
                                        "It has only {0} other cells left, so {1} are mines.",
                                        std::ssize(step_.mines), voice_.those(step_.mines)));
        return text;
    }

    std::string supposition() const {
        return is_mine() ? tr("Suppose that {0} were a mine.", cell())
                         : tr("Suppose that {0} were safe.", cell());
    }

    std::string no_room() const {
        const int room = step_.known_mines + step_.count;
        if (room == 0) return tr("But then {0} would have no room for a mine.", numbers());
        // TRANSLATORS: {0} is "this 2"; {1} is "one mine".
        return tr("But then {0} would have room for only {1}.", numbers(), mines_text(room));
    }

    std::string cases() const {
        // TRANSLATORS: {0} is "the outlined cells"; {1} is "these numbers"; {2} is "this cell".
        return is_mine()
                   ? tr("Try each way of placing mines in {0} that fits {1}: in every one, {2} is a mine.",
                        group(), numbers(), cell())
                   : tr("Try each way of placing mines in {0} that fits {1}: in every one, {2} is safe.",
                        group(), numbers(), cell());
    }

    std::string cases_with_count() const {
        return is_mine()
                   ? tr("In every layout that fits the numbers and the mine count, {0} is a mine.", cell())
                   : tr("In every layout that fits the numbers and the mine count, {0} is safe.", cell());
    }

    std::string findings() const {
        const std::string mines = mines_text(std::ssize(step_.mines));
        const std::string safe = tr_plural("one safe cell", "{0} safe cells", std::ssize(step_.safe));
        // TRANSLATORS: {0} is "these numbers"; {1} is "12 mines" or "3 safe cells".
        if (!is_mine() || step_.safe.empty())
            return tr("Taken one or two at a time, {0} give away {1}.", numbers(), is_mine() ? mines : safe);
        // TRANSLATORS: {0} is "these numbers"; {1} is "12 mines"; {2} is "3 safe cells".
        return tr("Taken one or two at a time, {0} give away {1} and {2}.", numbers(), mines, safe);
    }

    std::string counter() const {
        const auto unproved = std::ssize(step_.outlined);
        std::string text = step_.known_mines == 0 ? tr("The board has {0} in all.", mines_text(step_.number))
                           : unproved > 0         ? tr("The counter shows {0}.", step_.number)
                           : step_.number == 0
                               ? tr("The counter says that no mines are left.")
                               : tr_plural("The counter says that one mine is left.",
                                           "The counter says that {0} mines are left.", step_.number);
        if (unproved > 0) {
            // TRANSLATORS: {1} is "the outlined cells"; "it" is the mine counter.
            append_sentence(text, tr_plural("Without the unproved flag on {1}, it would show {2}.",
                                            "Without the unproved flags on {1}, it would show {2}.", unproved,
                                            group(), step_.number + unproved));
        }
        if (step_.given_mines.empty()) return text;
        const std::string found = mines_text(std::ssize(step_.given_mines));
        // TRANSLATORS: What has been found is such as "2 mines".
        append_sentence(text, step_.count == 0
                                  ? tr("With {0} just found, none are left.", found)
                                  : tr_plural("With {1} just found, one is left.",
                                              "With {1} just found, {0} are left.", step_.count, found));
        return text;
    }

    std::string total() const {
        const std::string mines = mines_text(step_.count);
        switch (step_.groups.back().bound) {
            case Group::Bound::AtLeast:
                // TRANSLATORS: {0} is "these numbers"; {1} is "2 mines"; {2} is "the outlined cells".
                return tr("To fit {0}, there must be at least {1} in {2}.", numbers(), mines, group());
            case Group::Bound::AtMost:
                return tr("To fit {0}, there can be at most {1} in {2}.", numbers(), mines, group());
            case Group::Bound::Exactly: break;
        }
        return tr("To fit {0}, there must be exactly {1} in {2}.", numbers(), mines, group());
    }

    std::string rest_safe() const {
        // TRANSLATORS: {1} is "all the other unopened cells" or coordinates.
        return tr_plural("No mine is left for anywhere else, so {1} is safe.",
                         "No mine is left for anywhere else, so {1} are safe.", std::ssize(step_.safe),
                         voice_.rest_of_board(step_.safe));
    }

    std::string rest_mines() const {
        // TRANSLATORS: {1} is "this", "both" or coordinates.
        return tr_plural("That leaves one mine and just one cell for it, so {1} is a mine.",
                         "That leaves {0} mines and just {0} cells for them, so {1} are mines.",
                         std::ssize(step_.mines), voice_.those(step_.mines));
    }

    std::string miscount() const {
        const std::string mines = mines_text(step_.count);
        if (step_.kind == ProofStep::Kind::MissesCount || step_.clues.empty())
            return tr("Then no way of fitting the numbers would use exactly the mines that are left.");
        // TRANSLATORS: {0} is "these numbers"; {1} is "3 mines".
        if (step_.kind == ProofStep::Kind::TakesTooMany)
            return tr("Then fitting {0} would take at least {1} in all, which is too many.", numbers(),
                      mines);
        return tr("Then fitting {0} and filling every other cell would use only {1}, which is too few.",
                  numbers(), mines);
    }

    const ProofStep& step_;
    const Voice& voice_;
};

std::string naming_sentence_of(const NamedPattern& named) {
    // TRANSLATORS: {0} is such as 1-2-1.
    return named.numbers.size() > 2 ? tr("This is part of a {0} pattern.", name_of(named.pattern))
                                    : tr("This is the {0} pattern.", name_of(named.pattern));
}

}  // namespace

std::string subtraction_sentence_of(const NamedPattern& named) {
    if (!named.is_reduced()) return "";
    std::string shown;
    std::string sums;
    for (const PatternNumber& one : named.numbers) {
        shown += fmt::format("{}{}", shown.empty() ? "" : "-", one.number);
        if (one.known_mines == 0) continue;
        const std::string sum =
            fmt::format("{}−{}={}", one.number, one.known_mines, one.number - one.known_mines);
        sums = sums.empty() ? sum : tr("{0}, {1}", sums, sum);
    }
    // TRANSLATORS: {0} is "2−1=1, 3−1=2, 2−1=1"; {1} is 2-3-2; {2} is 1-2-1.
    return tr("Subtract the mines already found ({0}), and {1} becomes the {2} pattern.", sums, shown,
              name_of(named.pattern));
}

std::string sentence_of(const ProofStep& step, const Voice& voice) {
    std::string text = capitalised(StepTeller(step, voice).tell());
    if (!step.named) return text;
    append_sentence(text, step.named->is_reduced() ? subtraction_sentence_of(*step.named)
                                                   : naming_sentence_of(*step.named));
    return text;
}

}  // namespace mines::text
