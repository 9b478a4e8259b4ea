#pragma once

#include "app/activities/session.hpp"

namespace mines::app {

// Coaches a first game on its real board: numbers, flags, safe cells and chords, a line each, as they come
// up.
class Guide {
public:
    // Whether this is a game to coach: on a new board, at a level that a newcomer might choose.
    bool suits(const Session& session) const;

    void restart() { *this = {}; }
    void update(const Session& session);
    void next();
    bool is_finished() const { return topic_ == Topic::Finished; }

    Banner banner(bool by_touch) const;
    const Marks& marks() const { return marks_; }

private:
    enum class Topic : std::uint8_t { Opening, Numbers, Flags, SafeCells, Chords, Winning, Finished };

    static bool is_example(const Game& game, Pointer number, Topic topic);
    void learn_from(const Session& session);
    void find_example(const Game& game, Pointer near);

    Topic topic_ = Topic::Opening;  // The first that is still to be learnt.
    Topic shown_ = Topic::Opening;  // Flags again, while no number has all of its own.
    Pointer example_ = no_cell;
    int number_ = 0;
    Marks marks_;
    unsigned version_ = 0;
    unsigned coached_ = 0;  // The session, which stays so after an undo has made its board a known one.
    int moves_left_ = 5;    // For which the last line stays.
};

}  // namespace mines::app
