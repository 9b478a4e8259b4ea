#include "ui/aids/odds_overlay.hpp"

#include <cmath>

#include "rules/error.hpp"
#include "solver/odds/odds.hpp"
#include "ui/look/wording.hpp"

namespace mines::ui {
namespace {

std::uint8_t heat_code(Certainty certainty, double probability) {
    if (certainty == Certainty::Safe) return heat::safe;
    if (certainty == Certainty::Mine) return heat::mine;
    if (certainty != Certainty::Uncertain) return heat::unknown;
    return static_cast<std::uint8_t>(std::lround(probability * 100));
}

}  // namespace

OddsOverlay::Heat OddsOverlay::heat_of(const Position& position, const Effort& effort) {
    try {
        const Odds odds = odds_of(position, effort);
        Heat heat{std::vector<std::uint8_t>(position.tiles.size())};
        std::ranges::transform(odds.certainty, odds.probability, heat.codes.begin(), heat_code);
        if (!odds.exact)
            heat.caveat =
                "This position is too tangled to work out in time. Cells with a question mark are unknown.";
        return heat;
    } catch (const Error& contradiction) {
        return {{}, sentence_of(contradiction)};
    }
}

void OddsOverlay::update(const Activity& activity) {
    const unsigned wanted = on_ && activity.can_be_aided() ? activity.knowledge() : 0;
    std::chrono::milliseconds patience{};
    if (std::exchange(knowledge_, wanted) != wanted) {
        heat_ = {};
        solver_.cancel();
        if (wanted == 0) return;
        solver_.start(
            [position = activity.position()](const Effort& effort) { return heat_of(position, effort); });
        patience = a_moment;
    }
    if (std::optional<Heat> heat = solver_.take(patience)) {
        heat_ = std::move(*heat);
        version_ = next_version();
    }
}

void OddsOverlay::add_to(BoardPicture& picture) const {
    if (heat_.codes.empty()) return;
    picture.heat = heat_.codes;
    picture.heat_version = version_;
}

std::optional<Banner> OddsOverlay::banner() const {
    if (solver_.is_slow()) {
        return Banner{.tone = Banner::Tone::Plain,
                      .headline = "Working out the odds…",
                      .choices = {{"Cancel", Command::Odds}},
                      .progress = solver_.progress()};
    }
    if (heat_.caveat.empty()) return std::nullopt;
    return Banner{.tone = Banner::Tone::Warning,
                  .headline = "Odds",
                  .text = heat_.caveat,
                  .choices = {{"Hide the odds", Command::Odds}}};
}

}  // namespace mines::ui
