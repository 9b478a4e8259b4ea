#include "records/database/database.hpp"

#include <cassert>
#include <deque>
#include <map>
#include <set>

#include "engine/system/files.hpp"
#include "records/database/store/analysis_table.hpp"
#include "records/database/store/blobs.hpp"
#include "records/database/store/columns.hpp"
#include "records/database/store/csv.hpp"
#include "records/database/store/drill_table.hpp"
#include "records/database/store/game_table.hpp"
#include "records/database/store/imported_games.hpp"
#include "records/database/store/name_table.hpp"
#include "records/database/store/queue.hpp"
#include "records/database/store/schema.hpp"
#include "records/database/store/settings_table.hpp"
#include "records/database/store/slot_lock.hpp"
#include "records/database/store/sprint_table.hpp"

namespace mines {

using store::Connection;
using store::Salvaged;

struct Database::Parts {
    // The latest answer to a query, and the edition of the records for which it was last asked.
    template <class Value>
    struct Answer {
        std::shared_ptr<const Value> value;  // Guarded by news_mutex.
        int edition = -1;
    };

    // Only a window's latest word on its unfinished game matters. No setting's key can equal this one.
    static constexpr const char* game_key = "game";

    Parts(std::filesystem::path database_file, engine::Workers& their_workers,
          const engine::Clock& their_clock)
        : file(std::move(database_file)),
          workers(their_workers),
          clock(their_clock),
          reserved(file.empty() ? std::vector<std::filesystem::path>{} : store::files_of(file)),
          slot(std::make_shared<store::SlotLock>(file.parent_path(), store::random_id())),
          queue(std::make_shared<store::Queue>(file, workers, [this] {
              ++edition;
              workers.wake();
          })) {}

    // What cannot be read is left empty. The queue finds a failing disk by itself, but must be told of
    // damage.
    template <class Read>
    auto read_or_empty(const Read& read) {
        std::invoke_result_t<Read, Connection&> result{};
        queue->reporting_failure([&] {
            try {
                if (std::optional<Connection> connection = store::open_to_read(file))
                    result = read(*connection);
            } catch (const store::DiskError&) {
                result = {};
            }
        });
        return result;
    }

    template <class Value, class Read>
    std::shared_ptr<const Value> ask(Answer<Value>& answer, Read read, int own_edition = 0) {
        if (const int current = edition + own_edition; answer.edition != current) {
            answer.edition = current;
            queue->ask([this, &answer, read] {
                Salvaged<Value> found = read_or_empty(read);
                if (found.damaged > 0)
                    warn(
                        Message("Some of your saved games or drills are damaged. They are left out of your "
                                "statistics and practice, and the rest are safe."));
                std::shared_ptr<const Value> value = std::make_shared<Value>(std::move(found.value));
                {
                    const std::scoped_lock lock(news_mutex);
                    answer.value.swap(value);
                }
                workers.wake();
            });
        }
        const std::scoped_lock lock(news_mutex);
        return answer.value;
    }

    // After the waiting writes have been tried. Empty if nothing has been saved.
    template <class Read>
    auto read_now(const Read& read) {
        store::Contents contents = queue->contents();
        return contents.saved ? read(*contents.saved) : std::invoke_result_t<Read, Connection&>{};
    }

    void commit_and_tell(const store::Change& change, std::atomic<int>& changed_edition) {
        queue->commit_now(change);
        ++changed_edition;
        workers.wake();
    }

    void warn(const Message& warning) {
        const std::scoped_lock lock(news_mutex);
        if (warnings_given.insert(warning.english()).second) warnings.push_back(warning);
    }

    // Empty if it has gone, or is damaged and so is dropped.
    std::optional<store::Unfinished> read_unfinished(store::Slot from) {
        std::optional<store::Unfinished> found;
        const bool is_damaged = read_or_empty([&](Connection& connection) {
            return !store::survives([&] { found = store::read_unfinished(connection, from); });
        });
        if (is_damaged) {
            warn(Message("Your unfinished game was damaged, and could not be resumed."));
            queue->write({[from](Connection& connection) { store::delete_unfinished(connection, from); }});
        }
        return found;
    }

