#pragma once

#include "solver/clicks/district.hpp"

namespace mines::clicks {

struct Area {
    int left;
    int top;
    int right;  // These two are just outside.
    int bottom;
};

// The chords that have been settled on, and what they leave to choose.
class Draft {
public:
    explicit Draft(const Terrain& terrain);

    // It leaves out sites that some shortest plan does without. The area must hold no chord yet.
    District district(Area area);
    void add_chord(Place number);
    const std::vector<Place>& chords() const { return chords_; }

private:
    // What a zero or a chord belongs to; -1 for any other place.
    int group_at(Place place);

    const Terrain& terrain_;
    std::vector<Place> chords_;
    std::vector<std::uint8_t> reached_;  // By place: a chord is at it or beside it.
    std::vector<int> groups_;            // By place, for chords.
    std::vector<int> parents_;           // Of groups that have been joined. The openings come first.
};

}  // namespace mines::clicks
