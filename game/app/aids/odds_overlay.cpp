#include "app/aids/odds_overlay.hpp"

#include <cmath>

#include "rules/error.hpp"
#include "solver/odds/odds.hpp"
#include "text/language.hpp"

namespace mines::app {
namespace {

constexpr double usual_density = 0.2;  // About Expert's.

std::uint8_t heat_code(Certainty certainty, double probability) {
    if (certainty == Certainty::Safe) return heat::safe;
    if (certainty == Certainty::Mine) return heat::mine;
    if (certainty != Certainty::Uncertain) return heat::unknown;
    // The same bounds as text::percent_text().
    if (probability < 0.01) return heat::under_one;
    if (probability > 0.99) return heat::over_99;
    return static_cast<std::uint8_t>(std::lround(probability * 100));
}

}  // namespace

OddsOverlay::Heat OddsOverlay::heat_of(const Position& position, bool knows_count, SharedTracker& counts,
                                       const Effort& effort) {
    try {
        const Odds odds =
            knows_count ? counts.lend_to([&](Tracker& tracker) { return odds_of(position, tracker, effort); })
                        : odds_at_density(position, usual_density, effort);
        Heat heat{std::vector<std::uint8_t>(position.tiles.size())};
        std::ranges::transform(odds.certainty, odds.probability, heat.codes.begin(), heat_code);
        if (!odds.exact) {
            heat.caveat = Message(
                "This position is too tangled to work out in time. Cells with a question mark are unknown.");
        }
        return heat;
    } catch (const Error& contradiction) {
        return {{}, contradiction.message()};
    }
}

void OddsOverlay::update(const Activity& activity) {
    const unsigned wanted = on_ && activity.can_be_aided() ? activity.knowledge() : 0;
    if (std::exchange(knowledge_, wanted) != wanted) {
        heat_ = {};
        solver_.cancel();
        if (wanted == 0) return;
        solver_.start([position = activity.position(), knows_count = activity.knows_mine_count(),
                       counts = activity.tracker()](const Effort& effort) {
            return heat_of(position, knows_count, *counts, effort);
        });
    }
    if (std::optional<Heat> heat = solver_.take()) {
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
    using text::tr;
    if (solver_.is_slow()) {
        return Banner{.tone = Banner::Tone::Plain,
                      .headline = tr("Working out the odds…"),
                      .choices = {{tr("Cancel"), Command::Odds}},
                      .progress = solver_.progress()};
    }
    if (!heat_.caveat) return std::nullopt;
    return Banner{.tone = Banner::Tone::Warning,
                  .headline = tr("Odds"),
                  .text = text::sentence_of(*heat_.caveat),
                  .choices = {{tr("Hide the odds"), Command::Odds}}};
}

}  // namespace mines::app
