// Writes the fuzzers' first inputs under the current folder, in one folder for each parser.
#include <iostream>

#include "records/database/store/blobs.hpp"
#include "records/formats/disk.hpp"
#include "records/formats/fixtures.hpp"
#include "records/formats/share_code.hpp"
#include "records/formats/writers.hpp"

int main() try {
    using namespace mines;
    const Recording game = testing::fixture_game();
    std::vector<testing::Fixture> seeds = testing::replay_fixtures();
    seeds.push_back({".rawvf", to_rawvf({game, "Ada"})});
    seeds.push_back(
        {".rawvf", testing::rawvf_fixture("SquareSize: 20\nSuperClick: On\nMarks: On\nLives: 1\n")});
    seeds.push_back({".mbf", testing::mbf_fixture()});
    seeds.push_back({".mine", to_mine(game.layout, 11)});
    seeds.push_back({".mine", "3x2x2\r\nF2H\r\nHHH\r\n"});
    seeds.push_back({".code", to_share_code({game.layout, 11})});
    for (const std::string& text : {"https://a.b/#" + to_share_code({game.layout, 11}) + " or ?b=43&m=820",
                                    std::string("Help:\n0 1 F ?\n.|1|2|🟦\n"), std::string("x１-\r\n#_*")})
        seeds.push_back({".text", text});
    seeds.push_back({".evf", to_evf({game, "Ada", "Other"})});
    seeds.push_back({".rawvf", testing::rawvf_fixture("Timestamp: 2020-01-31T10:00:00.000Z\n")});
    seeds.push_back({".rawvf", testing::rawvf_fixture("Timestamp: 1600000000\n")});
    seeds.push_back(
        {".blob", store::encode_head(&game.layout, game.rules, 0) + store::encode_run(game.events)});
    int number = 0;
    for (const auto& [extension, bytes] : seeds) {
        const std::filesystem::path folder = extension == ".txt" ? "rawvf" : extension.substr(1);
        std::filesystem::create_directories(folder);
        write_file(folder / ("seed-" + std::to_string(++number)), bytes);
    }
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
