#include "records/database/store/sqlite.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

#include <cerrno>

#include "engine/system/files.hpp"
#include "records/formats/disk.hpp"

namespace mines::store {
namespace {

constexpr int lock_patience_ms = 2000;

[[noreturn]] void fail_with_errno(int number) { fail_on_disk({number, std::generic_category()}); }

[[noreturn]] void fail_with_code(sqlite3* handle, int code) {
    switch (code & 0xff) {  // The higher bits only give detail.
        case SQLITE_NOTADB: throw DamageError("the file is damaged, or is not a Minesweeper database");
        case SQLITE_CORRUPT:
        case SQLITE_CONSTRAINT:
        case SQLITE_MISMATCH:
        case SQLITE_ERROR: fail_as_damaged();
        case SQLITE_BUSY: throw BusyError("another program has locked the file");
        case SQLITE_FULL: fail_with_errno(ENOSPC);
        case SQLITE_READONLY: fail_with_errno(EROFS);
        case SQLITE_CANTOPEN:
            // SQLite answers a failure to create a file by trying to read it, which hides the cause.
            if (sqlite3_system_errno(handle) == ENOENT)
                throw DiskError("the folder is missing, full or read-only");
            [[fallthrough]];
        case SQLITE_IOERR:
            if (const int number = sqlite3_system_errno(handle))
                fail_on_disk({number, std::system_category()});  // On Windows it is no errno.
            if (errno != 0) fail_with_errno(errno);  // SQLite keeps no copy of it when a commit fails.
            [[fallthrough]];
        default: throw DiskError("the system says \"{0}\"", sqlite3_errstr(code));
    }
}

void require_ok(sqlite3* handle, int code) {
    if (code != SQLITE_OK) fail_with_code(handle, code);
}

// SQLite's own handler backs off to 100 ms, and would miss the gaps between another writer's transactions.
int wait_for_lock(void*, int tries) {
    sqlite3_sleep(1);
    return tries < lock_patience_ms;
}

std::string uri_of(const std::filesystem::path& file, Access access) {
    std::string uri = "file:";
    for (const char letter : engine::utf8_of(file))
        uri += fmt::format("%{:02x}", static_cast<std::uint8_t>(letter));
    return access == Access::ReadAtRest ? uri + "?immutable=1" : uri;
}

}  // namespace

void fail_as_damaged() { throw DamageError("the file is damaged"); }

void fail_on_disk(std::error_code failure) { throw DiskError(cause_of(failure)); }

void Statement::Reset::operator()(sqlite3_stmt* handle) const { sqlite3_reset(handle); }

void Statement::bind_next(std::int64_t number) { sqlite3_bind_int64(handle_.get(), ++parameter_, number); }

void Statement::bind_next(std::string_view text) {
    require_ok(sqlite3_db_handle(handle_.get()),
               sqlite3_bind_text64(handle_.get(), ++parameter_, text.empty() ? "" : text.data(), text.size(),
                                   SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Statement::bind_next(Blob blob) {
    require_ok(sqlite3_db_handle(handle_.get()),
               sqlite3_bind_blob64(handle_.get(), ++parameter_, blob.bytes.data(), blob.bytes.size(),
                                   SQLITE_TRANSIENT));
}

bool Statement::next_row() {
    column_ = 0;
    const int code = sqlite3_step(handle_.get());
    if (code != SQLITE_ROW && code != SQLITE_DONE) fail_with_code(sqlite3_db_handle(handle_.get()), code);
    return code == SQLITE_ROW;
}

std::int64_t Statement::checked_number(std::int64_t least, std::int64_t most) {
    const std::int64_t value = sqlite3_column_int64(handle_.get(), column_++);
    if (value < least || value > most) fail_as_damaged();
    return value;
}

std::string_view Statement::bytes() {
    const void* const data = sqlite3_column_blob(handle_.get(), column_);
    const int size = sqlite3_column_bytes(handle_.get(), column_++);
    return {static_cast<const char*>(data), static_cast<std::size_t>(size)};
}

void Connection::Close::operator()(sqlite3* handle) const { sqlite3_close_v2(handle); }
void Connection::Close::operator()(sqlite3_stmt* handle) const { sqlite3_finalize(handle); }

Connection::Connection(const std::filesystem::path& file, Access access) {
    const int mode =
        access == Access::Write ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE : SQLITE_OPEN_READONLY;
    sqlite3* handle = nullptr;
    const int code = sqlite3_open_v2(uri_of(file, access).c_str(), &handle,
                                     mode | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, nullptr);
    handle_.reset(handle);
    require_ok(handle, code);
    sqlite3_busy_handler(handle, wait_for_lock, nullptr);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    // We use neither, and a file from elsewhere could hide endless work in them.
    sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
}

void Connection::run_script(const char* sql) {
    require_ok(handle_.get(), sqlite3_exec(handle_.get(), sql, nullptr, nullptr, nullptr));
}

Statement Connection::prepare(std::string_view sql) {
    auto known = statements_.find(sql);
    if (known == statements_.end()) {
        sqlite3_stmt* compiled = nullptr;
        require_ok(handle_.get(), sqlite3_prepare_v2(handle_.get(), sql.data(), static_cast<int>(sql.size()),
                                                     &compiled, nullptr));
        known = statements_.emplace(sql, compiled).first;
    }
    return Statement(known->second.get());
}

void Connection::transact(const std::function<void()>& work) {
    run("BEGIN IMMEDIATE");
    work();
    run("COMMIT");
}

void Connection::copy_pages_to(Connection& other,
                               const std::function<void(std::size_t, std::size_t)>& report) {
    sqlite3* const target = other.handle_.get();
    const std::unique_ptr<sqlite3_backup, decltype(&sqlite3_backup_finish)> copy(
        sqlite3_backup_init(target, "main", handle_.get(), "main"), sqlite3_backup_finish);
    if (!copy) fail_with_code(target, sqlite3_errcode(target));
    constexpr int pages_at_once = 1024;
    for (int code = SQLITE_OK; code != SQLITE_DONE;) {
        code = sqlite3_backup_step(copy.get(), pages_at_once);
        if (code != SQLITE_DONE) require_ok(target, code);
        const int pages = sqlite3_backup_pagecount(copy.get());
        report(pages - sqlite3_backup_remaining(copy.get()), pages);
    }
}

bool Connection::has_lost_its_file() const {
    int moved = 0;
    sqlite3_file_control(handle_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

void Connection::tidy_on_close() {
    sqlite3_db_config(handle_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);
}

bool Connection::changed_rows() const { return sqlite3_changes(handle_.get()) > 0; }

}  // namespace mines::store
