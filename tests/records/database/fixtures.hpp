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

// MinGW's std::filesystem::copy takes any two folders on a disk to be the same one.
inline void copy_files(const std::filesystem::path& from, const std::filesystem::path& to) {
    for (const std::filesystem::path& file : std::filesystem::directory_iterator(from))
        overwrite(to / file.filename(), contents_of(file));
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
                         std::optional<Timestamp> at = {}) {
    const SampleGame game = played_game(spec, true);
    return database.finish(game.live(), game.score(), at);
}

inline bool resumes_as(const std::optional<ResumedGame>& resumed, const SampleGame& game) {
    return resumed && resumed->spec == game.spec && resumed->recording == game.recording() &&
           resumed->elapsed == game.elapsed && resumed->labels == game.labels;
}

inline std::string problem_of(Database& database) {
    database.flush();
    return database.problem() ? database.problem()->message.english() : "none";
}

inline Drill sample_drill(Pointer focus = 4) {
    return {position_from({"121", "..."}, 2), Pattern::OneTwoOne, focus, Millis(2500)};
}

inline void play_a_little(Database& database) {
    database.set_setting("theme", "dark");
    win_a_game(database);
    database.add_drill(sample_drill());
    database.save(started_game(expert).live());
}

inline void leave_a_little(const DataFolder& folder) {
    WindowDatabase database(folder.path);
    play_a_little(database);
}

inline void check_holds_a_little(Database& database, std::size_t games) {
    CHECK(database.setting("theme") == "dark");
    CHECK(resumes_as(database.resume(), started_game(expert)));
    CHECK(history_of(database).size() == games);
    CHECK(answer(database, &Database::practice).queue.size() == 1);
}

inline std::string warning_of(Database& database) {
    const std::optional<Message> warning = database.take_warning();
    return warning ? warning->english() : "none";
}

inline std::ptrdiff_t files_in(const std::filesystem::path& folder) {
    return std::distance(std::filesystem::directory_iterator(folder), {});
}

}  // namespace mines::testing
