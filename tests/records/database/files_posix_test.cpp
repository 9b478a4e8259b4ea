// Where the database lives, and keeping other file code away from it.
#include "engine/system/files.hpp"

#include <fcntl.h>

#include "engine/system/posix/descriptor.hpp"
#include "fixtures.hpp"
#include "records/formats/disk.hpp"

using namespace mines;
using namespace mines::testing;
namespace fs = std::filesystem;

namespace {

// A descriptor's own locks are apart from the process's, so it sees SQLite's as another program would.
bool is_locked(const engine::Descriptor& file) {
    struct flock whole{};
    whole.l_type = F_WRLCK;
    return fcntl(file.number, F_OFD_GETLK, &whole) == 0 && whole.l_type != F_UNLCK;
}

class Variable {
public:
    Variable(const char* name, const std::optional<std::string>& value) : name_(name) {
        if (const char* const old = std::getenv(name)) old_ = old;
        set(value);
    }
    ~Variable() { set(old_); }
    Variable(const Variable&) = delete;
    Variable& operator=(const Variable&) = delete;

private:
    void set(const std::optional<std::string>& value) {
        value ? setenv(name_, value->c_str(), 1) : unsetenv(name_);
    }

    const char* name_;
    std::optional<std::string> old_;
};

}  // namespace

TEST_CASE("no path to the live database or its side files is opened, so SQLite keeps its locks") {
    const DataFolder folder;
    const DataFolder links;
    WindowDatabase database(folder.path);
    win_a_game(database);
    database.flush();
    const engine::Descriptor main_file(folder.file);
    const engine::Descriptor index(folder.path / "minesweeper.db-shm");
    fs::create_directory_symlink(folder.path, links.path / "folder");
    for (const std::string name : {"minesweeper.db", "minesweeper.db-wal", "minesweeper.db-shm"}) {
        fs::create_symlink(folder.path / name, links.path / ("soft " + name));
        fs::create_hard_link(folder.path / name, links.path / ("hard " + name));
        for (const fs::path& path : {folder.path / "." / name, links.path / "folder" / name,
                                     links.path / ("soft " + name), links.path / ("hard " + name)}) {
            const auto refusal = ContainsSubstring("its own records");
            CHECK_THROWS_WITH(read_bytes(path), refusal);
            CHECK_THROWS_WITH(write_file(path, "a board"), refusal);
            CHECK_THROWS_WITH(database.export_csv(path), refusal);
            CHECK_THROWS_WITH(database.back_up(path), refusal);
            CHECK_THROWS_WITH(database.merge(path), refusal);
        }
    }
    CHECK_THROWS_AS(write_file(links.path / "folder" / "minesweeper.db-journal", "a board"), Error);
    CHECK(history_of(database).size() == 1);
    CHECK(is_locked(main_file));
    CHECK(is_locked(index));

    contents_of(folder.file);  // What the refusals prevent.
    CHECK_FALSE(is_locked(main_file));
}

TEST_CASE("a closed database is a file like any other") {
    const DataFolder folder;
    leave_a_little(folder);
    CHECK(read_bytes(folder.file).starts_with("SQLite"));
}

TEST_CASE("the data folder follows XDG_DATA_HOME, unless that is empty or relative") {
    const ScratchFolder scratch;
    const Variable home("HOME", scratch.path().string());
    {
        const Variable data("XDG_DATA_HOME", (scratch.path() / "data" / "").string());
        CHECK(engine::data_folder("game") == scratch.path() / "data" / "game");
        CHECK(fs::status(scratch.path() / "data" / "game").permissions() == fs::perms::owner_all);
    }
    using Value = std::optional<std::string>;
    const Value unusable = GENERATE(Value(), Value(""), Value("relative"));
    const Variable data("XDG_DATA_HOME", unusable);
    CHECK(engine::data_folder("game") == scratch.path() / ".local" / "share" / "game");
    const Variable no_home("HOME", unusable);
    CHECK_FALSE(engine::data_folder("game"));
}

TEST_CASE("a file is replaced whole or not at all, through a link, with its permissions") {
    const ScratchFolder scratch;
    const fs::path file = scratch.path() / engine::path_of("录像.txt");
    const fs::path link = scratch.path() / "link";
    CHECK(engine::utf8_of(file.filename()) == "录像.txt");
    engine::replace_file(file, "old");
    const fs::perms secret = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(file, secret);
    fs::create_symlink(file, link);
    const auto give_up_halfway = [](const fs::path& draft) {
        overwrite(draft, "ne");
        throw Error("it was cancelled");
    };
    CHECK_THROWS_AS(engine::replace_file_with(link, give_up_halfway), Error);
    CHECK(engine::read_file(file, 3) == "old");
    engine::replace_file(link, "new");
    CHECK(engine::read_file(file, 3) == "new");
    CHECK_THROWS_AS(engine::read_file(file, 2), std::system_error);
    CHECK(fs::status(file).permissions() == secret);
    CHECK(files_in(scratch.path()) == 2);
}

TEST_CASE("dates are written in the player's time zone") {
    using namespace std::chrono_literals;
    {
        const Variable zone("TZ", "CST-8");
        tzset();
        const Timestamp time(1'704'042'245'999ms);
        CHECK(local_text_of(time) == "2024-01-01 01:04:05");
        CHECK(local_date_of(time) == 2024y / 1 / 1);
    }
    tzset();
}
