#include "records/database/store/snapshot.hpp"

#include <cassert>

#include "records/database/store/blobs.hpp"

namespace mines::store {

Snapshot::Snapshot(const BoardSpec& spec, std::int64_t revision, std::vector<std::string> runs)
    : spec_(spec), revision_(revision) {
    for (std::string& bytes : runs) runs_.push_back(std::make_shared<Run>(Run{std::move(bytes), revision}));
}

void Snapshot::follow(const LiveGame& game) {
    assert(!game.layout || game.layout->empty() ||
           (game.layout->grid() == game.spec.grid && game.layout->mine_count() == game.spec.mines));
    if (game.spec != spec_) clear();
    ++revision_;
    spec_ = game.spec;
    elapsed_ = game.elapsed;
    labels_ = game.labels;
    const int setup_events =
        static_cast<int>(std::min<std::ptrdiff_t>(game.setup_events, std::ssize(game.events)));
    if (const Head head{game.layout, game.rules, setup_events}; head != head_) {
        head_ = head;
        head_revision_ = revision_;
    }
    follow_events(game.events);
}

// Events change only at the end, and carry their times. So the search for changes goes backwards, and stops
// at the first full run that is as it was.
void Snapshot::follow_events(std::span<const InputEvent> events) {
    runs_.resize((events.size() + events_per_run - 1) / events_per_run);
    for (std::size_t index = runs_.size(); index-- > 0;) {
        const std::span<const InputEvent> rest = events.subspan(index * events_per_run);
        std::string bytes = encode_run(rest.first(std::min(rest.size(), events_per_run)));
        if (!runs_[index] || runs_[index]->bytes != bytes) {
            runs_[index] = std::make_shared<Run>(Run{std::move(bytes), revision_});
        } else if (rest.size() >= events_per_run) {
            return;
        }
    }
}

void Snapshot::clear() {
    head_.reset();
    runs_.clear();
}

std::string Snapshot::bytes_of(int part) const {
    if (part > 0) return runs_[part - 1]->bytes;
    return encode_head(head_->layout.get(), head_->rules, head_->setup_events);
}

std::string Snapshot::all_bytes() const {
    std::string bytes = bytes_of(0);
    for (const auto& run : runs_) bytes += run->bytes;
    return bytes;
}

}  // namespace mines::store
