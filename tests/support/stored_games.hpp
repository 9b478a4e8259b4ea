// Games for filling a player's database.
#pragma once

#include <utility>

#include "records/database/database.hpp"

namespace mines::testing {

// Owns what a LiveGame borrows.
struct SampleGame {
    BoardSpec spec;
    std::shared_ptr<const Layout> layout;
    InputRules rules;
    std::vector<InputEvent> events;
    int setup_events = 0;
    Millis elapsed{};
    Labels labels;

    LiveGame live() const { return {spec, layout, rules, events, setup_events, elapsed, labels}; }
    Recording recording() const { return {layout ? *layout : Layout{}, rules, events, setup_events}; }
    Score score() const { return score_of(play_back(recording())); }

    // Adds a mouse path.
    void wander(int steps, Random& random) {
        InputEvent event = events.empty() ? InputEvent{} : events.back();
        for (int step = 0; step < steps; ++step) {
            event = {event.at + Millis(1 + random.below(20)), Input::Motion, event.px + random.below(9) - 4,
                     event.py + random.below(9) - 4};
            events.push_back(event);
        }
        elapsed = event.at;
    }
};

inline BoardSpec spec_of(const Level& level, Seed seed = 1) {
    return {.grid = level.grid, .mines = level.mines, .seed = seed};
}

// Mines laid, and the centre opened.
inline SampleGame started_game(const BoardSpec& spec) {
    const Pointer first = spec.grid.centre();
    return {spec,
            std::make_shared<Layout>(random_layout(spec, first)),
            {},
            {event_at(spec.grid, first, Input::OpenKey)}};
}

// Opens safe cells in order, and then a mine if the game is to be lost.
inline SampleGame played_game(const BoardSpec& spec, bool win, int motions_per_click = 1) {
    SampleGame game = started_game(spec);
    Random random(spec.seed);
    Play play = play_back(game.recording());
    for (Pointer cell = 0; cell < spec.grid.cells() && !play.game().is_over(); ++cell) {
        if (play.game().is_open(cell) || (win && game.layout->has_mine(cell))) continue;
        game.wander(motions_per_click, random);
        game.events.push_back(
            event_at(spec.grid, cell, Input::OpenKey, game.elapsed + Millis(random.below(400))));
        play.feed(game.events.back());
    }
    return game;
}

struct WallClock : engine::Clock {
    engine::Stamp stamp() const override { return 0; }
};

// Keeps the work until it is told to do it, as a browser does until the frame is over.
class HeldWorkers : public engine::Workers {
public:
    void run(std::function<void()> work) override { held_.push_back(std::move(work)); }
    void wake() override { ++wakes; }
    void release() {
        for (const auto& work : std::exchange(held_, {})) work();
    }

    int wakes = 0;

private:
    std::vector<std::function<void()>> held_;
};

struct Surroundings {
    std::unique_ptr<engine::Workers> workers;
    WallClock clock;
};

// A database as a window has it: with threads and the real clock.
class WindowDatabase : private Surroundings, public Database {
public:
    explicit WindowDatabase(const std::filesystem::path& folder, std::function<void()> wake = {})
        : Surroundings{engine::background_workers(std::move(wake))}, Database(folder, *workers, clock) {}
};

// Real games, all in one category, a minute apart and ending now. A third are won, and a tenth were paused.
inline void fill_with_games(const std::filesystem::path& folder, int count = 100'000,
                            const Level& level = levels[0]) {
    constexpr int distinct = 1000;
    std::vector<std::pair<SampleGame, Score>> samples;
    for (int index = 0; index < std::min(count, distinct); ++index) {
        SampleGame game = played_game(spec_of(level, index), index % 3 == 0);
        if (index % 10 == 9) game.labels.add(Label::Paused);
        samples.emplace_back(game, game.score());
    }
    HeldWorkers workers;
    const WallClock clock;
    Database database(folder, workers, clock);
    const Timestamp now = clock.date_and_time();
    for (int index = 0; index < count; ++index) {
        const auto& [game, score] = samples[index % distinct];
        database.finish(game.live(), score, now - std::chrono::minutes(count - index));
        if (index % 10'000 == 0) database.flush();
    }
}

}  // namespace mines::testing
