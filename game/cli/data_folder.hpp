#pragma once

#include "cli/requests.hpp"
#include "records/database/database.hpp"

namespace mines::cli {

// The player's database, for the length of one command.
class DataFolder {
public:
    // Makes the folder if need be. Throws Error if the database cannot be used.
    explicit DataFolder(const DataDir& given);

    // So that a command that only reads leaves nothing behind.
    static bool has_database(const DataDir& given);

    Database& database() { return database_; }
    engine::Workers& workers() { return *workers_; }

    // Waits for a query's answer.
    template <class Answer>
    Answer ask(std::shared_ptr<const Answer> (Database::*query)()) {
        (database_.*query)();
        finish();
        const std::shared_ptr<const Answer> answer = (database_.*query)();
        return answer ? *answer : Answer{};
    }

    // Writes what is waiting, and tells of any damage. Throws Error if it cannot.
    void finish();

private:
    struct WallClock : engine::Clock {
        engine::Stamp stamp() const override { return 0; }  // Commands time no input.
    };

    WallClock clock_;
    engine::InlineWorkers in_turn_;
    Database database_;
    std::unique_ptr<engine::Workers> workers_ = engine::background_workers();
};

}  // namespace mines::cli
