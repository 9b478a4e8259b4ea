// A thin owner of SQLite's handles. Every failure throws.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <limits>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>

#include "rules/error.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace mines::store {

// A failure that may pass, such as a full disk.
struct DiskError : Error {
    using Error::Error;
};

// Another connection kept its lock for too long.
struct BusyError : DiskError {
    using DiskError::DiskError;
};

// A row or the whole file is not as we wrote it.
struct DamageError : Error {
    using Error::Error;
};

[[noreturn]] void fail_as_damaged();
[[noreturn]] void fail_on_disk(std::error_code failure);

// Bound as a blob, where a bare string is bound as text.
struct Blob {
    std::string_view bytes;
};

// A running statement. Parameters are bound, and a row's columns read, from left to right.
class Statement {
public:
    template <class... Values>
    Statement& bind(const Values&... values) {
        (bind_next(values), ...);
        return *this;
    }

    bool next_row();

    // A value outside the range is damage.
    template <class Number = int>
    Number number(std::int64_t least = std::numeric_limits<Number>::min(),
                  std::int64_t most = std::numeric_limits<Number>::max()) {
        return static_cast<Number>(checked_number(least, most));
    }
    // Valid until the next row.
    std::string_view bytes();
    void skip() { ++column_; }

private:
    friend class Connection;
    struct Reset {
        void operator()(sqlite3_stmt* handle) const;
    };

    explicit Statement(sqlite3_stmt* handle) : handle_(handle) {}
    void bind_next(std::int64_t number);
    void bind_next(std::string_view text);
    void bind_next(Blob blob);
    std::int64_t checked_number(std::int64_t least, std::int64_t most);

    std::unique_ptr<sqlite3_stmt, Reset> handle_;
    int parameter_ = 0;
    int column_ = 0;
};

enum class Access : std::uint8_t {
    Read,
    ReadAtRest,  // Without locks or side files, so only for a file that nobody is writing.
    Write,
};

// For one thread at a time. Closing one leaves the file untouched, unless tidy_on_close() was called.
class Connection {
public:
    Connection(const std::filesystem::path& file, Access access);

    void run_script(const char* sql);
    // Compiles each text once.
    Statement prepare(std::string_view sql);

    // Returns whether any row changed.
    template <class... Values>
    bool run(std::string_view sql, const Values&... values) {
        prepare(sql).bind(values...).next_row();
        return changed_rows();
    }
    // The first column of the first row, or 0.
    template <class... Values>
    std::int64_t number(std::string_view sql, const Values&... values) {
        Statement statement = prepare(sql);
        return statement.bind(values...).next_row() ? statement.number<std::int64_t>() : 0;
    }

    // After a failure the connection must be closed, which rolls back.
    void transact(const std::function<void()>& work);
    // Replaces all that the other holds. `report` is told the pages done and their total, and may throw.
    void copy_pages_to(Connection& other, const std::function<void(std::size_t, std::size_t)>& report);
    // The file was deleted or renamed while open.
    bool has_lost_its_file() const;
    // Folds the write-ahead log into the file, if this is the last connection to close.
    void tidy_on_close();

private:
    struct Close {
        void operator()(sqlite3* handle) const;
        void operator()(sqlite3_stmt* handle) const;
    };

    bool changed_rows() const;

    std::unique_ptr<sqlite3, Close> handle_;
    std::map<std::string, std::unique_ptr<sqlite3_stmt, Close>, std::less<>> statements_;
};

}  // namespace mines::store
