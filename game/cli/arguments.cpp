#include "cli/arguments.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "cli/options.hpp"
#include "engine/system/files.hpp"
#include "records/formats/files.hpp"

namespace mines::cli {
namespace {

using text::tr;

// One form of the command line, declared a line an option.
class Form {
public:
    Form(CLI::App& app, Options& options) : app_(app), options_(options) {}

    void value(const char* name, const char* placeholder, Typed Options::* field, const std::string& help,
               const std::string& group = tr("Options")) {
        Typed& typed = options_.*field;
        const CLI::callback_t keep = [&typed](const CLI::results_t& words) {
            typed = words.back();
            return true;
        };
        app_.add_option(name, keep, help)->type_name(placeholder)->take_last()->group(group);
    }

    // May be given many times.
    void values(const char* name, const char* placeholder, std::vector<std::string> Options::* field,
                const std::string& help) {
        const CLI::callback_t keep = [&typed = options_.*field](const CLI::results_t& words) {
            typed = words;
            return true;
        };
        app_.add_option(name, keep, help)->type_name(placeholder)->take_all();
    }

    void flag(const char* name, bool Options::* field, const std::string& help) {
        app_.add_flag(name, options_.*field, help)->disable_flag_override();
    }

    void board() {
        const std::string group = tr("Board");
        value("--level", "NAME", &Options::level,
              tr("starter (default), beginner, intermediate, expert, evil or ranked-beginner"), group);
        value("--size", "WxH", &Options::size, tr("A custom board, with sides from 2 to 2000"), group);
        value("--mines", "N", &Options::mines, tr("With --size; the default is one to nine cells"), group);
        value("--density", "PERCENT", &Options::density, tr("With --size, in place of --mines"), group);
        value("--mode", "MODE", &Options::mode, tr("classic (default), no-guess or fair"), group);
        value("--first-click", "RULE", &Options::first_click,
              tr("safe (default), or opening for a safe area"), group);
        value("--seed", "N", &Options::seed, tr("The same seed gives the same boards anywhere"), group);
    }

    void data_dir() {
        value("--data-dir", "DIR", &Options::data_dir, tr("Where settings and games are kept"));
    }

