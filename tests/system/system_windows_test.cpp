#include <catch_adapter.hpp>
#include <cstdlib>
#include <fstream>

#include "engine/system/clock.hpp"
#include "engine/system/files.hpp"
#include "support/scratch_folder.hpp"

namespace fs = std::filesystem;
using mines::testing::ScratchFolder;

TEST_CASE("the data folder is made in the user's local AppData") {
    const ScratchFolder scratch;
    _wputenv_s(L"LOCALAPPDATA", scratch.path().c_str());
    CHECK(engine::data_folder("game") == scratch.path() / "game");
    CHECK(fs::is_directory(scratch.path() / "game"));
    _wputenv_s(L"LOCALAPPDATA", L"");
    CHECK_FALSE(engine::data_folder("game"));
}

TEST_CASE("a file is replaced whole or not at all, even past 260 characters") {
    const ScratchFolder scratch;
    const fs::path folder = scratch.path() / std::string(GENERATE(1, 200), 'a');
    fs::create_directory(folder);
    const fs::path file = folder / engine::path_of("录像" + std::string(80, 'b'));
    engine::replace_file(file, "old");
    const auto give_up_halfway = [](const fs::path& draft) {
        std::ofstream(draft) << "ne";
        throw std::range_error("cancelled");
    };
    CHECK_THROWS_AS(engine::replace_file_with(file, give_up_halfway), std::range_error);
    CHECK(engine::read_file(file, 9) == "old");
    engine::replace_file(file, "new\n\x1a\r\n");
    CHECK(engine::read_file(file, 9) == "new\n\x1a\r\n");

    fs::permissions(file, fs::perms::owner_read);
    CHECK(engine::is_write_protected(file));
    CHECK_THROWS_AS(engine::replace_file(file, "no"), std::system_error);
    fs::permissions(file, fs::perms::owner_all);
    CHECK_FALSE(engine::is_write_protected(file));
    CHECK_FALSE(engine::is_write_protected(folder));
    CHECK(std::distance(fs::directory_iterator(folder), {}) == 1);
}

TEST_CASE("local time agrees with the C library's") {
    _putenv("TZ=");  // Wine takes its zone from this, but the C library misreads it.
    _tzset();
    const auto now = std::chrono::floor<engine::Timestamp::duration>(std::chrono::system_clock::now());
    const std::time_t seconds = std::chrono::system_clock::to_time_t(now);
    CHECK(engine::local_time_of(now).time_since_epoch().count() == _mkgmtime(std::localtime(&seconds)));
}
