#include "solver/bot/lookahead.hpp"

namespace mines::bot {
double T[32] = {0.85, 10, 0.15};
namespace {

Ring uncertain_neighbours(const Trial& trial, Pointer cell) {
    Ring ring = trial.knowledge().neighbours_that_are(Certainty::Unknown, cell);
    for (const int direction : Bits(ring)) {
        if (trial.chance(trial.knowledge().beside(cell, direction)).certainty != Certainty::Uncertain)
            ring ^= static_cast<Ring>(1U << direction);
    }
    return ring;
}

// The neighbours whose mines the cell's number would tell something new about.
Ring news_from(const Trial& trial, Pointer cell) {
    const Knowledge& knowledge = trial.knowledge();
    constexpr int centre = patch_bit({0, 0});
    const Ring undecided = knowledge.neighbours_that_are(Certainty::Unknown, cell);
    Patch clues = 0;
    for (const int direction : Bits(undecided))
        clues |= patch_of(knowledge.links(knowledge.beside(cell, direction)), patch_bit(neighbour_offsets[direction]));
    Patch left = patch_of(undecided, centre);
    for (const int bit : Bits(clues)) {
        const Offset by = patch_offset(bit);
        const Patch cells = patch_of(knowledge.links(cell + knowledge.grid().at(by.dx, by.dy)), bit) & ~(Patch{1} << centre);
        if ((cells & ~left) == 0) left ^= cells;
    }
    Ring ring = ring_of(left);
    for (const int direction : Bits(ring)) {
        if (trial.chance(knowledge.beside(cell, direction)).certainty != Certainty::Uncertain)
            ring ^= static_cast<Ring>(1U << direction);
    }
    return ring;
}

double chance_all_clear(const Trial& trial, Pointer cell, Ring ring) {
    double chance = 1;
    for (const int direction : Bits(ring)) chance *= 1 - trial.chance(trial.knowledge().beside(cell, direction)).probability;
    return chance;
}

Outlook outlook_of(const Trial& trial, double chance) {
    const Knowledge& knowledge = trial.knowledge();
    Outlook o{};
    o.chance = float(chance);
    o.no_zero = o.stuck2 = 1;
    const auto add_safe = [&](Pointer cell) {
        if (o.safe >= 6) return;
        const Ring news = news_from(trial, cell);
        if (news == 0) { ++o.dead_safe; return; }
        ++o.safe;
        o.no_zero *= float(1 - chance_all_clear(trial, cell, news));
        int inner = 0;
        for (const int d : Bits(news)) inner += knowledge.links(knowledge.beside(cell, d)) == 0;
        o.openness += float(inner);
        o.stuck2 *= float(inner + 1) / float(inner + 3);
    };
    for (const Pointer cell : knowledge.supposed().subspan(1)) {
        if (knowledge.is_mine(cell)) ++o.mines; else add_safe(cell);
    }
    const auto add_guess = [&](float s) {
        if (s > o.s1) std::swap(s, o.s1);
        if (s > o.s2) std::swap(s, o.s2);
        if (s > o.s3) std::swap(s, o.s3);
    };
    if (trial.interior_cells() > 0) {
        const Chance c = trial.interior_chance();
        if (c.certainty == Certainty::Safe) o.safe += float(trial.interior_cells()), o.no_zero = 0, o.stuck2 = 0;
        else if (c.certainty == Certainty::Mine) o.mines += float(trial.interior_cells());
        else for (int i = 0; i < std::min(3, trial.interior_cells()); ++i) add_guess(o.sint = float(1 - c.probability));
    }
    trial.for_each_group([&](const Group& group) {
        const auto cells = group.cells.of(trial.frontier().cells);
        const float n = float(cells.size());
        const float p = float(group.chance.probability);
        if (group.chance.certainty == Certainty::Mine) { o.mines += n; return; }
        if (group.chance.certainty == Certainty::Safe) { for (const Pointer cell : cells) add_safe(cell); return; }
        o.variance += n * p * (1 - p);
        o.cells += n;
        o.comps += 1;
        if (std::abs(p - 0.5) < 1e-6) o.pairs += n;
        for (const Pointer cell : cells) {
            if (1 - p <= o.s3) break;
            const Ring news = news_from(trial, cell);
            if (news == 0) continue;
            if (1 - p >= o.s1) o.next_zero = float(chance_all_clear(trial, cell, news));
            add_guess(1 - p);
        }
    });
    if (o.cells == 0 && o.sint == 0) o.s1 = o.s2 = o.s3 = 1;
    o.s1 = std::max(o.s1, 0.5f);
    o.s2 = std::max(o.s2, 0.5f);
    o.s3 = std::max(o.s3, 0.5f);
    return o;
}

double value_of(const Outlook& o) {
    const double s = 0.8 * o.s1 + 0.2 * o.s2;
    if (o.safe == 0) return s * 0.97;
    return 1 - (1 - s * 0.97) * 0.5 * o.no_zero;
}

}  // namespace

std::vector<Scored> score_guesses(Trial& trial, const Survey& survey, std::span<const Pointer> only) {
    const Knowledge& knowledge = trial.knowledge();
    std::vector<Scored> all;
    double safest = 0;
    const auto consider = [&](Pointer cell) {
        const double safety = 1 - trial.chance(cell).probability;
        if (only.empty() && safety < T[0] * safest) return;
        const Ring news = news_from(trial, cell);
        if (news != 0) safest = std::max(safest, safety);
        const double zero = chance_all_clear(trial, cell, news);
        int linked = 0;
        const Ring around = uncertain_neighbours(trial, cell);
        for (const int d : Bits(around)) linked += knowledge.links(knowledge.beside(cell, d)) != 0;
        all.push_back({{cell, safety}, safety * (news == 0 ? 0.5 : 1 + T[2] * zero), zero, ring_sizes[around], linked});
    };
    if (!only.empty()) {
        for (const Pointer cell : only) consider(cell);
    } else {
        for (const Pointer cell : trial.frontier().cells) consider(cell);
        if (survey.interior_cells() > 0 && 1 - trial.interior_chance().probability >= T[0] * safest) {
            unsigned seen = 0;
            for (Pointer cell = 0; cell < knowledge.grid().cells(); ++cell) {
                if (!survey.is_interior(cell)) continue;
                const Ring around = knowledge.neighbours_that_are(Certainty::Unknown, cell);
                bool lone = true;
                for (const int d : Bits(around)) lone &= knowledge.links(knowledge.beside(cell, d)) == 0;
                if (lone && around != 0 && ring_sizes[around] > 3 && (seen & ((2U << ring_sizes[around]) - 2))) continue;
                if (lone) seen |= 1U << ring_sizes[around];
                consider(cell);
            }
        }
        std::erase_if(all, [&](const Scored& s) { return s.guess.safety < T[0] * safest; });
        std::ranges::sort(all, [](const Scored& a, const Scored& b) { return std::pair(-a.prior, a.guess.cell) < std::pair(-b.prior, b.guess.cell); });
        if (all.size() > std::size_t(T[1])) all.resize(std::size_t(T[1]));
    }
    std::vector<Guess> guesses;
    for (const Scored& s : all) guesses.push_back(s.guess);
    weigh_coin_tosses(trial, guesses);
    for (std::size_t i = 0; i < all.size(); ++i) {
        Scored& s = all[i];
        s.guess = guesses[i];
        double left = s.guess.safety;
        s.score = 0;
        for (int mines = 0; mines <= s.around && left > 1e-9 && !trial.is_exhausted(); ++mines) {
            const double chance = trial.suppose_open(s.guess.cell, mines);
            if (chance > 0) {
                s.outlooks.push_back(outlook_of(trial, chance));
                s.score += chance * value_of(s.outlooks.back());
            }
            trial.retract();
            left -= chance;
            if (left < 0.003) { s.score *= s.guess.safety / (s.guess.safety - left); break; }
        }
        s.score *= s.guess.spared * (1 + s.guess.inside);
        if (s.outlooks.size() == 1) s.score *= 0.5;
    }
    return all;
}

Pointer best_guess(Trial& trial, const Survey& survey) {
    const auto all = score_guesses(trial, survey);
    return std::ranges::max_element(all, {}, &Scored::score)->guess.cell;
}

}  // namespace mines::bot
