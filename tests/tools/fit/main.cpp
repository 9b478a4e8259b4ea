// Fits the weights that the source holds as constants. See docs/bot.md and docs/modes.md.
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "tools/fit/fit.hpp"

int main(int count, char** arguments) try {
    using namespace mines::fitting;
    CLI::App app("Fits weights and prints them. It changes no file.", "fit");
    app.require_subcommand(1);
    int samples = 0;
    mines::Seed seed = 0;
    std::vector<double> weights;
    const auto add_command = [&](const char* name, const char* about, const char* unit) {
        CLI::App* const command = app.add_subcommand(name, about);
        command->add_option(unit, samples, "How many to sample")
            ->required()
            ->check(CLI::Range(1, 100'000'000));
        command->add_option("SEED", seed, "Where the samples start")->required();
        return command;
    };
    add_command("boards", "The generator's cost model, from random kinds of board", "KINDS")->callback([&] {
        fit_boards(samples, seed);
    });
    add_command("bot", "The bot's weights, from classic Expert games", "GAMES")->callback([&] {
        fit_bot(samples, seed);
    });
    add_command("duel", "Other weights against the bot's own, on the same games", "GAMES")
        ->callback([&] { duel(samples, seed, weights); })
        ->add_option("WEIGHTS", weights, "As `fit bot` lists them")
        ->required();
    CLI11_PARSE(app, count, arguments);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "fit: %s\n", error.what());
    return 1;
}
