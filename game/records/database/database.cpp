#include "records/database/database.hpp"

#include <atomic>
#include <cassert>
#include <map>

#include "records/database/store/blobs.hpp"
#include "records/database/store/claim.hpp"
#include "records/database/store/columns.hpp"
#include "records/database/store/drill_table.hpp"
#include "records/database/store/game_table.hpp"
#include "records/database/store/schema.hpp"
#include "records/database/store/transfer.hpp"
#include "records/database/store/unfinished_table.hpp"
#include "records/formats/files.hpp"

namespace mines {

using store::Connection;

struct Database::Parts {
    // The latest answer to a query, and the edition of the records for which it was last asked.
    template <class Value>
    struct Answer {
        std::shared_ptr<const Value> value;  // Guarded by answers_mutex.
        int edition = -1;
    };

    // Only a window's latest word on its unfinished game matters. No setting's key can equal this one.
    static constexpr const char* game_key = "game";

    Parts(const std::filesystem::path& folder, std::function<void()> wake_window)
        : file(folder / database_file_name),
          wake(wake_window ? std::move(wake_window) : [] {}),
          claim(folder),
          worker(file, [this] { outdate_answers(); }) {}

    // What cannot be read is left empty. The worker finds a failing disk by itself, but must be told of
    // damage.
    template <class Read>
    auto read_or_empty(const Read& read) -> std::invoke_result_t<Read, Connection&> {
        try {
            if (std::optional<Connection> connection = store::open_to_read(file)) return read(*connection);
        } catch (const store::DiskError&) {
            return {};
        } catch (const Error& error) {
            worker.give_up(error);
        }
        return {};
    }

    template <class Value, class Read>
    std::shared_ptr<const Value> ask(Answer<Value>& answer, Read read) {
        if (const int current = edition; answer.edition != current) {
            answer.edition = current;
            worker.run([this, &answer, read] {
                std::shared_ptr<const Value> value = std::make_shared<Value>(read_or_empty(read));
                {
                    const std::scoped_lock lock(answers_mutex);
                    answer.value.swap(value);
                }
                wake();
            });
        }
        const std::scoped_lock lock(answers_mutex);
        return answer.value;
    }

    void outdate_answers() {
        ++edition;
        worker.run(wake);
    }

    void refuse_own_file(const std::filesystem::path& other) const {
        for (const char* suffix : {"", "-wal", "-shm"}) {
            std::error_code missing;
            if (std::filesystem::equivalent(other, file.string() + suffix, missing))
                throw Error("that is the game's own database; choose another file");
        }
    }

    const std::filesystem::path file;
    const std::function<void()> wake;
    bool was_new = true;
    std::map<std::string, std::string, std::less<>> settings;

    store::Claim claim;
    store::Slot slot = store::random_id();
    store::Snapshot game;

    std::atomic<int> edition = 0;
    std::mutex answers_mutex;
    Answer<std::vector<Category>> categories;
    std::map<Category, Answer<Statistics>> statistics;
    Answer<Practice> practice;