    void threads() {
        value("--threads", "N", &Options::threads, tr("Default: all cores. The result is the same"));
    }

private:
    CLI::App& app_;
    Options& options_;
};

void declare_window(Form form) {
    form.flag("--fullscreen", &Options::fullscreen, tr("Fill the screen"));
    form.flag("--debug", &Options::debug, tr("Show the debug overlay"));
    form.data_dir();
    form.board();
}

void declare_console(Form form) { form.board(); }

void declare_generate(Form form) {
    form.value("--first", "X,Y", &Options::first, tr("The first cell, from 0,0 (default: the centre)"));
    form.value("--count", "N", &Options::count, tr("How many boards (default: 1)"));
    form.value("--grade", "G", &Options::grade, tr("easy, medium or hard; implies --mode no-guess"));
    form.threads();
    form.board();
}

void declare_analyze(Form form) {
    form.flag("--json", &Options::json, tr("Print one line of JSON a board"));
    form.flag("--only-probabilities", &Options::only_probabilities,
              tr("Leave out the best move and the hint"));
}

void declare_autoplay(Form form) {
    form.value("--games", "N", &Options::games, tr("How many games (default: {0})", default_games));
    form.threads();
    form.flag("--json", &Options::json, tr("Print the result as JSON"));
    form.board();
}

void declare_replay(Form form) {
    form.flag("--json", &Options::json, tr("Print one line of JSON a file"));
    form.flag("--review", &Options::review, tr("Grade every opening, and show where the time went"));
    form.value("--save", "OUT", &Options::save, tr("Write the game as .rawvf, .evf, .mine or .mbf"));
}

void declare_plan(Form form) { form.flag("--json", &Options::json, tr("Print one line of JSON a board")); }

void declare_import(Form form) {
    form.values("--me", "NAME", &Options::me, tr("Games under this name are yours; may be repeated"));
    form.values("--not-me", "NAME", &Options::not_me, tr("Games under this name are someone else's"));
    form.data_dir();
    form.flag("--json", &Options::json, tr("Print the result as JSON"));
}

void declare_history(Form form) {
    form.data_dir();
    form.flag("--json", &Options::json, tr("Print one line of JSON a game"));
}

void declare_report(Form form) {
    form.data_dir();
    form.flag("--json", &Options::json, tr("Print the result as JSON"));
}

struct Command {
    const char* name;
    const char* synopsis;
    const char* summary;
    const char* footer;
    void (*declare)(Form);
    Request (*request)(const Options&);
};

constexpr Command window_command{
    .name = "",
    .synopsis = "[FILE] [BOARD] [--fullscreen] [--debug] [--data-dir DIR]",
    .summary =
        translatable("Minesweeper. With no command, the game opens in a window; F1 there shows the rules."),
    .footer =
        translatable("FILE is a board, a position or a replay, or a board code or link in quotation marks.\n"
                     "`minesweeper COMMAND --help` describes a command."),
    .declare = declare_window,
    .request = window_request};

constexpr std::array<Command, 9> commands{{
    {.name = "console",
     .synopsis = "[FILE] [BOARD]",
     .summary = translatable("Play in the terminal"),
     .footer = translatable(
         "FILE is a board, or a replay whose board is played afresh.\n"
         "w a s d move, e opens or chords, q flags, Ctrl+D leaves. From a pipe, the board is printed once."),
     .declare = declare_console,
     .request = console_request},
    {.name = "generate",
     .synopsis = "[BOARD] [--first X,Y] [--count N] [--grade G] [--threads N]",
     .summary = translatable("Print boards as .mine text"),
     .footer = translatable("Example: minesweeper generate --level expert --mode no-guess > board.mine"),
     .declare = declare_generate,
     .request = generate_request},
    {.name = "analyze",
     .synopsis = "FILE... [--json] [--only-probabilities]",
     .summary = translatable("Show exact odds, the best move and a hint"),
     .footer =
         translatable("FILE is a position (.mine), or a replay as it stood at its end; - is standard input.\n"
                      "Only what a player sees is used, and flags are not trusted."),
     .declare = declare_analyze,
     .request = analyze_request},
    {.name = "autoplay",
     .synopsis = "[BOARD] [--games N] [--threads N] [--json]",
     .summary = translatable("Let the bot play, and report its win rate"),
     .footer = translatable("Example: minesweeper autoplay --level expert --games 10000"),
     .declare = declare_autoplay,
     .request = autoplay_request},
    {.name = "replay",
     .synopsis = "FILE... [--json] [--review] [--save OUT]",
     .summary = translatable("Score and review recorded games"),
     .footer = translatable(
         "FILE is a replay (.avf, .rmv, .evf, .mvf or .rawvf) or a folder of them; - is standard input."),
     .declare = declare_replay,
     .request = replay_request},
    {.name = "plan",
     .synopsis = "FILE... [--json]",
     .summary = translatable("Clear a board in as few clicks as can be found"),
     .footer = translatable("FILE is a board with all its mines, a board code or link, or a replay."),
     .declare = declare_plan,
     .request = plan_request},
    {.name = "import",
     .synopsis = "PATH... [--me NAME] [--not-me NAME] [--data-dir DIR] [--json]",
     .summary = translatable("Add replays to your history"),
     .footer =
         translatable("PATH is a replay or a folder of them. No game is added twice.\n"
                      "Only games under your own names set records. --me also works later, with no PATH."),
     .declare = declare_import,
     .request = import_request},
    {.name = "history",
     .synopsis = "[--data-dir DIR] [--json]",
     .summary = translatable("List your stored games, oldest first"),
     .footer = translatable("It lists the games played in the window, and those imported."),
     .declare = declare_history,
     .request = history_request},
    {.name = "report",
     .synopsis = "[PATH...] [--data-dir DIR] [--json]",
     .summary = translatable("Show where your time goes, and what to practise"),
     .footer =
         translatable("PATH is a replay or a folder of them. With none, the report is on your history."),
     .declare = declare_report,
     .request = report_request},
}};

// Help that gives the form's synopsis, where CLI11 would say only [OPTIONS].
class HelpFormat : public CLI::Formatter {
public:
    explicit HelpFormat(const Command& command) : command_(command) { column_width(24); }

    std::string make_usage(const CLI::App* app, std::string /*name*/) const override {
        std::string usage = "\n" + tr("Usage: {0}", app->get_name() + " " + command_.synopsis) + "\n";
        if (&command_ != &window_command) return usage;
        usage += "       minesweeper COMMAND ...\n\n" + tr("Commands") + ":\n";
        for (const Command& command : commands) {
            std::string name = command.name;
            name.resize(get_column_width() - 2, ' ');
            usage += "  " + name + tr(command.summary) + "\n";
        }
        return usage;
    }

