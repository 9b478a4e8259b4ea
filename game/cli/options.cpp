#include "cli/options.hpp"

#include <charconv>
#include <limits>
#include <span>
#include <thread>

#include "engine/system/files.hpp"
#include "records/formats/text.hpp"

namespace mines::cli {
namespace {

constexpr std::int64_t max_batch = 1'000'000'000;
constexpr int max_threads = 256;

[[noreturn]] void refuse(std::string_view option, const Message& takes, std::string_view typed) {
    // TRANSLATORS: {0} is an option, {1} what it takes, such as "a folder", and {2} what was typed.
    throw UsageError(Message("{0} takes {1}, not \"{2}\"", option, takes, typed));
}

[[noreturn]] void refuse_both(std::string_view option, std::string_view other) {
    throw UsageError(Message("give {0} or {1}, not both", option, other));
}

template <class Number>
std::optional<Number> number_in(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return number;
}

template <class Number>
Number whole_number(std::string_view option, std::string_view typed, Number low, Number high) {
    const std::optional<Number> number = number_in<Number>(typed);
    if (!number || *number < low || *number > high) {
        refuse(option, Message("a whole number from {0} to {1}", low, high), typed);
    }
    return *number;
}

std::optional<std::pair<std::int64_t, std::int64_t>> pair_in(std::string_view text,
                                                             std::string_view between) {
    const std::size_t split = text.find_first_of(between);
    if (split == std::string_view::npos) return std::nullopt;
    const auto left = number_in<std::int64_t>(text.substr(0, split));
    const auto right = number_in<std::int64_t>(text.substr(split + 1));
    if (!left || !right) return std::nullopt;
    return std::pair{*left, *right};
}

// The index of the name that was typed, in any letter case.
template <class Index>
std::optional<Index> one_of(std::string_view option, const Typed& typed,
                            std::span<const std::string_view> names) {
    if (!typed) return std::nullopt;
    const auto found = std::ranges::find(names, formats::lower_case(*typed));
    if (found == names.end()) refuse(option, any_of_names(names), *typed);
    return static_cast<Index>(found - names.begin());
}

void require_playable(std::int64_t width, std::int64_t height, std::int64_t mines) {
    if (const auto why = why_unplayable(width, height, mines)) throw UsageError(*why);
}

Grid custom_grid(std::string_view typed) {
    const auto sides = pair_in(typed, "xX");
    if (!sides) refuse("--size", Message("a width and a height, such as 30x16"), typed);
    require_playable(sides->first, sides->second, 1);
    return {static_cast<int>(sides->first), static_cast<int>(sides->second)};
}

double percentage(std::string_view typed) {
    const auto percent = number_in<double>(typed.substr(0, typed.size() - (typed.ends_with('%') ? 1 : 0)));
    if (!percent || !(*percent > 0 && *percent < 100)) {
        refuse("--density", Message("a percentage above 0 and below 100"), typed);
    }
    return *percent;
}

int custom_mines(const Options& options, Grid grid) {
    if (options.mines && options.density) refuse_both("--mines", "--density");
    if (options.density) return mines_for_density(grid, percentage(*options.density));
    if (!options.mines) return mines_for_density(grid, 100.0 / 9);
    const auto mines = number_in<std::int64_t>(*options.mines);
    if (!mines) refuse("--mines", Message("a whole number, fewer than the cells"), *options.mines);
    require_playable(grid.width, grid.height, *mines);
    return static_cast<int>(*mines);
}

BoardChoice board_choice(const Options& options) {
    BoardChoice choice{
        .mode = one_of<Mode>("--mode", options.mode, mode_names),
        .first_click = one_of<FirstClick>("--first-click", options.first_click, first_click_names)};
    if (options.seed)
        choice.seed = whole_number("--seed", *options.seed, Seed{0}, std::numeric_limits<Seed>::max());

    std::array<std::string_view, levels.size()> level_names;
    std::ranges::transform(levels, level_names.begin(), &Level::name);
    const auto level = one_of<int>("--level", options.level, level_names);
    if (level && options.size) refuse_both("--level", "--size");
    if (options.size) {
        const Grid grid = custom_grid(*options.size);
        choice.grid = grid;
        choice.mines = custom_mines(options, grid);
    } else if (options.mines || options.density) {
        throw UsageError(Message("{0} needs --size", options.mines ? "--mines" : "--density"));
    } else if (level) {
        choice.grid = levels[*level].grid;
        choice.mines = levels[*level].mines;
    }
    return choice;
}

BoardSpec spec_of(const BoardChoice& choice) { return choice.applied_to({.seed = fresh_seed()}); }

// A file brings its own mines, so what would lay them cannot apply.
Typed file_to_play(const Options& options, const BoardChoice& choice) {
    if (options.files.empty()) return std::nullopt;
    if (options.files.size() > 1) {
        throw UsageError(
            Message("only one file can be played, so \"{0}\" is one too many", options.files[1]));
    }
    const char* clash = nullptr;
    if (choice.mode == Mode::NoGuess) clash = "--mode no-guess";
    if (choice.first_click) clash = "--first-click";
    if (choice.grid) clash = options.level ? "--level" : "--size";
    if (clash != nullptr)
        throw UsageError(Message("a file brings its own board, so {0} cannot apply", clash));
    return options.files[0];
}

const std::vector<std::string>& files_to_read(const Options& options, std::string_view command) {
    if (options.files.empty()) throw UsageError(Message("{0} needs at least one file", command));
    return options.files;
}

Pointer first_cell(const Typed& typed, Grid grid) {
    if (!typed) return grid.centre();
    const auto [x, y] = pair_in(*typed, ",").value_or(std::pair{-1, -1});
    if (x < 0 || x >= grid.width || y < 0 || y >= grid.height) {
        refuse("--first", Message("a cell from 0,0 to {0},{1}", grid.width - 1, grid.height - 1), *typed);
    }
    return grid.at(static_cast<int>(x), static_cast<int>(y));
}

std::int64_t batch_size(std::string_view option, const Typed& typed, std::int64_t usual) {
    return typed ? whole_number(option, *typed, std::int64_t{1}, max_batch) : usual;
}

std::optional<std::filesystem::path> path_in(const Typed& typed) {
    if (!typed) return std::nullopt;
    return engine::path_of(*typed);
}

DataDir data_dir_in(const Options& options) {
    if (options.data_dir == "") refuse("--data-dir", Message("a folder"), "");
    return path_in(options.data_dir);
}

int thread_count(const Typed& typed) {
    if (typed) return whole_number("--threads", *typed, 1, max_threads);
    return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, max_threads);
}

}  // namespace

