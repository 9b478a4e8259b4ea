#include "solver/odds/balance.hpp"

#include <cmath>
#include <numeric>

// With thousands of parts, whole products would take quadratic time. So each mine is given a weight, the
// tilt, under which the true total is a typical one; the far tails of each product then cannot affect a
// double, and are trimmed. What is possible at all is decided apart from that, in whole numbers.

namespace mines::counting {
namespace {

constexpr int spread_worth_trimming = 150;
constexpr int long_row = 100;  // Of counts. A product of shorter ones needs no pause.
constexpr double trimmed_share = 1e-30;
// If the total is rarer than this despite the tilt, the tails might matter.
constexpr double least_typical_share = 1e-10;

// The longest step between two possible mine counts.
int longest_step(const LayoutCounts& part) {
    int longest = 0;
    int step = 0;
    for (const Wide count : part.counts) {
        longest = std::max(longest, ++step);
        if (!count.is_zero()) step = 0;
    }
    return longest;
}

Wide largest(std::span<const Wide> counts) { return *std::max_element(counts.begin(), counts.end()); }

}  // namespace

Wide ways_ratio(Interior from, Interior to) {
    Wide ratio = 1;
    // Adding a mine, or a clear cell, multiplies the ways by the cells over those of its kind.
    const auto adjust = [&](int kind, int wanted) {
        for (; kind < wanted; ++kind) ratio = ratio * (static_cast<double>(++from.cells) / (kind + 1));
        for (; kind > wanted; --kind) ratio = ratio * (static_cast<double>(kind) / from.cells--);
    };
    const int clear = from.cells - from.mines;
    adjust(from.mines, to.mines);
    adjust(clear, to.cells - to.mines);
    return ratio;
}

// By bisection.
double central_tilt(std::span<const LayoutCounts> parts, int interior_cells, int spare_mines, Pacer pacer) {
    double low = 0x1p-64;
    double high = 0x1p64;
    for (;;) {
        const double tilt = std::sqrt(low * high);
        double mean = interior_cells * tilt / (1 + tilt);
        std::size_t done = 0;
        for (const LayoutCounts& part : parts) {
            pacer.at(done++);
            if (part.spread() == 0) continue;
            Wide total;
            Wide moment;
            for (int mines = part.spread(); mines >= 0; --mines) {
                total = total * tilt + part.counts[mines];
                moment = moment * tilt + part.counts[mines] * mines;
            }
            mean += moment.share_of(total);
        }
        if (std::abs(mean - spare_mines) < 0.5 || high / low < 1 + 1e-9) return tilt;
        (mean < spare_mines ? low : high) = tilt;
    }
}

Balance::Result Balance::solve(std::span<const LayoutCounts> parts, int interior_cells, int mines,
                               Budget& budget) {
    pacer_ = Pacer(budget.effort());
    interior_cells_ = interior_cells;
    spare_mines_ = mines;
    spread_ = 0;
    fewest_.clear();
    variable_.clear();
    for (const LayoutCounts& part : parts) {
        if (part.spread() > 0) variable_.push_back(static_cast<int>(fewest_.size()));
        fewest_.push_back(part.fewest);
        spare_mines_ -= part.fewest;
        spread_ += part.spread();
    }
    if (spare_mines_ < 0) return Result::TooFewMines;
    if (spare_mines_ > spread_ + interior_cells) return Result::TooManyMines;

    for (trimming_ = spread_ > spread_worth_trimming && has_no_gaps(parts);; trimming_ = false) {
        tilt_ = trimming_ ? central_tilt(parts, interior_cells, spare_mines_, pacer_) : 1;
        if (!multiply_up(parts, budget)) return Result::OverBudget;
        if (weigh_root()) break;
        if (!trimming_) return Result::NoSumFits;
    }
    for (const LayoutCounts& part : parts) {
        if (part.spread() == 0) layouts_ = layouts_ * part.counts.front();
    }
    hand_down();
    weigh_parts(parts);
    return Result::Balanced;
}

// Whether, leaving out any one part or interior cell, the rest can hold every total between their extremes.
bool Balance::has_no_gaps(std::span<const LayoutCounts> parts) const {
    int longest = 1;
    int smooth_spread = interior_cells_;
    int widest_smooth = 1;
    for (const int part : variable_) {
        const int step = longest_step(parts[part]);
        longest = std::max(longest, step);
        if (step > 1) continue;
        smooth_spread += parts[part].spread();
        widest_smooth = std::max(widest_smooth, parts[part].spread());
    }
    return smooth_spread - widest_smooth >= longest - 1;
}

bool Balance::multiply_up(std::span<const LayoutCounts> parts, Budget& budget) {
    nodes_.clear();
    counts_.clear();
    for (const int part : variable_) {
        nodes_.push_back({{0, parts[part].spread() + 1}, static_cast<int>(counts_.size())});
        Wide power = 1;
        for (const Wide count : parts[part].counts) {
            counts_.push_back(count * power);
            power = power * tilt_;
        }
    }
    if (nodes_.empty()) {
        nodes_.push_back({{0, 1}, 0});
        counts_.emplace_back(1);
    }
    for (std::size_t child = 0; child + 1 < nodes_.size(); child += 2) {
        const Node left = nodes_[child];
        const Node right = nodes_[child + 1];
        if (!budget.spend(std::int64_t{left.mines.size()} * right.mines.size())) return false;
        Node joined{{left.mines.first + right.mines.first, left.mines.end + right.mines.end - 1},
                    static_cast<int>(counts_.size())};
        counts_.resize(counts_.size() + joined.mines.size());
        for (int a = 0; a < left.mines.size(); ++a) {
            if (right.mines.size() > long_row) pacer_.now();
            const Wide count = counts_[left.first_value + a];
            for (int b = 0; b < right.mines.size(); ++b)
                counts_[joined.first_value + a + b] += count * counts_[right.first_value + b];
        }
        if (trimming_) trim(joined);
        nodes_.push_back(joined);
    }
    return true;
}

void Balance::trim(Node& node) {
    const Wide least = largest(counts_of(node)) * trimmed_share;
    for (; counts_[node.first_value] < least; ++node.first_value) ++node.mines.first;
    for (; counts_.back() < least; counts_.pop_back()) --node.mines.end;
}

// The interior takes whatever the parts leave. False if that leaves no layouts, or too few to trust.
bool Balance::weigh_root() {
    const Node root = nodes_.back();
    outside_.assign(counts_.size(), Wide{});
    const int fewest = std::max(root.mines.first, spare_mines_ - interior_cells_);
    const int most = std::min(root.mines.end - 1, spare_mines_);
    if (fewest > most) return false;

    unit_ = {interior_cells_, spare_mines_ - fewest};
    Wide ways = 1;
    Wide total;
    Wide mined;
    Wide clear;
    for (int taken = fewest; taken <= most; ++taken) {
        const int index = root.first_value + taken - root.mines.first;
        const int left = spare_mines_ - taken;
        outside_[index] = ways;
        const Wide layouts = ways * counts_[index];
        total += layouts;
        mined += layouts * left;
        clear += layouts * (interior_cells_ - left);
        ways = ways * (left / (tilt_ * (interior_cells_ - left + 1)));
    }
    interior_chance_ = chance_from(mined, clear);
    layouts_ = total;
    if (!trimming_) return !total.is_zero();

    if (spare_mines_ > 0 && spare_mines_ < spread_ + interior_cells_)
        interior_chance_.certainty = Certainty::Uncertain;
    const int likeliest =
        std::min(interior_cells_, static_cast<int>((interior_cells_ + 1) * tilt_ / (1 + tilt_)));
    const Wide peak = ways_ratio(unit_, {interior_cells_, likeliest}) * power(tilt_, likeliest - unit_.mines);
    layouts_ = total * power(tilt_, -fewest);
    return peak * largest(counts_of(root)) * least_typical_share < total;
}

void Balance::hand_down() {
    for (std::size_t parent = nodes_.size() - 1, child = parent; child > 0; --parent) {
        child -= 2;
        pacer_.at(child);
        const Node joined = nodes_[parent];
        const Node left = nodes_[child];
        const Node right = nodes_[child + 1];
        for (int a = 0; a < left.mines.size(); ++a) {
            if (right.mines.size() > long_row) pacer_.now();
            const int shift = left.mines.first + a + right.mines.first - joined.mines.first;
            const Wide count = counts_[left.first_value + a];
            Wide sum;
            for (int b = std::max(0, -shift); b < std::min(right.mines.size(), joined.mines.size() - shift);
                 ++b) {
                const Wide outside = outside_[joined.first_value + shift + b];
                sum += outside * counts_[right.first_value + b];
                outside_[right.first_value + b] += outside * count;
            }
            outside_[left.first_value + a] = sum;
        }
    }
}

void Balance::weigh_parts(std::span<const LayoutCounts> parts) {
    leaf_weights_.assign(1, 1);  // Shared by all the parts that cannot vary.
    part_weights_.assign(parts.size(), {0, 1});
    for (std::size_t leaf = 0; leaf < variable_.size(); ++leaf) {
        pacer_.at(leaf);
        const Node node = nodes_[leaf];
        const LayoutCounts& part = parts[variable_[leaf]];
        const std::span<Wide> outside = std::span(outside_).subspan(node.first_value, node.mines.size());
        if (trimming_) {
            // What is possible must keep some weight, or a cell could pass for certain.
            Wide total;
            for (int mines = 0; mines <= part.spread(); ++mines)
                total += outside[mines] * counts_of(node)[mines];
            const Wide least = total / largest(counts_of(node)) * trimmed_share;
            const int others_hold = spread_ - part.spread() + interior_cells_;
            for (int mines = std::max(0, spare_mines_ - others_hold);
                 mines <= std::min(part.spread(), spare_mines_); ++mines)
                outside[mines] += least;
        }
        Range& weights = part_weights_[variable_[leaf]] = empty_range_after(leaf_weights_);
        Wide tilted = 1;
        for (const Wide weight : outside) {
            leaf_weights_.push_back(weight * tilted);
            tilted = tilted * tilt_;
        }
        weights.end += part.spread() + 1;
    }
}

std::vector<int> Balance::draw(Random& random) const {
    std::vector<int> taken(nodes_.size());
    const Node root = nodes_.back();
    const auto layouts_at = [&](int index) {
        return counts_of(root)[index] * outside_[root.first_value + index];
    };
    taken.back() = root.mines.first + draw_weighted(root.mines.size(), layouts_at, random);
    for (std::size_t parent = nodes_.size() - 1, child = parent; child > 0; --parent) {
        child -= 2;
        const Node left = nodes_[child];
        const Node right = nodes_[child + 1];
        const auto splits_at = [&](int a) {
            const int b = taken[parent] - left.mines.first - a - right.mines.first;
            return b >= 0 && b < right.mines.size() ? counts_of(left)[a] * counts_of(right)[b] : Wide{};
        };
        taken[child] = left.mines.first + draw_weighted(left.mines.size(), splits_at, random);
        taken[child + 1] = taken[parent] - taken[child];
    }
    std::vector<int> mines = fewest_;
    for (std::size_t leaf = 0; leaf < variable_.size(); ++leaf) mines[variable_[leaf]] += taken[leaf];
    return mines;
}

}  // namespace mines::counting
