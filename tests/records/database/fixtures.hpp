#pragma once

#include <catch_adapter.hpp>
#include <fstream>
#include <sstream>

#include "records/database/store/columns.hpp"
#include "support/pictures.hpp"
#include "support/scratch_folder.hpp"
#include "support/stored_games.hpp"

namespace mines::testing {

// Removed with all that it holds. The name has characters that mean something in SQL and in URIs.
struct DataFolder {
    ScratchFolder scratch;
    const std::filesystem::path path = scratch.path();
    const std::filesystem::path file = path / database_file_name;
};

inline std::string contents_of(const std::filesystem::path& file) {
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    return bytes.str();
}

inline void overwrite(const std::filesystem::path& file, const std::string& bytes) {
    std::ofstream(file, std::ios::binary) << bytes;
}

// As an outside tool would.
inline void run_sql(const std::filesystem::path& file, const std::string& sql) {
    store::Connection connection(file, store::Access::Write);
    connection.run_script(sql.c_str());
    connection.tidy_on_close();
}

// The up-to-date answer to a query.
template <class Query, class... Arguments>
auto answer(Database& database, Query query, const Arguments&... arguments) {
    database.flush();
    database.refresh();
    (database.*query)(arguments...);
    database.flush();
    return *(database.*query)(arguments...);
}

inline const BoardSpec beginner = spec_of(levels[1]);
inline const BoardSpec expert = spec_of(levels[3]);

inline std::vector<FinishedGame> history_of(Database& database, const BoardSpec& spec = beginner) {
    return answer(database, &Database::statistics, category_of(spec)).history;
}

inline GameId win_a_game(Database& database, const BoardSpec& spec = beginner,
                         Timestamp at = timestamp_now()) {
    const SampleGame game = played_game(spec, true);
    return database.finish(game.live(), game.score(), at);
}

inline bool resumes_as(const std::optional<ResumedGame>& resumed, const SampleGame& game) {
    return resumed && resumed->spec == game.spec && resumed->recording == game.recording() &&
           resumed->elapsed == game.elapsed && resumed->labels == game.labels;
}

inline std::string problem_of(Database& database) {
    database.flush();
    return database.problem().value_or("none");
}

inline StoredDrill sample_drill(Pointer focus = 4) {
    return {position_from({"121", "..."}, 2), 3, focus, Millis(2500)};
}

}  // namespace mines::testing