Message any_of_names(std::span<const std::string_view> names) {
    std::string others(names.front());
    for (const std::string_view name : names.subspan(1, names.size() - 2)) (others += ", ") += name;
    // TRANSLATORS: {0} is a list of keywords, and {1} the last of them.
    return Message("{0} or {1}", others, names.back());
}

std::optional<text::Language> language_of(const Options& options) {
    if (!options.lang) return std::nullopt;
    const std::optional<text::Language> language = text::language_named(*options.lang);
    if (!language) refuse("--lang", any_of_names(text::language_tags), *options.lang);
    return language;
}

Request window_request(const Options& options) {
    const BoardChoice choice = board_choice(options);
    return WindowRequest{path_in(file_to_play(options, choice)),
                         choice,
                         options.fullscreen,
                         options.debug,
                         data_dir_in(options),
                         language_of(options)};
}

Request console_request(const Options& options) {
    const BoardChoice choice = board_choice(options);
    return ConsoleRequest{file_to_play(options, choice), spec_of(choice), choice.mode.has_value()};
}

Request generate_request(const Options& options) {
    const BoardChoice choice = board_choice(options);
    BoardSpec spec = spec_of(choice);
    spec.grade = one_of<Grade>("--grade", options.grade, grade_names);
    if (spec.grade) {
        spec.mode = choice.mode.value_or(Mode::NoGuess);
        if (spec.mode != Mode::NoGuess) throw UsageError(Message("--grade applies only to --mode no-guess"));
    }
    return GenerateRequest{spec, first_cell(options.first, spec.grid),
                           batch_size("--count", options.count, 1), thread_count(options.threads)};
}

Request analyze_request(const Options& options) {
    return AnalyzeRequest{files_to_read(options, "analyze"), options.json, options.only_probabilities};
}

Request autoplay_request(const Options& options) {
    return AutoplayRequest{spec_of(board_choice(options)),
                           batch_size("--games", options.games, default_games), thread_count(options.threads),
                           options.json};
}

Request replay_request(const Options& options) {
    return ReplayRequest{files_to_read(options, "replay"), options.json, options.review, options.save};
}

Request plan_request(const Options& options) {
    return PlanRequest{files_to_read(options, "plan"), options.json};
}

Request import_request(const Options& options) {
    const bool has_names = !options.me.empty() || !options.not_me.empty();
    return ImportRequest{has_names ? options.files : files_to_read(options, "import"), options.me,
                         options.not_me, data_dir_in(options), options.json};
}

Request history_request(const Options& options) { return HistoryRequest{data_dir_in(options), options.json}; }

Request report_request(const Options& options) {
    return ReportRequest{options.files, data_dir_in(options), options.json};
}

}  // namespace mines::cli
