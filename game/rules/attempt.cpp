#include "rules/attempt.hpp"

#include <cassert>

namespace mines {

Attempt::Attempt(const BoardSpec& spec, Recording so_far)
    : play_(Game(spec), so_far.rules),
      first_rules_(so_far.rules),
      events_(std::move(so_far.events)),
      setup_events_(so_far.setup_events),
      layout_was_given_(!so_far.layout.empty()) {
    if (layout_was_given_ || !events_.empty())
        replay(std::make_shared<const Layout>(std::move(so_far.layout)));
    // A resumed game brings a layout too, but only one that the first opening laid has a seed.
    if (layout_was_given_ && setup_events_ == 0 && spec.seed != 0)
        layout_was_given_ = game().status() == Status::Ready;
}

void Attempt::replay(const std::shared_ptr<const Layout>& layout) {
    play_ = Play(Game(game().spec(), layout), first_rules_);
    made_.clear();
    for (std::size_t index = 0; index < events_.size(); ++index) {
        const std::optional<Move> move = play_.feed(events_[index]);
        if (move && index >= static_cast<std::size_t>(setup_events_)) made_.push_back({index, *move});
    }
}

std::optional<Move> Attempt::feed(const InputEvent& event) {
    if (game().is_over()) return std::nullopt;
    events_.push_back(event);
    const std::optional<Move> move = play_.feed(event);
    if (!move) return move;
    made_.push_back({events_.size() - 1, *move});
    if (!undone_.empty() && undone_.back().cell == move->cell && opens(undone_.back()) == opens(*move)) {
        undone_.pop_back();
    } else {
        undone_.clear();
    }
    return move;
}

void Attempt::undo() {
    assert(can_undo());
    const Made last = made_.back();
    made_.pop_back();
    undone_.push_back(last.move);
    // The button that made the move is still down at this point of the record.
    events_.resize(last.event + 1);
    events_.back().input = Input::Cancel;
    const bool keeps_layout = layout_was_given_ || std::ranges::any_of(made_, opens, &Made::move);
    replay(keeps_layout ? game().shared_layout() : std::make_shared<const Layout>());
}

std::optional<InputEvent> Attempt::redo_event(Millis at) const {
    if (undone_.empty()) return std::nullopt;
    const Move& move = undone_.back();
    return event_at(game().grid(), move.cell, opens(move) ? Input::OpenKey : Input::FlagKey, at,
                    first_rules_.cell_size);
}

Attempt attempt_on(Recording recording, Mode mode) {
    const BoardSpec spec{
        .grid = recording.layout.grid(), .mines = recording.layout.mine_count(), .mode = mode};
    return {spec, std::move(recording)};
}

Pointer safe_first_cell(const Game& game) {
    const Pointer first = game.first_cell();
    return first == no_cell || game.layout().has_mine(first) ? no_cell : first;
}

Recording same_board(const Recording& played) {
    if (played.setup_events == 0) return set_up(played.layout, safe_first_cell(play_back(played).game()));
    const auto setup = std::span(played.events).first(played.setup_events);
    return {played.layout, played.rules, {setup.begin(), setup.end()}, played.setup_events};
}

}  // namespace mines