    std::string make_option_opts(const CLI::Option* option) const override {
        return option->get_type_name().empty() ? "" : " " + option->get_type_name();
    }

private:
    const Command& command_;
};

const Command& command_named(const std::string& word) {
    const auto* const found = std::ranges::find(commands, word, &Command::name);
    return found == commands.end() ? window_command : *found;
}

// The words that no option took. Bound to a positional, CLI11 would split a name such as "[a,b]".
std::vector<std::string> files_among(const std::vector<std::string>& words, const Command& command,
                                     const std::string& name) {
    const std::string_view synopsis = command.synopsis;
    const bool takes_files = synopsis.contains("FILE") || synopsis.contains("PATH");
    const auto separator = std::ranges::find(words, "--");
    std::vector<std::string> files;
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (word == separator) continue;
        if (!takes_files || (word < separator && word->starts_with('-') && *word != "-")) {
            throw UsageError(Message("\"{0}\" is not an option here; see `{1} --help`", *word, name));
        }
        files.push_back(*word);
    }
    return files;
}

// CLI11's messages begin with the option's name, and the rest is written for programmers.
Message explain(const CLI::ArgumentMismatch& error) {
    const std::string message = error.what();
    const std::string option = message.substr(0, message.find_first_of(": "));
    return option.starts_with("--") ? Message("{0} needs a value", option)
                                    : Message("--{0} takes no value", option);
}

// The window's first word could be a command that is out of place, or mistyped.
void check_is_file(const std::string& word) {
    if (&command_named(word) != &window_command)
        throw UsageError(Message("put the command first: minesweeper {0} ...", word));
    std::error_code counts_as_missing;
    if (word == "-" || word.find_first_of("./\\") != std::string::npos ||
        std::filesystem::exists(engine::path_of(word), counts_as_missing) ||
        stands_for_itself(engine::path_of(word))) {
        return;
    }
    std::array<std::string_view, commands.size()> names;
    std::ranges::transform(commands, names.begin(), &Command::name);
    // TRANSLATORS: {0} is a list of commands.
    throw UsageError(
        Message("the command line takes a file, or {0}, not \"{1}\"", any_of_names(names), word));
}

}  // namespace

std::optional<text::Language> language_among(const std::vector<std::string>& arguments) {
    constexpr std::string_view joined = "--lang=";
    std::optional<text::Language> language;
    for (auto word = arguments.begin(); word != arguments.end() && *word != "--"; ++word) {
        if (word->starts_with(joined)) language = text::language_named(word->substr(joined.size()));
        if (*word == "--lang" && word + 1 != arguments.end()) language = text::language_named(word[1]);
    }
    return language;
}

Request parse_arguments(const std::vector<std::string>& arguments) {
    const Command& command = arguments.empty() ? window_command : command_named(arguments[0]);
    const bool is_window = &command == &window_command;
    const std::string name = is_window ? "minesweeper" : std::string("minesweeper ") + command.name;

    Options options;
    CLI::App app(tr(command.summary), name);
    app.formatter(std::make_shared<HelpFormat>(command));
    app.footer(tr(command.footer));
    app.allow_extras();
    app.option_defaults()->group(tr("Options"));
    app.set_help_flag("-h,--help", tr("Print this help"));
    app.set_version_flag("--version", "minesweeper " MINESWEEPER_VERSION, tr("Print the version"));
    Form form(app, options);
    form.value("--lang", "en|zh-CN", &Options::lang, tr("English or Simplified Chinese"));
    command.declare(form);
    try {
        std::vector<std::string> last_first(arguments.rbegin(), arguments.rend() - (is_window ? 0 : 1));
        app.parse(last_first);
    } catch (const CLI::CallForHelp&) {
        return TextRequest{app.help()};
    } catch (const CLI::CallForVersion& version) {
        return TextRequest{version.what() + std::string("\n")};
    } catch (const CLI::ArgumentMismatch& error) {
        throw UsageError(explain(error));
    } catch (const CLI::ParseError& error) {
        throw UsageError(Message("{0}", error.what()));
    }
    options.files = files_among(app.remaining(), command, name);
    if (is_window && !options.files.empty()) check_is_file(options.files[0]);
    language_of(options);  // Refuses a wrong one on every form.
    return command.request(options);
}

}  // namespace mines::cli
