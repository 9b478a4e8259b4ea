#pragma once

#include "app/activities/shared_tracker.hpp"
#include "app/services.hpp"
#include "app/view.hpp"
#include "records/formats/game_file.hpp"
#include "solver/coach/hint.hpp"

namespace mines::app {

// What the board is being used for: a game, a replay, a position to analyse or a drill.
class Activity {
public:
    virtual ~Activity() = default;

    virtual BoardSpec spec() const = 0;
    Grid grid() const { return spec().grid; }
    virtual BoardPicture picture() const = 0;
    virtual Dashboard dashboard(Stamp now) const = 0;
    virtual Banner banner() const = 0;
    virtual std::optional<ReplayView> replay() const { return std::nullopt; }
    virtual std::optional<EditorView> editor() const { return std::nullopt; }
    virtual std::optional<SideBoard> side_board() const { return std::nullopt; }
    virtual std::vector<text::CounterRow> counters() const { return {}; }

    // Whether there is a position for hints and odds to work on.
    virtual bool can_be_aided() const = 0;
    virtual bool starts_with_odds() const { return false; }
    virtual Position position() const = 0;
    virtual bool knows_mine_count() const { return true; }
    virtual FirstCell first_cell() const { return FirstCell::MayBeMine; }
    std::shared_ptr<SharedTracker> tracker() const { return tracker_; }
    // No two activities share one.
    unsigned identity() const { return identity_; }
    // Changes with every move.
    unsigned version() const { return version_; }
    // Changes whenever the open cells do.
    unsigned knowledge() const { return knowledge_; }

    virtual bool knows_mines() const { return false; }
    // What can be saved or shared, if the mines are known.
    virtual std::optional<ReplayFile> game_file() const { return std::nullopt; }
    // The game so far, if the player may play on from it.
    virtual std::optional<Recording> game_to_take_over() const { return std::nullopt; }

    // `place` is in cells.
    virtual void input(Input /*input*/, engine::Point /*place*/, Stamp /*stamp*/) {}
    virtual bool obeys_flag_mode_at(Pointer /*cell*/) const { return false; }
    // Returns whether the action has a meaning of its own here.
    virtual bool perform(const Action& /*action*/, Stamp /*stamp*/) { return false; }

    // Collects finished work.
    virtual void update(Stamp /*now*/) {}
    virtual void tick(std::chrono::microseconds /*length*/) {}
    virtual bool is_animating() const { return false; }
    // Until it looks different by time alone.
    virtual std::optional<Millis> next_change(Stamp /*now*/) const { return std::nullopt; }
    virtual bool is_busy() const { return false; }

protected:
    void note_change(bool of_knowledge) {
        version_ = next_version();
        if (of_knowledge) knowledge_ = version_;
    }

private:
    std::shared_ptr<SharedTracker> tracker_ = std::make_shared<SharedTracker>();
    unsigned identity_ = next_version();
    unsigned version_ = identity_;
    unsigned knowledge_ = version_;
};

inline Dashboard dashboard_of(const Play& play, Millis clock) {
    const Game& game = play.game();
    Face face = play.pressed_cells().empty() ? Face::Smile : Face::Gasp;
    if (game.is_over()) face = game.status() == Status::Won ? Face::Shades : Face::Dead;
    return {.mines_left = game.status() == Status::Won ? 0 : game.mines_left(), .face = face, .clock = clock};
}

// Whether the action is that command.
inline bool is(const Action& action, Command command) {
    const Command* const given = std::get_if<Command>(&action);
    return given != nullptr && *given == command;
}

}  // namespace mines::app
