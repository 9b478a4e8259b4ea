#pragma once

#include <imgui.h>

#include <cstdint>
#include <vector>

#include "engine/geometry.hpp"

namespace engine {

// The pixels that a triangle can touch, given its three indices into `vertices`.
Rect triangle_bounds(const ImDrawVert* vertices, const ImDrawIdx* triangle);
Rect clip_of(const ImDrawCmd& command);

// Finds where a frame differs from the one before, by hashing the triangles over each patch of the screen.
// Callers describe the whole screen every frame and never track what they changed.
class Damage {
public:
    // Empty if the frames are the same.
    std::vector<Rect> compare(const ImDrawData& frame, Size screen);
    // Makes the next frame differ everywhere.
    void forget() { previous_.clear(); }

private:
    void hash_command(const ImDrawList& list, const ImDrawCmd& command);
    std::vector<Rect> changed_areas() const;

    Size screen_;
    int columns_ = 0;
    std::vector<std::uint64_t> hashes_;
    std::vector<std::uint64_t> previous_;
};

}  // namespace engine
