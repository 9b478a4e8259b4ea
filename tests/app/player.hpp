// The app with no window: a fake clock, and work done inline unless it is held back.
#pragma once

#include <catch_adapter.hpp>

#include "app/app.hpp"
#include "engine/system/files.hpp"
#include "support/scratch_folder.hpp"

namespace mines::testing {

using namespace std::chrono_literals;
using app::Command;

struct AppClock : engine::Clock {
    engine::Stamp stamp() const override { return static_cast<engine::Stamp>(passed.count()); }
    Timestamp date_and_time() const override {
        return std::chrono::sys_days(std::chrono::year(2027) / 3 / 10) + 12h + passed;
    }

    std::chrono::milliseconds passed{1000};
};

struct HeldWorkers : engine::Workers {
    void run(std::function<void()> work) override { is_holding ? held.push_back(std::move(work)) : work(); }
    void release() {
        is_holding = false;
        for (const auto& work : std::exchange(held, {})) work();
    }

    bool is_holding = false;
    std::vector<std::function<void()>> held;
};

inline WindowRequest on_level(const Level& level, std::optional<Seed> seed = {}, Mode mode = Mode::Classic) {
    return {.board = {.grid = level.grid, .mines = level.mines, .mode = mode, .seed = seed}};
}

class Player {
public:
    // In a data folder of its own, unless the request names one.
    explicit Player(const WindowRequest& request = on_level(levels[2], 3),
                    std::vector<std::string> locales = {}, engine::Platform platform = {})
        : app({workers, clock, folder_.path(), std::move(locales), std::move(platform)}, request) {
        settle();
    }
    ~Player() {
        workers.release();
        text::use_language(text::Language::English);
    }
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;

    app::View view() const { return app.view(); }
    app::Banner banner() const { return view().banner; }
    const Game& game() const { return app.session().game(); }
    Labels labels() const { return view().labels; }
    std::filesystem::path file(std::string_view name) const { return folder_.path() / name; }
    const Statistics& statistics() {
        statistics_ = app.database().statistics(category_of(game().spec()));
        return *statistics_;
    }

    // Of a drill or the editor.
    Position position_on_show() const {
        const app::View shown = view();
        return {shown.board.grid,
                shown.dashboard.spec.mines,
                {shown.board.values.begin(), shown.board.values.end()}};
    }

    void perform(const app::Action& action) {
        app.perform(action);
        settle();
    }
    void wait(std::chrono::milliseconds time) {
        for (; time > 0ms; time -= 8ms) {
            clock.passed += 8ms;
            app.tick(8ms);
            app.update();
        }
    }
    template <class Edit>
    void change(Edit edit) {
        app::Settings settings = app.settings();
        edit(settings);
        perform(app::ChangeSettings{settings});
    }
    // Presses a button of the banner.
    void choose(std::string_view label) {
        const app::Banner shown = banner();
        const auto choice = std::ranges::find(shown.choices, label, &app::Banner::Choice::label);
        CAPTURE(label, shown.headline, shown.text);
        REQUIRE(choice != shown.choices.end());
        perform(choice->action);
    }
    void name_file(app::FileTask task, const std::filesystem::path& path) {
        perform(app::ChooseFileFor{task});
        perform(app::TypeFileName{engine::utf8_of(path)});
        perform(app::SubmitFileName{});
    }

    engine::Point place_of(Pointer cell) const { return app::centre_of(view().board.grid, cell); }
    void click(Pointer cell, Input press = Input::LeftDown) {
        clock.passed += 20ms;
        perform(app::UseMouse{press, place_of(cell)});
        perform(app::UseMouse{press == Input::RightDown ? Input::RightUp : Input::LeftUp, place_of(cell)});
    }
    Pointer covered_cell(bool is_mine) const {
        for (Pointer cell = 0; cell < game().grid().cells(); ++cell) {
            if (game().can_open(cell) && game().layout().has_mine(cell) == is_mine) return cell;
        }
        return no_cell;
    }
    void start() { click(game().grid().centre()); }
    void lose() { click(covered_cell(true)); }
    void win() {
        while (!game().is_over()) click(covered_cell(false));
    }

    // The last one that the app asked for.
    std::string copied_text() {
        std::string copied;
        for (const app::Effect& effect : app.take_effects()) {
            if (const auto* const copy = std::get_if<app::CopyText>(&effect)) copied = copy->text;
        }
        return copied;
    }

private:
    void settle() {
        for (int round = 0; round < 3 && app.is_busy(); ++round) app.update();
    }

    ScratchFolder folder_;
    std::shared_ptr<const Statistics> statistics_;

public:
    AppClock clock;
    HeldWorkers workers;
    app::App app;
};

}  // namespace mines::testing
