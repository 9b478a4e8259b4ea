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

// SQLite ends a scan at the first damaged page, but a search for a later key takes another way down the tree.
// So this leaps over the damage, reads back to its far edge, and goes on from where it landed.
class Salvager {
public:
    Salvager(Connection& connection, const Table& table, const RowReader& read)
        : connection_(connection), table_(table), read_(read), reached_(table.key.size(), lowest_key) {}

    int run() {
        for (Key start = reached_; !survives([&] { read_on_from(start); });) {
            ++damaged_;
            // In a garbled table keys can go backwards, and the search must not.
            const Key edge = std::max(start, reached_);
            const std::optional<Key> landing = leap_from(edge);
            if (!landing) break;
            start = *landing;
            survives([&] { read_back_from(start, edge); });
        }
        return damaged_;
    }

private:
    Statement rows_from(const Key& key, std::string_view comparison, std::string_view direction) {
        const std::string key_columns = fmt::to_string(fmt::join(table_.key, ", "));
        Statement rows = connection_.prepare(fmt::format(
            "SELECT {0}, {1} FROM {2} WHERE ({0}) {3} ({4}) ORDER BY {5} {6}", key_columns, table_.columns,
            table_.name, comparison, fmt::join(std::vector(key.size(), '?'), ", "),
            fmt::join(table_.key, fmt::format(" {}, ", direction)), direction));
        for (const std::int64_t number : key) rows.bind(number);
        return rows;
    }

    static void read_key(Statement& row, Key& key) {
        for (std::int64_t& number : key) number = row.number<std::int64_t>();
    }

    void read_on_from(const Key& start) {
        for (Statement rows = rows_from(start, ">=", "ASC"); rows.next_row();) {
            read_key(rows, reached_);
            damaged_ += !survives([&] { read_(rows); });
        }
    }

    void read_back_from(Key key, const Key& edge) {
        for (Statement rows = rows_from(key, "<", "DESC"); rows.next_row();) {
            read_key(rows, key);
            if (key <= edge) return;
            damaged_ += !survives([&] { read_(rows); });
        }
    }

    // Tries ever longer leaps, in the key's last column first. They grow slowly, so as not to clear a sound
    // page between two damaged ones.
    std::optional<Key> leap_from(const Key& edge) {
        for (std::size_t column = edge.size(); column-- > 0;) {
            Key probe = edge;
            std::fill(probe.begin() + column + 1, probe.end(), lowest_key);
            for (std::int64_t step = 1; probe[column] <= highest_key - step; step += step / 16 + 1) {
                // Most keys are small, so the leaps start afresh at 0.
                const bool passes_zero = probe[column] < 0 && probe[column] + step > 0;
                probe[column] = passes_zero ? 0 : probe[column] + step;
                if (passes_zero) step = 1;
                if (std::optional<Key> landing = first_key_from(probe); landing && *landing > edge)
                    return landing;
            }
        }
        return std::nullopt;
    }

    // Empty if the way there is damaged. Past the last row, it is the probe itself.
    std::optional<Key> first_key_from(Key probe) {
        const bool is_sound = survives([&] {
            if (Statement rows = rows_from(probe, ">=", "ASC"); rows.next_row()) read_key(rows, probe);
        });
        return is_sound ? std::optional(probe) : std::nullopt;
    }

    Connection& connection_;
    const Table& table_;
    const RowReader& read_;
    Key reached_;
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
