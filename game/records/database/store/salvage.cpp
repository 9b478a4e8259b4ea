#include "records/database/store/salvage.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>

namespace mines::store {
namespace {

using Key = std::vector<std::int64_t>;

constexpr std::int64_t lowest_key = std::numeric_limits<std::int64_t>::min();
constexpr std::int64_t highest_key = std::numeric_limits<std::int64_t>::max();

// Keys between two rows, neither included, that a damaged page kept a scan from.
struct Gap {
    Key low;
    Key high;
};

enum class Way : std::uint8_t { Up, Down };

// SQLite ends a scan at the first damaged page, but a search for another key takes another way down the tree.
// So this probes each gap for a sound row, and scans outwards from it.
class Salvager {
public:
    Salvager(Connection& connection, const Table& table, const RowReader& read)
        : connection_(connection), table_(table), read_(read) {}

    int run() {
        const Key first(table_.key.size(), lowest_key);
        const Key last(table_.key.size(), highest_key);
        const std::optional<Key> low = scan(Way::Up, ">=", first, last);
        if (!low) return damaged_;
        std::vector<Gap> gaps{{*low, scan(Way::Down, "<=", last, *low).value_or(*low)}};
        while (!gaps.empty()) {
            const Gap gap = gaps.back();
            gaps.pop_back();
            std::optional<Key> sound = probe(Way::Up, gap);
            if (!sound) sound = probe(Way::Down, gap);
            damaged_ += !sound;
            if (!sound) continue;
            if (const auto end = scan(Way::Down, "<", *sound, gap.low)) gaps.push_back({gap.low, *end});
            if (const auto end = scan(Way::Up, ">=", *sound, gap.high)) gaps.push_back({*end, gap.high});
        }
        return damaged_;
    }

private:
    std::string query(Way way, std::string_view comparison) const {
        const std::string direction = way == Way::Up ? " ASC" : " DESC";
        return fmt::format("SELECT {0}, {1} FROM {2} WHERE ({0}) {3} ({4}) ORDER BY {5}{6}",
                           fmt::to_string(fmt::join(table_.key, ", ")), table_.columns, table_.name,
                           comparison, fmt::join(std::vector(table_.key.size(), '?'), ", "),
                           fmt::join(table_.key, direction + ", "), direction);
    }

    Statement rows_from(const std::string& sql, const Key& key) {
        Statement rows = connection_.prepare(sql);
        for (const std::int64_t number : key) rows.bind(number);
        return rows;
    }

    static void read_key(Statement& row, Key& key) {
        for (std::int64_t& number : key) number = row.number<std::int64_t>();
    }

    // Returns how far it got, if a damaged page stopped it short of the limit.
    std::optional<Key> scan(Way way, std::string_view comparison, const Key& start, const Key& limit) {
        Key key = start;
        const bool is_whole = survives([&] {
            for (Statement rows = rows_from(query(way, comparison), start); rows.next_row();) {
                read_key(rows, key);
                if (way == Way::Up ? key >= limit : key <= limit) return;
                damaged_ += !survives([&] { read_(rows); });
            }
        });
        if (is_whole) return std::nullopt;
        // In a garbled table keys can go backwards, and gaps must only shrink.
        return way == Way::Up ? std::max(key, start) : std::min(key, start);
    }

    // Tries ever longer leaps from one edge, in the key's last column first. They grow slowly, so as not to
    // clear a sound page between two damaged ones.
    std::optional<Key> probe(Way way, const Gap& gap) {
        const std::string sql = query(way, way == Way::Up ? ">=" : "<=") + " LIMIT 1";
        const auto is_inside = [&](const Key& key) { return gap.low < key && key < gap.high; };
        for (std::size_t column = gap.low.size(); column-- > 0;) {
            Key key = way == Way::Up ? gap.low : gap.high;
            std::fill(key.begin() + column + 1, key.end(), way == Way::Up ? lowest_key : highest_key);
            for (std::int64_t step = 1; leap(way, key[column], step) && is_inside(key);) {
                Key found = gap.low;
                survives([&] {
                    if (Statement rows = rows_from(sql, key); rows.next_row()) read_key(rows, found);
                });
                if (is_inside(found)) return found;
            }
        }
        return std::nullopt;
    }

    // Returns false at the end of the numbers. Most keys are small, so the leaps start afresh at 0.
    static bool leap(Way way, std::int64_t& number, std::int64_t& step) {
        if (way == Way::Up ? number > highest_key - step : number < lowest_key + step) return false;
        const std::int64_t next = way == Way::Up ? number + step : number - step;
        const bool passes_zero = number != 0 && (number < 0) != (next < 0);
        number = passes_zero ? 0 : next;
        step = passes_zero ? 1 : step + step / 16 + 1;
        return true;
    }

    Connection& connection_;
    const Table& table_;
    const RowReader& read_;
    int damaged_ = 0;
};

}  // namespace

int read_rows(Statement& rows, const RowReader& read) {
    int damaged = 0;
    while (rows.next_row()) damaged += !survives([&] { read(rows); });
    return damaged;
}

int salvage(Connection& connection, const Table& table, const RowReader& read) {
    return Salvager(connection, table, read).run();
}

}  // namespace mines::store
