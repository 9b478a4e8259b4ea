#pragma once

#include "ui/aids/bot_player.hpp"
#include "ui/aids/odds_overlay.hpp"
#include "ui/aids/tutor.hpp"
#include "ui/app.hpp"
#include "ui/errands.hpp"

namespace mines::ui {

enum class Panel : std::uint8_t { None, Settings, Keys, Statistics, Practice, Review, Help, Files };
enum class Menu : std::uint8_t { None, Main, Level };
enum class FileTask : std::uint8_t { Open, Save, ExportCsv, BackUp, Merge };

struct DebugSwitches {
    bool is_open = false;
    bool reveals_mines = false;
    bool shows_pointers = false;
};

// All that the window shows and the player can change, with no drawing in it. Panels read it and act on it.
class Workspace {
public:
    Workspace(const WindowOptions& options, std::optional<GameFile> file);

    void perform(Command command, Stamp stamp = SDL_GetTicks());
    // Closes or cancels whatever the banner is about. Returns false if there was nothing.
    bool go_back();
    // Applies at once unless a game is under way.
    void choose_board(Grid grid, int mines, Mode mode);
    void choose_mode(Mode mode);
    void show_files(FileTask task);
    // Collects finished work and applies changed settings. Call before each frame.
    void update(Stamp now);
    void tick();

    bool is_animating() const { return stage.activity().is_animating() || bot.is_playing(); }
    bool is_busy() const;
    Grid grid() const { return stage.activity().dashboard(0).spec.grid; }
    BoardPicture picture() const;
    Banner banner() const;
    // The next game's board while a change is waiting; otherwise the board on show.
    BoardSpec board_chosen() const;

    Database database;
    Settings settings;
    Stage stage;
    Errands errands;
    Tutor tutor;
    OddsOverlay odds;
    BotPlayer bot;

    DebugSwitches debug;
    Panel panel = Panel::None;
    FileTask file_task = FileTask::Open;
    Menu menu_to_open = Menu::None;
    Pointer cursor = no_cell;
    bool shows_cursor = false;
    bool flag_mode = false;
    bool wants_fit = false;
    bool wants_to_quit = false;
    // The key binding that the next key press will replace.
    std::optional<std::pair<Command, int>> rebinding;

private:
    void resume_game(const WindowOptions& options);
    void toggle(Panel which) { panel = panel == which ? Panel::None : which; }
    void take_offered_mines();
    void follow_activity();

    Settings stored_;
    unsigned followed_ = 0;
    Grid followed_grid_;
};

}  // namespace mines::ui
