#pragma once

#include "engine/loop.hpp"
#include "records/formats/game_file.hpp"
#include "ui/banner.hpp"
#include "ui/board/picture.hpp"

namespace mines::ui {

// SDL's clock, on which input events are stamped: milliseconds, wrapping.
using Stamp = std::uint32_t;

// What the top bar shows.
struct Dashboard {
    BoardSpec spec;
    int mines_left = 0;
    Shape face = Shape::Smile;
    std::optional<Millis> clock;
};

// What the board is being used for: a game, a replay, a position to analyse or a drill.
class Activity {
public:
    virtual ~Activity() = default;

    virtual BoardPicture picture() const = 0;
    virtual Dashboard dashboard(Stamp now) const = 0;
    virtual Banner banner() const = 0;

    // Whether there is a position for hints and odds to work on.
    virtual bool can_be_aided() const = 0;
    virtual Position position() const = 0;
    // No two activities share one.
    unsigned identity() const { return identity_; }
    // Changes whenever the open cells do.
    unsigned knowledge() const { return knowledge_; }
    // What can be saved or shared, if the mines are known.
    virtual std::optional<ReplayFile> game_file() const { return std::nullopt; }

    // `place` is in cells.
    virtual void input(Input /*input*/, engine::Point /*place*/, Stamp /*stamp*/) {}
    // Returns whether the command has a meaning of its own here.
    virtual bool perform(Command /*command*/, Stamp /*stamp*/) { return false; }

    // Before each frame.
    virtual void update(Stamp /*now*/) {}
    virtual void tick() {}
    virtual bool is_animating() const { return false; }
    virtual bool is_busy() const { return false; }

protected:
    void note_change(bool of_knowledge) {
        version_ = next_version();
        if (of_knowledge) knowledge_ = version_;
    }
    unsigned version() const { return version_; }

private:
    unsigned identity_ = next_version();
    unsigned version_ = identity_;
    unsigned knowledge_ = version_;
};

inline Dashboard dashboard_of(const Play& play, Millis clock) {
    const Game& game = play.game();
    Shape face = play.pressed_cells().empty() ? Shape::Smile : Shape::Gasp;
    if (game.is_over()) face = game.status() == Status::Won ? Shape::Shades : Shape::Dead;
    return {game.spec(), game.status() == Status::Won ? 0 : game.mines_left(), face, clock};
}

}  // namespace mines::ui
