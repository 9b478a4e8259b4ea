// Options as they were typed, and their meaning. CLI11 only sorts the words: its own conversions would read
// 010 as eight and -1 as a huge seed.
#pragma once

#include <span>

#include "cli/requests.hpp"

namespace mines::cli {

using Typed = std::optional<std::string>;

inline constexpr std::int64_t default_games = 1000;

struct Options {
    std::vector<std::string> files, me, not_me;
    Typed level, size, mines, density, mode, first_click, seed;
    Typed first, count, grade, games, threads, data_dir, save, lang;
    bool fullscreen = false;
    bool debug = false;
    bool json = false;
    bool only_probabilities = false;
    bool review = false;
};

// "a, b or c".
Message any_of_names(std::span<const std::string_view> names);

// Throws UsageError for a language that the game does not speak.
std::optional<text::Language> language_of(const Options& options);

// Each throws UsageError for a bad value or combination.
Request window_request(const Options& options);
Request console_request(const Options& options);
Request generate_request(const Options& options);
Request analyze_request(const Options& options);
Request autoplay_request(const Options& options);
Request replay_request(const Options& options);
Request plan_request(const Options& options);
Request import_request(const Options& options);
Request history_request(const Options& options);
Request report_request(const Options& options);

}  // namespace mines::cli
