#include "solver/clicks/greedy.hpp"

#include <bit>

namespace mines::clicks {
namespace {

// Whole numbers that come out lowest first: a tree of words, in which a bit marks a word below that has any.
class LowestFirst {
public:
    explicit LowestFirst(int bound) {
        int words = 0;
        for (; bound > 1; words += bound) {
            bound = (bound + 63) / 64;
            starts_[depth_++] = words;
        }
        words_.resize(words);
    }

    bool empty() const { return words_.back() == 0; }

    void add(unsigned number) {
        for (int level = 0; level < depth_; ++level, number /= 64)
            words_[starts_[level] + number / 64] |= std::uint64_t{1} << number % 64;
    }

    int take() {
        int lowest = 0;
        for (int level = depth_ - 1; level >= 0; --level)
            lowest = lowest * 64 + std::countr_zero(words_[starts_[level] + lowest]);
        for (int level = 0, index = lowest / 64; level < depth_; ++level, index /= 64) {
            std::uint64_t& word = words_[starts_[level] + index];
            word &= word - 1;
            if (word != 0) break;
        }
        return lowest;
    }

private:
    std::vector<std::uint64_t> words_;
    std::array<int, 6> starts_{};
    int depth_ = 0;
};

class GreedyPlayer {
public:
    GreedyPlayer(const Terrain& terrain, bool human, Pacer pacer)
        : terrain_(terrain),
          human_(human),
          pacer_(pacer),
          gains_(terrain.places()),
          done_(terrain.places()),
          opened_(terrain.openings()) {
        count_gains();
    }

    GreedyGame play() && {
        if (human_) {
            game_.clicks = terrain_.openings();
            for (int opening = 0; opening < terrain_.openings(); ++opening) open_opening(opening);
        } else {
            for (Place place = 0; place < terrain_.places(); ++place) {
                pacer_.at(place);
                offer(place);
            }
        }
        chord_while_it_pays();
        for (Place place = 0; place < terrain_.places(); ++place) {
            pacer_.at(place);
            if (!is_unsolved(place)) continue;
            ++game_.clicks;
            open(place);
            chord_while_it_pays();
        }
        return std::move(game_);
    }

private:
    // In bulk, which vectorises. What is not a number starts too low ever to be offered.
    void count_gains() {
        constexpr int never = -64;
        const auto worth = [&](Place place) {
            return (terrain_[place] == Ground::Lone) - (terrain_[place] == Ground::Mine);
        };
        const int column = terrain_.place_at(1, 0) - terrain_.place_at(0, 0);
        std::vector<std::int8_t> across(column);
        for (Place top = column; top < terrain_.places() - column; top += column) {
            pacer_.now();
            for (int y = 0; y < column; ++y)
                across[y] = static_cast<std::int8_t>(worth(top + y - column) + worth(top + y) +
                                                     worth(top + y + column));
            for (int y = 1; y < column - 1; ++y)
                gains_[top + y] = static_cast<std::int8_t>(across[y - 1] + across[y] + across[y + 1] - 2);
        }
        for (Place place = 0; place < terrain_.places(); ++place)
            gains_[place] = is_number(terrain_[place]) ? gains_[place] : std::int8_t{never};
        for (int opening = 0; opening < terrain_.openings(); ++opening) {
            pacer_.at(opening);
            for (const Place shore : terrain_.shore_of(opening)) ++gains_[shore];
        }
    }

    bool is_unsolved(Place place) const {
        if (terrain_[place] == Ground::Zero) return !opened_[terrain_.opening_of(place)];
        return terrain_[place] == Ground::Lone && !done_[place];
    }

    // After a gain rises. One that falls is left where it is, until it is taken.
    void offer(Place place) {
        const int gain = gains_[place];  // NOLINT(bugprone-signed-char-misuse): it is a number.
        if (gain < 0 || (human_ && !done_[place])) return;
        while (std::ssize(by_gain_) <= gain) by_gain_.emplace_back(terrain_.places());
        by_gain_[gain].add(place);
        highest_ = std::max(highest_, gain);
    }

    void chord_while_it_pays() {
        while (highest_ >= 0) {
            if (by_gain_[highest_].empty()) {
                --highest_;
                continue;
            }
            const Place number = by_gain_[highest_].take();
            pacer_.at(number);
            if (gains_[number] == highest_) {
                chord(number);
            } else {
                offer(number);
            }
        }
    }

    void chord(Place number) {
        game_.clicks += done_[number] ? 1 : 2;
        game_.chords.push_back(number);
        open(number);
        terrain_.for_each_neighbour(number, [&](Place place) {
            if (done_[place]) return;
            if (terrain_[place] == Ground::Mine) {
                flag(place);
            } else {
                open(place);
            }
        });
    }

    void flag(Place mine) {
        ++game_.clicks;
        done_[mine] = 1;
        terrain_.for_each_neighbour(mine, [&](Place place) {
            ++gains_[place];
            offer(place);
        });
    }

    void open(Place place) {
        if (terrain_[place] == Ground::Zero) open_opening(terrain_.opening_of(place));
        if (is_number(terrain_[place])) open_number(place);
    }

    void open_number(Place number) {
        if (done_[number]) return;
        done_[number] = 1;
        if (terrain_[number] == Ground::Lone) {
            terrain_.for_each_neighbour(number, [&](Place place) { --gains_[place]; });
        } else {
            ++gains_[number];  // A lone number also loses itself, so its gain stays.
        }
        offer(number);
    }

    void open_opening(int opening) {
        if (opened_[opening]) return;
        opened_[opening] = 1;
        for (const Place shore : terrain_.shore_of(opening)) {
            pacer_.at(shore);
            --gains_[shore];
            open_number(shore);
        }
    }

    const Terrain& terrain_;
    bool human_;
    Pacer pacer_;
    std::vector<std::int8_t> gains_;
    std::vector<std::uint8_t> done_;    // An open number, or a flagged mine.
    std::vector<std::uint8_t> opened_;  // By opening.
    std::vector<LowestFirst> by_gain_;
    int highest_ = -1;
    GreedyGame game_;
};

}  // namespace

GreedyGame play_greedily(const Terrain& terrain, bool human, Pacer pacer) {
    return GreedyPlayer(terrain, human, pacer).play();
}

}  // namespace mines::clicks
