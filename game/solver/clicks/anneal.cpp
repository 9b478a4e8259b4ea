#include "solver/clicks/anneal.hpp"

#include <functional>
#include <utility>

#include "solver/clicks/network.hpp"

namespace mines::clicks {
namespace {

// Many short coolings beat one long one, as each need only get some part of the board right.
constexpr int sweeps_a_cooling = 100;
constexpr int sweeps_when_frozen = 4;
// The chance of taking a change that costs a click, at the start of a cooling.
constexpr double hottest = 0.035;

class Annealer {
public:
    explicit Annealer(const District& district) : sites_(district.sites), now_(district), best_(district) {}

    void cool(int sweeps) {
        for (int left = sweeps; left > -sweeps_when_frozen; --left) {
            const double chance = hottest * std::max(left, 0) / sweeps;
            luck_for_one_ = static_cast<std::uint32_t>(chance * luck_range);
            luck_for_two_ = static_cast<std::uint32_t>(chance * chance * luck_range);
            for (int site = 0; site < std::ssize(sites_); ++site) try_to_toggle(site);
            for (int index = 0; index < now_.size(); ++index) try_to_shift(now_.member(index));
        }
    }

    // The differences from the best plan fall into patches that hardly affect each other.
    void keep_improvements() {
        std::vector<std::uint8_t> differs(sites_.size());
        std::ranges::transform(now_.chords(), best_.chords(), differs.begin(), std::bit_xor());
        std::vector<int> patch;
        for (int start = 0; start < std::ssize(sites_); ++start) {
            if (!std::exchange(differs[start], 0)) continue;
            patch.assign(1, start);
            for (std::size_t next = 0; next < patch.size(); ++next) {
                for (const Site::Near other : sites_[patch[next]].near) {
                    if (std::exchange(differs[other.site], 0)) patch.push_back(other.site);
                }
            }
            keep_unless_worse(patch);
        }
    }

    const Chords& best() const { return best_.chords(); }

private:
    static constexpr double luck_range = 0x1p24;

    // How many clicks a change may cost this time, by the highest of some random bits.
    int limit_from(std::uint64_t bits) const {
        const std::uint64_t luck = bits >> 40U;
        return (luck < luck_for_one_) + (luck < luck_for_two_);
    }

    void try_to_toggle(int site) {
        const int limit = limit_from(random_.next());
        if (now_.cost_to_toggle(site, limit) <= limit && now_.can_toggle(site)) now_.toggle(site);
    }

    void try_to_shift(int site) {
        const std::vector<Site::Near>& near = sites_[site].near;
        if (near.empty()) return;
        const std::uint64_t bits = random_.next();
        const Site::Near to = near[static_cast<std::size_t>((bits & 0xffffU) * near.size() >> 16U)];
        const int limit = limit_from(bits);
        if (now_.has(to.site) || now_.cost_to_shift(site, to, limit) > limit) return;
        now_.toggle(site);
        now_.toggle(to.site);
    }

    void keep_unless_worse(std::span<const int> patch) {
        int cost = 0;
        std::size_t done = 0;
        for (; done < patch.size() && best_.can_toggle(patch[done]); ++done) {
            cost += best_.cost_to_toggle(patch[done]);
            best_.toggle(patch[done]);
        }
        while (cost > 0 && done > 0) best_.toggle(patch[--done]);
    }

    const std::vector<Site>& sites_;
    Network now_;
    Network best_;
    Random random_{0};
    std::uint32_t luck_for_one_ = 0;
    std::uint32_t luck_for_two_ = 0;
};

}  // namespace

Chords anneal(const District& district, int sweeps, const Effort& effort) {
    Annealer annealer(district);
    for (int left = sweeps; left > 0 && !effort.cancelled(); left -= sweeps_a_cooling) {
        annealer.cool(std::min(sweeps, sweeps_a_cooling));
        annealer.keep_improvements();
    }
    return annealer.best();
}

}  // namespace mines::clicks
