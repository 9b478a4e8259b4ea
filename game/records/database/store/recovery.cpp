#include "records/database/store/recovery.hpp"

#include <fmt/format.h>

#include <utility>

#include "engine/system/files.hpp"
#include "records/database/store/schema.hpp"
#include "records/database/store/transfer.hpp"

namespace mines::store {
namespace {

namespace fs = std::filesystem;

fs::path unused_name_beside(const fs::path& file) {
    for (int number = 1;; ++number) {
        fs::path name = file.parent_path() / fmt::format("minesweeper-damaged-{}.db", number);
        if (std::ranges::none_of(files_of(name), [](const fs::path& part) { return fs::exists(part); }))
            return name;
    }
}

// The log goes first: if the power failed with it left behind alone, SQLite would delete it.
void swap_in(const fs::path& draft, const fs::path& file, const fs::path& kept) {
    const std::vector<fs::path> from = files_of(file);
    const std::vector<fs::path> to = files_of(kept);
    std::size_t moved = 0;
    try {
        for (; moved < from.size(); ++moved)
            if (fs::exists(from[moved])) fs::rename(from[moved], to[moved]);
        fs::rename(draft, file);
    } catch (const std::system_error&) {
        std::error_code never_there;
        while (moved-- > 0) fs::rename(to[moved], from[moved], never_there);
        throw;
    }
}

MergeCounts copy_readable(const fs::path& file, const fs::path& draft) {
    const fs::path scratch = fs::path(draft) += "-tables";
    const auto remove_scratch = [&] {
        for (const fs::path& part : files_of(scratch)) fs::remove(part);
    };
    remove_scratch();
    Connection damaged = open_damaged(file);
    std::optional<Connection> mended = with_tables_mended(damaged, scratch);
    const MergeCounts copied =
        copy_to_draft({mended ? std::exchange(mended, std::nullopt) : std::move(damaged)}, draft, {});
    remove_scratch();
    return copied;
}

RecoveryCounts recover_through(const fs::path& draft, const fs::path& file) {
    fs::remove(draft);
    const MergeCounts copied = copy_readable(file, draft);
    std::error_code no_permissions_here;  // As on FAT.
    fs::permissions(draft, fs::status(file).permissions(), no_permissions_here);
    engine::flush_to_disk(draft);
    const fs::path kept = unused_name_beside(file);
    swap_in(draft, file, kept);
    engine::flush_to_disk(file.parent_path());
    engine::data_folder_changed();
    return {copied.games_added, copied.drills_added, copied.damaged, kept};
}

}  // namespace

RecoveryCounts replace_damaged(const fs::path& file) {
    std::error_code failure;
    const fs::path real = fs::canonical(file, failure);  // A link keeps pointing at the database.
    if (failure) fail_on_disk(failure);
    const fs::path draft = real.parent_path() / ".minesweeper-recovering";
    try {
        return recover_through(draft, real);
    } catch (const std::system_error& refusal) {
        fs::remove(draft, failure);
        fail_on_disk(refusal.code());
    } catch (const Error&) {
        fs::remove(draft, failure);
        throw;
    }
}

}  // namespace mines::store
