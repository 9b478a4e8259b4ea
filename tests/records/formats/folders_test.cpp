#include <catch_adapter.hpp>

#include "fixtures.hpp"
#include "records/formats/files.hpp"
#include "support/scratch_folder.hpp"

using namespace mines;
using namespace mines::testing;
namespace fs = std::filesystem;

TEST_CASE("a folder gives its replays in depth and in order, each once") {
    const ScratchFolder scratch;
    const fs::path& top = scratch.path();
    fs::create_directories(top / "b/deep.avf");
    for (const char* name :
         {"z.AVF", "a.evf", "b/deep.avf/c.rmv", "b/._c.rmv", "board.mine", "notes.txt", "table.tsv"})
        write_file(top / name, "words");
    write_file(top / "b/game.txt", rawvf_fixture());
    std::error_code links_need_rights_on_windows;
    fs::create_directory_symlink(top, top / "b/loop", links_need_rights_on_windows);
    fs::create_directory_symlink(top / "b", top / "twin", links_need_rights_on_windows);

    CHECK(files_under(top) ==
          std::vector{top / "a.evf", top / "b/deep.avf/c.rmv", top / "b/game.txt", top / "z.AVF"});
    for (const fs::path& path : {top / "table.tsv", top / "missing", fs::path("-")})
        CHECK(files_under(path) == std::vector{path});

    std::stop_source stopped;
    stopped.request_stop();
    CHECK(files_under(top, stopped.get_token()).empty());
}
