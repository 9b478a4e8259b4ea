// Reading rows so that damage costs only the damaged ones.
#pragma once

#include <vector>

#include "records/database/store/sqlite.hpp"

namespace mines::store {

template <class Value>
struct Salvaged {
    Value value{};
    int damaged = 0;  // Rows left out.
};

// Throws DamageError to leave the row out.
using RowReader = std::function<void(Statement&)>;

// Runs `read`, and returns false if it met damage.
template <class Read>
bool survives(const Read& read) {
    try {
        read();
        return true;
    } catch (const DamageError&) {
        return false;
    }
}

// Returns how many rows were left out. A damaged page throws.
int read_rows(Statement& rows, const RowReader& read);

struct Table {
    std::string_view name;
    std::vector<std::string_view> key;  // The primary key's columns, all whole numbers.
    std::string_view columns;
};

// Reads every row that can be reached, around damaged pages too, in no promised order. Returns how many rows
// were left out, counting each unreadable stretch as one.
int salvage(Connection& connection, const Table& table, const RowReader& read);

}  // namespace mines::store
