// The outside positions with known probabilities, for tests and benchmarks.
#pragma once

#include <filesystem>
#include <fstream>
#include <iterator>

#include "records/formats/files.hpp"

namespace mines::testing {

inline constexpr std::array<std::string_view, 5> sample_sets{"expert", "dense", "big50", "big100",
                                                             "scattered"};

struct SamplePosition {
    std::filesystem::path path;
    Position position;
    std::vector<double> probabilities;
};

inline std::vector<SamplePosition> sample_positions(const std::filesystem::path& samples,
                                                    std::string_view set) {
    std::vector<SamplePosition> found;
    for (const auto& entry : std::filesystem::directory_iterator(samples / "positions" / set)) {
        std::filesystem::path path = entry.path();
        if (path.extension() != ".mine") continue;
        std::ifstream figures(path.replace_extension(".prob"));
        found.push_back({entry.path(),
                         position_in(read_file(entry.path())),
                         {std::istream_iterator<double>(figures), std::istream_iterator<double>()}});
    }
    return found;
}

}  // namespace mines::testing
