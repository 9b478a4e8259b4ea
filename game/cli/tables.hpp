// The tables that several commands print. Each text ends in a line end.
#pragma once

#include "cli/replay_report.hpp"

namespace mines::cli {

// A row a game. The first column names it, and the last is for free text.
class GameTable {
public:
    explicit GameTable(std::size_t first_width) : first_width_(first_width) {}

    std::string header(std::string_view first, std::string_view last) const;
    std::string row(std::string_view first, const ReplayReport& report, std::string_view last) const;

private:
    std::size_t first_width_;
};

// A row for each part that took any time, longest first. `beside` is a second column of times, if given.
std::string time_table(const ByPart<std::int64_t>& ms, const ByPart<int>* beside = nullptr);

}  // namespace mines::cli
