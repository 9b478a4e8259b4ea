#pragma once

#include <memory>
#include <vector>

#include "records/database/games.hpp"

namespace mines::store {

// A game at one moment, in numbered parts: the recording's head, then its runs of events. Parts are shared
// between copies, so a copy is cheap to hand to another thread. Each remembers the revision that last changed
// it.
class Snapshot {
public:
    Snapshot() = default;
    // Ready to follow a game that is stored at this revision, in these runs.
    Snapshot(const BoardSpec& spec, std::int64_t revision, std::vector<std::string> runs);

    // Makes a new revision.
    void follow(const LiveGame& game);
    // Keeps counting revisions, so that all of the next game is newer than what is stored.
    void clear();

    const BoardSpec& spec() const { return spec_; }
    Millis elapsed() const { return elapsed_; }
    Labels labels() const { return labels_; }
    std::int64_t revision() const { return revision_; }

    int parts() const { return 1 + static_cast<int>(runs_.size()); }
    std::int64_t revision_of(int part) const {
        return part == 0 ? head_revision_ : runs_[part - 1]->revision;
    }
    std::string bytes_of(int part) const;
    std::string all_bytes() const;

private:
    struct Head {
        std::shared_ptr<const Layout> layout;
        InputRules rules;
        int setup_events = 0;

        bool operator==(const Head&) const = default;
    };
    struct Run {
        std::string bytes;
        std::int64_t revision = 0;
    };

    void follow_events(std::span<const InputEvent> events);

    BoardSpec spec_;
    Millis elapsed_{};
    Labels labels_;
    std::int64_t revision_ = 0;
    std::optional<Head> head_;
    std::int64_t head_revision_ = 0;
    std::vector<std::shared_ptr<const Run>> runs_;
};

}  // namespace mines::store
