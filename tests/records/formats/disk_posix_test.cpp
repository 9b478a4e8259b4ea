#include <sys/resource.h>
#include <sys/stat.h>

#include <catch_adapter.hpp>
#include <csignal>
#include <fstream>
#include <thread>

#include "records/formats/disk.hpp"
#include "records/formats/files.hpp"
#include "rules/error.hpp"
#include "support/scratch_folder.hpp"

using namespace mines;
namespace fs = std::filesystem;

namespace {

// While it lives, writes fail as on a disk with little room left.
struct NearlyFullDisk {
    NearlyFullDisk() {
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit small{100, before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
    }
    ~NearlyFullDisk() {
        setrlimit(RLIMIT_FSIZE, &before);
        std::signal(SIGXFSZ, handler);
    }

    rlimit before{};
    void (*handler)(int) = std::signal(SIGXFSZ, SIG_IGN);
};

}  // namespace

TEST_CASE("a named pipe is read only by a caller that can wait") {
    const testing::ScratchFolder folder;
    const fs::path path = folder.path() / "pipe";
    REQUIRE(mkfifo(path.c_str(), 0600) == 0);
    CHECK_THROWS_WITH(read_file(path), ContainsSubstring("not an ordinary file"));
    const std::string long_text(200'000, 'H');
    const std::jthread writer([&] { std::ofstream(path) << long_text; });
    CHECK(read_input(path) == long_text);
}

TEST_CASE("a failed write leaves the old file and nothing else") {
    const testing::ScratchFolder folder;
    const fs::path path = folder.path() / "a.mine";
    write_file(path, "old");
    const auto overfill = [&] {
        const NearlyFullDisk disk;
        write_file(path, std::string(1000, 'H'));
    };
    CHECK_THROWS_AS(overfill(), Error);
    CHECK(read_bytes(path) == "old");
    CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("writing through a link keeps the link and the file's permissions") {
    const testing::ScratchFolder folder;
    const fs::perms private_file = fs::perms::owner_read | fs::perms::owner_write;
    write_file(folder.path() / "file", "old");
    fs::permissions(folder.path() / "file", private_file);
    fs::create_symlink("file", folder.path() / "link");
    write_file(folder.path() / "link", "new");
    CHECK(read_bytes(folder.path() / "file") == "new");
    CHECK(fs::status(folder.path() / "file").permissions() == private_file);
}