    const std::filesystem::path file;  // Empty if there is nowhere to save.
    engine::Workers& workers;
    const engine::Clock& clock;
    const engine::ReservedFiles reserved;

    store::SettingsByKey settings;
    std::vector<store::Slot> slots_at_launch;
    std::shared_ptr<store::SlotLock> slot;
    store::Snapshot game;
    std::uint64_t game_serial = fresh_seed();

    std::atomic<int> edition = 0;
    std::atomic<int> analyses_edition = 0;  // Counted apart, as no query but one depends on them.
    std::mutex news_mutex;
    Answer<std::vector<Category>> categories;
    std::map<Category, Answer<Statistics>> statistics;
    Answer<Practice> practice;
    Answer<std::vector<SprintRecord>> sprints;
    Answer<PlayedTime> time_sums;
    Answer<std::vector<PlayerName>> players;
    Answer<std::vector<Import>> imports;
    std::deque<Message> warnings;
    std::set<std::string> warnings_given;

    const std::shared_ptr<store::Queue> queue;  // Shared with work that may start after this has gone.
};

Database::Database(const std::optional<std::filesystem::path>& folder, engine::Workers& workers,
                   const engine::Clock& clock)
    : parts_(std::make_unique<Parts>(folder && !folder->empty() ? *folder / database_file_name : "", workers,
                                     clock)) {
    parts_->slots_at_launch = parts_->read_or_empty([&](Connection& connection) {
        parts_->settings = store::salvage_settings(connection).value;
        return store::read_slots(connection).value;
    });
    retry();  // So that the player hears of a problem before there is much to lose.
}

Database::~Database() { parts_->queue->close(); }

std::optional<StorageProblem> Database::problem() const { return parts_->queue->problem(); }

void Database::retry() { parts_->queue->retry(); }

int Database::unsaved_games() const { return parts_->queue->unsaved_games(); }

std::optional<Message> Database::take_warning() {
    const std::scoped_lock lock(parts_->news_mutex);
    if (parts_->warnings.empty()) return std::nullopt;
    Message warning = std::move(parts_->warnings.front());
    parts_->warnings.pop_front();
    return warning;
}

std::optional<std::string> Database::setting(std::string_view key) const {
    const auto found = parts_->settings.find(key);
    if (found == parts_->settings.end()) return std::nullopt;
    return found->second;
}

void Database::set_setting(std::string_view key, std::string_view value) {
    if (setting(key) == value) return;
    const auto& entry = *parts_->settings.insert_or_assign(std::string(key), value).first;
    parts_->queue->write(
        {[entry](Connection& connection) { store::write_setting(connection, entry.first, entry.second); },
         "setting " + entry.first});
}

std::optional<ResumedGame> Database::resume(const std::function<bool(const BoardSpec&)>& is_wanted) {
    for (const store::Slot slot : parts_->slots_at_launch) {
        auto lock = std::make_shared<store::SlotLock>(parts_->file.parent_path(), slot);
        if (!lock->take()) continue;
        // Only now: until the lock, its window could still change or finish the game.
        std::optional<store::Unfinished> found = parts_->read_unfinished(slot);
        if (!found || (is_wanted && !is_wanted(found->game.spec))) continue;
        parts_->slot = std::move(lock);
        parts_->game = std::move(found->snapshot);
        return std::move(found->game);
    }
    return std::nullopt;
}

void Database::save(const LiveGame& game) {
    parts_->game.follow(game);
    parts_->queue->write({[lock = parts_->slot, snapshot = parts_->game,
                           now = parts_->clock.date_and_time()](Connection& connection) {
                              lock->take();  // Only now is the folder sure to exist.
                              store::write_unfinished(connection, lock->slot(), snapshot, now);
                          },
                          Parts::game_key});
}

GameId Database::finish(const LiveGame& game, const Score& score, std::optional<Timestamp> at) {
    if (score.status == Status::Ready) {
        discard();
        return 0;
    }
    assert(game.layout && !game.layout->empty());
    const Timestamp date = at ? *at : parts_->clock.date_and_time();
    const FinishedGame finished{store::game_id(date, ++parts_->game_serial), date, game.spec, score,
                                game.labels};
    parts_->game.follow(game);
    parts_->queue->write(
        {[finished, slot = parts_->slot->slot(), snapshot = parts_->game](Connection& connection) {
             store::append_game(connection, finished, store::sealed(snapshot.all_bytes()));
             store::delete_unfinished(connection, slot);
         },
         {},
         finished});
    parts_->game.clear();
    refresh();
    return finished.id;
}

void Database::discard() {
    parts_->game.clear();
    parts_->queue->write({[slot = parts_->slot->slot()](Connection& connection) {
                              store::delete_unfinished(connection, slot);
                          },
                          Parts::game_key});
}

void Database::add_drill(Drill drill) {
    parts_->queue->write({[row = store::DrillRow{std::move(drill)}](Connection& connection) {
        store::insert_drill(connection, row);
    }});
    refresh();
}

void Database::record_attempt(Drill rescheduled, bool right) {
    parts_->queue->write({[drill = std::move(rescheduled), right](Connection& connection) {
        store::update_drill(connection, drill, right);
    }});
    refresh();
}

void Database::record_sprint(const SprintRecord& record) {
    parts_->queue->write({[record, now = parts_->clock.date_and_time()](Connection& connection) {
        store::write_sprint(connection, record, now);
    }});
    refresh();
}

void Database::claim_name(std::string name, bool is_users) {
    parts_->queue->write(
        {[name = std::move(name), is_users, now = parts_->clock.date_and_time()](Connection& connection) {
            store::write_claim(connection, name, is_users, now);
        }});
    refresh();
}

std::shared_ptr<const std::vector<Category>> Database::categories() {
    return parts_->ask(parts_->categories, store::read_categories);
}

std::shared_ptr<const Statistics> Database::statistics(const Category& category) {
    return parts_->ask(parts_->statistics[category], [category](Connection& connection) {
        Salvaged<std::vector<FinishedGame>> history = store::read_history(connection, category);
        return Salvaged<Statistics>{statistics_of(std::move(history.value)), history.damaged};
    });
}

std::shared_ptr<const Practice> Database::practice() {
    return parts_->ask(parts_->practice, store::read_practice);
}

std::shared_ptr<const std::vector<SprintRecord>> Database::sprints() {
    return parts_->ask(parts_->sprints, [](Connection& connection) {
        const Salvaged<std::vector<store::SprintRow>> rows = store::salvage_sprints(connection);
        Salvaged<std::vector<SprintRecord>> records{.damaged = rows.damaged};
        for (const store::SprintRow& row : rows.value) records.value.push_back(row.record);
        return records;
    });
}

std::shared_ptr<const PlayedTime> Database::time_sums() {
    return parts_->ask(parts_->time_sums, store::read_played_time, parts_->analyses_edition);
}

std::shared_ptr<const std::vector<PlayerName>> Database::players() {
    return parts_->ask(parts_->players, store::read_players);
}

std::shared_ptr<const std::vector<Import>> Database::imports() {
    return parts_->ask(parts_->imports, store::read_imports);
}

void Database::refresh() { ++parts_->edition; }

Recording Database::recording_of(const FinishedGame& game) const {
    std::optional<Recording> recording = find_recording(game);
    if (!recording) throw Error("the moves of this game are damaged, or no longer stored");
    return std::move(*recording);
}

std::optional<Recording> Database::find_recording(const FinishedGame& game) const {
    std::optional<Connection> connection = store::open_to_read(parts_->file);
    return connection ? store::find_recording(*connection, game) : std::nullopt;
}

void Database::flush() { parts_->queue->flush(); }

ExportCounts Database::export_csv(const std::filesystem::path& file, const std::stop_token& stop,
                                  std::atomic<float>* progress) {
    return store::export_csv(parts_->queue->contents(), file, {stop, progress});
}

ExportCounts Database::back_up(const std::filesystem::path& file, const std::stop_token& stop,
                               std::atomic<float>* progress) {
    return store::back_up(parts_->queue->contents(), file, {stop, progress});
}

MergeCounts Database::merge(const std::filesystem::path& file, const std::stop_token& stop,
                            std::atomic<float>* progress) {
    Connection backup = store::open_backup(file);
    const auto commit = [&](const store::Change& change) { parts_->queue->commit_now(change); };
    try {
        const MergeCounts counts = store::merge(backup, commit, {stop, progress});
        refresh();
        return counts;
    } catch (const Error&) {
        refresh();
        throw;
    }
}

RecoveryCounts Database::recover() { return parts_->queue->recover(); }

ExportCounts Database::each_game(const GameVisitor& visit) {
    return parts_->read_now([&](Connection& connection) {
        Salvaged<std::vector<store::GameRow>> rows = store::salvage_games(connection);
        store::sort_by_date(rows.value);
        for (const store::GameRow& row : rows.value) {
            const std::optional<Recording> recording = store::find_recording(connection, row.game);
            rows.damaged += !recording;
            visit(row.game, recording);
        }
        return ExportCounts{static_cast<int>(rows.value.size()), rows.damaged};
    });
}

// The drills go with every batch, so that none outlasts the games whenever this is cut short, and whatever an
// analysis adds meanwhile.
int Database::take_back(ImportId import_id, const std::function<void(double)>& report) {
    constexpr std::size_t games_at_once = 256;
    const std::vector<store::GameRow> games = parts_->read_now(
        [&](Connection& connection) { return store::games_of_import(connection, import_id); });
    for (std::size_t done = 0; done < games.size();) {
        const auto batch = std::span(games).subspan(done, std::min(games_at_once, games.size() - done));
        parts_->commit_and_tell(
            [&](Connection& connection) {
                connection.run("DELETE FROM drills WHERE import_id = ?", import_id);
                for (const store::GameRow& row : batch) store::delete_game(connection, row);
            },
            parts_->edition);
        done += batch.size();
        if (report) report(static_cast<double>(done) / static_cast<double>(games.size()));
    }
    return static_cast<int>(games.size());
}

OpenImport Database::begin_import() {
    const Timestamp now = parts_->clock.date_and_time();
    const ImportId id = store::game_id(now, fresh_seed());
    return {id, now,
            [this, id, own = std::optional<store::OwnGames>(),
             damaged = std::optional<store::DamagedGames>()](std::span<const PackedGame> games) mutable {
                int added = 0;
                parts_->commit_and_tell(
                    [&](Connection& connection) {
                        if (!own) own.emplace(connection);
                        if (!damaged) damaged.emplace(connection);
                        added = store::insert_imported(connection, *own, *damaged, id, games);
                    },
                    parts_->edition);
                return added;
            }};
}

std::vector<PendingGame> Database::pending_games() { return parts_->read_now(store::read_pending); }

void Database::add_analyses(std::span<const GameAnalysis> analyses) {
    const bool has_drills =
        std::ranges::any_of(analyses, [](const GameAnalysis& analysis) { return !analysis.drills.empty(); });
    parts_->commit_and_tell(
        [&](Connection& connection) {
            for (const GameAnalysis& analysis : analyses) store::write_analysis(connection, analysis);
        },
        has_drills ? parts_->edition : parts_->analyses_edition);
}

}  // namespace mines
