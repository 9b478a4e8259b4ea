#pragma once

#include "app/activities/activities.hpp"
#include "app/aids/bot_player.hpp"
#include "app/aids/guide.hpp"
#include "app/aids/mine_preview.hpp"
#include "app/aids/odds_overlay.hpp"
#include "app/aids/tutor.hpp"
#include "app/controls.hpp"
#include "app/panels/daily_calendar.hpp"
#include "app/panels/file_chooser.hpp"
#include "app/panels/history_browser.hpp"
#include "app/panels/share_sampler.hpp"
#include "app/panels/training.hpp"
#include "app/tasks/task_queue.hpp"
#include "text/launch.hpp"

namespace mines::app {

// All that the game decides. Actions go in, and a view and effects come out. Nothing here waits for a worker.
class App {
public:
    // A file that cannot be opened becomes a notice.
    App(Services services, const WindowRequest& request);
    ~App();
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    // `stamp` is when the player acted. The next action meets what this one did.
    void perform(const Action& action, Stamp stamp);
    void perform(const Action& action) { perform(action, services_.clock.stamp()); }
    // Collects finished work. Call it once a frame, before view().
    void update();
    // Moves a replay and the bot on.
    void tick(std::chrono::microseconds length);

    View view() const;
    std::vector<Effect> take_effects() { return std::exchange(effects_, {}); }

    const Settings& settings() const { return settings_; }
    bool has_quit() const { return quitting_ == Quitting::Done; }
    // While true, it needs ticks.
    bool is_animating() const { return activities_.shown().is_animating() || bot_.is_playing(); }
    // Whether a worker still owes a result.
    bool is_busy() const;
    // The odds are a moment away, and a frame drawn without them would flicker. Go on handling events.
    bool is_about_to_change() const { return odds_.is_nearly_ready(); }
    // How soon update() is needed if nothing happens, and no worker wakes the window.
    std::optional<Millis> next_change() const;

    // The truth, for tests and benchmarks. The window draws only the view.
    const Session& session() const { return activities_.session(); }
    Database& database() { return *database_; }

private:
    enum class Quitting : std::uint8_t { No, Waiting, Asking, Done };

    struct Debug {
        bool is_open = false;
        bool reveals_mines = false;
        bool shows_pointers = false;
    };

    void launch(const WindowRequest& request);
    void speak_chosen_language() const;
    Date today() const { return local_date_of(services_.clock.date_and_time()); }
    bool shows_training() const {
        return panel_ == Panel::Statistics || panel_ == Panel::Practice || panel_ == Panel::Daily;
    }
    bool is_guiding() const {
        return settings_.is_guided && activities_.shows_game() && guide_.suits(session());
    }

    // app_actions.cpp
    void carry_out(Command command, Stamp stamp);
    void carry_out(const Action& action, Stamp stamp);
    bool go_back(Stamp stamp);
    void escape(Stamp stamp);
    void toggle(Panel panel);
    void change_settings(const Settings& changed);
    void choose_board(Grid grid, int mines, Mode mode);
    void bind_key(const KeyPress& key);
    void ask_hint();
    void copy_seed();
    void review_game(const Proof* proof = nullptr);
    void copy_code();
    void copy_day(Date date);
    void start_guide();
    void take_back(const TakeBack& request);
    std::optional<ReplayFile> game_to_share();
    void choose_file_for(FileTask task);
    void open_path(const std::filesystem::path& file);
    void open_paths(std::vector<std::filesystem::path> paths);
    void start_file_task(FileTask task, const std::filesystem::path& file);

    void finish(Outcome outcome);
    void follow_activity();
    void update_aids();
    void update_panel();
    void note_what_is_seen();
    void watch_storage();
    void advance_quitting();

    // app_view.cpp
    BoardPicture picture() const;
    Banner banner() const;
    Banner quit_question() const;
    std::optional<Banner> storage_problem() const;
    BoardSpec board_chosen() const;
    std::optional<Seed> visible_seed() const;
    void describe_commands(View& view) const;

    Services services_;
    std::shared_ptr<Database> database_;  // Shared with tasks, which may outlive the app.
    Settings settings_;
    Settings stored_settings_;
    std::optional<text::Language> launch_language_;
    KeyLayout key_layout_ = us_layout();
    Keymap keys_;
    std::vector<Effect> effects_;

    Activities activities_;
    Controls controls_{effects_};
    Notices notices_{services_.clock};
    TaskQueue tasks_{services_};
    Tutor tutor_{services_};
    OddsOverlay odds_{services_};
    BotPlayer bot_{services_};
    Guide guide_;
    MinePreview preview_{services_};

    Panel panel_ = Panel::None;
    FileChooser files_{services_, settings_.recent_folders};
    HistoryBrowser history_{*database_};
    Training training_{database_, services_};
    ShareSampler share_{services_};
    DailyCalendar calendar_{*database_};
    bool holds_density_ = false;
    std::optional<KeySlot> rebinding_;
    Debug debug_;

    std::optional<PositionToEdit> last_edited_;
    bool has_played_on_ = false;  // While a task was under way.
    unsigned followed_activity_ = 0;
    unsigned seed_shown_for_ = 0;
    Stamp retried_at_ = 0;
    Quitting quitting_ = Quitting::No;
    Confirmation quit_confirmation_;
};

}  // namespace mines::app