    store::Worker worker;  // Last, so that it stops while the rest is still there.
};

Database::Database(const std::filesystem::path& folder, std::function<void()> wake)
    : parts_(std::make_unique<Parts>(folder.empty() ? "." : folder, std::move(wake))) {
    parts_->was_new = !parts_->read_or_empty([&](Connection& connection) {
        store::Statement row = connection.prepare("SELECT key, value FROM settings");
        while (row.next_row()) {
            const std::string key(row.bytes());
            parts_->settings[key] = row.bytes();
        }
        return true;
    });
    parts_->worker.start();
}

Database::~Database() = default;

std::optional<std::string> Database::problem() const { return parts_->worker.problem(); }

std::optional<std::string> Database::setting(std::string_view key) const {
    const auto found = parts_->settings.find(key);
    if (found == parts_->settings.end()) return std::nullopt;
    return found->second;
}

void Database::set_setting(std::string_view key, std::string_view value) {
    if (setting(key) == value) return;
    const auto& entry = *parts_->settings.insert_or_assign(std::string(key), value).first;
    parts_->worker.write(
        [entry](Connection& connection) {
            connection.run("REPLACE INTO settings VALUES (?, ?)", entry.first, entry.second);
        },
        "setting " + entry.first);
}

std::optional<ResumedGame> Database::resume(const std::function<bool(const BoardSpec&)>& is_wanted) {
    // Reading now would wait for the worker, which is creating the file.
    if (parts_->was_new) return std::nullopt;
    for (const store::Slot slot : parts_->read_or_empty(store::read_slots)) {
        if (!parts_->claim.take(slot)) continue;
        // Read afresh: until the claim, its window could still change or finish the game.
        std::optional<store::Unfinished> found = parts_->read_or_empty(
            [&](Connection& connection) { return store::read_unfinished(connection, slot); });
        if (!found || (is_wanted && !is_wanted(found->game.spec))) continue;
        parts_->slot = slot;
        parts_->game = std::move(found->snapshot);
        return std::move(found->game);
    }
    parts_->claim.take(parts_->slot);  // Lets go of a game that was only looked at.
    return std::nullopt;
}

void Database::save(const LiveGame& game) {
    parts_->game.follow(game);
    parts_->worker.write(
        [&claim = parts_->claim, slot = parts_->slot, snapshot = parts_->game,
         now = timestamp_now()](Connection& connection) {
            claim.take(slot);  // Only now is the folder sure to exist.
            store::write_unfinished(connection, slot, snapshot, now);
        },
        Parts::game_key);
}

GameId Database::finish(const LiveGame& game, const Score& score, Timestamp at) {
    if (score.status == Status::Ready) {
        discard();
        return 0;
    }
    assert(game.layout && !game.layout->empty());
    const FinishedGame finished{store::random_id(), at, game.spec, score, game.labels};
    parts_->game.follow(game);
    parts_->worker.write([finished, slot = parts_->slot, snapshot = parts_->game](Connection& connection) {
        store::insert_game(connection, finished, store::sealed(snapshot.all_bytes()));
        store::delete_unfinished(connection, slot);
    });
    parts_->game.clear();
    refresh();
    return finished.id;
}

void Database::discard() {
    parts_->game.clear();
    parts_->worker.write(
        [slot = parts_->slot](Connection& connection) { store::delete_unfinished(connection, slot); },
        Parts::game_key);
}

void Database::add_drill(StoredDrill drill) {
    parts_->worker.write([row = store::DrillRow{std::move(drill)}](Connection& connection) {
        store::insert_drill(connection, row);
    });
    refresh();
}

void Database::record_attempt(StoredDrill rescheduled, bool right) {
    parts_->worker.write([drill = std::move(rescheduled), right](Connection& connection) {
        store::update_drill(connection, drill, right);
    });
    refresh();
}

std::shared_ptr<const std::vector<Category>> Database::categories() {
    return parts_->ask(parts_->categories, store::read_categories);
}

std::shared_ptr<const Statistics> Database::statistics(const Category& category) {
    return parts_->ask(parts_->statistics[category], [category](Connection& connection) {
        return statistics_of(store::read_history(connection, category));
    });
}

std::shared_ptr<const Practice> Database::practice() {
    return parts_->ask(parts_->practice, store::read_practice);
}

void Database::refresh() { parts_->outdate_answers(); }

void Database::flush() { parts_->worker.flush(); }

Recording Database::recording_of(const FinishedGame& game) const {
    std::optional<Connection> connection = store::open_to_read(parts_->file);
    if (!connection) throw Error("the game is no longer stored");
    return store::read_recording(*connection, game);
}

void Database::export_csv(const std::filesystem::path& file) {
    flush();
    parts_->refuse_own_file(file);
    std::vector<FinishedGame> games;
    if (std::optional<Connection> connection = store::open_to_read(parts_->file))
        games = store::read_whole_history(*connection);
    write_file(file, store::csv_of(games));
}

void Database::back_up(const std::filesystem::path& file) {
    flush();
    parts_->refuse_own_file(file);
    store::back_up(parts_->file, problem() ? parts_->worker.waiting_writes() : std::vector<store::Write>{},
                   file);
}

MergeCounts Database::merge(const std::filesystem::path& file) {
    flush();
    parts_->refuse_own_file(file);
    if (const std::optional<std::string> why = problem()) throw Error(*why);
    const MergeCounts counts = store::merge(file, parts_->file);
    refresh();
    return counts;
}

}  // namespace mines
