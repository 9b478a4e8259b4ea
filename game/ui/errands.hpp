#pragma once

#include <filesystem>
#include <functional>

#include "ui/activities/stage.hpp"

namespace mines::ui {

// Whatever may take a while or fail: files, codes, the history and lessons. Each runs on a worker, and
// changes the stage only once it has succeeded. The outcome is a notice for the banner.
class Errands {
public:
    using Path = std::filesystem::path;

    Errands(Database& database, Stage& stage) : database_(database), stage_(stage) {}

    void open(const Path& file);
    // Does at once what open() does in the background.
    void open(GameFile file);
    void save(const Path& file);
    void copy_code();
    void play_code(std::string text);
    void play_daily();

    void review_game();
    void play_same_board();
    void watch(const FinishedGame& game);
    void play_again(const FinishedGame& game);
    void export_csv(const Path& file);
    void back_up(const Path& file);
    void merge(const Path& file);

    void take_lesson(int lesson);
    void practise(std::span<const StoredDrill> drills);

    void notify(Banner::Tone tone, std::string headline, std::string text);
    // Returns whether there was anything to dismiss.
    bool dismiss();
    void update();
    bool is_busy() const { return job_.is_running(); }
    std::optional<Banner> banner() const;

private:
    // What is left to do on the window's thread.
    using Finish = std::function<void()>;

    void run(std::string doing, std::string failure, std::function<Finish(const Effort&)> work);
    void collect(std::chrono::milliseconds patience);
    Finish to_open(GameFile file);
    Finish to_play(Attempt attempt, Labels labels);
    Finish to_watch(ReplayFile replay, ReplayViewer::Start start);
    Finish to_report(std::string headline, std::string text);
    std::optional<ReplayFile> known_game();

    Database& database_;
    Stage& stage_;
    std::string doing_;
    std::string failure_;
    std::optional<Banner> notice_;
    unsigned notice_knowledge_ = 0;
    SolverJob<Finish> job_;
};

}  // namespace mines::ui
