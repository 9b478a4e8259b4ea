#include "engine/damage.hpp"

#include <array>
#include <bit>

#include "engine/texture.hpp"

namespace engine {
namespace {

constexpr int patch_side = 32;
// Each area costs a pass over the frame's triangles, so past a few one big area is cheaper.
constexpr std::size_t most_areas = 6;

int patches_in(int pixels) { return (pixels + patch_side - 1) / patch_side; }

std::uint64_t fold(std::uint64_t hash, std::uint64_t value) {
    return (std::rotl(hash, 23) ^ value) * 0x9e3779b97f4a7c15U;
}

std::uint64_t fold(std::uint64_t hash, ImVec2 value) {
    return fold(hash, std::bit_cast<std::uint64_t>(value));
}

Rect enclosing(Rect a, Rect b) {
    return Rect::between(std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.right(), b.right()),
                         std::max(a.bottom(), b.bottom()));
}

}  // namespace

Rect triangle_bounds(const ImDrawVert* vertices, const ImDrawIdx* triangle) {
    const ImVec2 a = vertices[triangle[0]].pos;
    const ImVec2 b = vertices[triangle[1]].pos;
    const ImVec2 c = vertices[triangle[2]].pos;
    const auto low = [](float p, float q, float r) { return static_cast<int>(std::min(p, std::min(q, r))); };
    const auto high = [](float p, float q, float r) {
        return static_cast<int>(std::max(p, std::max(q, r))) + 1;
    };
    return Rect::between(low(a.x, b.x, c.x), low(a.y, b.y, c.y), high(a.x, b.x, c.x), high(a.y, b.y, c.y));
}

Rect clip_of(const ImDrawCmd& command) {
    const ImVec4 clip = command.ClipRect;
    return Rect::between(static_cast<int>(clip.x), static_cast<int>(clip.y), static_cast<int>(clip.z),
                         static_cast<int>(clip.w));
}

std::vector<Rect> Damage::compare(const ImDrawData& frame, Size screen) {
    if (screen != screen_) forget();
    screen_ = screen;
    columns_ = patches_in(screen.width);
    hashes_.assign(columns_ * patches_in(screen.height), 0);
    for (int index = 0; index < frame.CmdListsCount; ++index) {
        const ImDrawList& list = *frame.CmdLists[index];
        for (const ImDrawCmd& command : list.CmdBuffer) hash_command(list, command);
    }
    std::vector<Rect> areas = changed_areas();
    std::swap(hashes_, previous_);
    return areas;
}

void Damage::hash_command(const ImDrawList& list, const ImDrawCmd& command) {
    if (command.ElemCount == 0) return;
    const auto* const texture =
        static_cast<const Texture*>(imgui_adapter::texture_pointer(command.GetTexID()));
    const Rect clip = clip_of(command).within({0, 0, screen_.width, screen_.height});
    const std::uint64_t state = fold(fold(texture->version(), top_left(clip)), bottom_right(clip));
    const ImDrawVert* const vertices = list.VtxBuffer.Data + command.VtxOffset;
    for (unsigned first = 0; first < command.ElemCount; first += 3) {
        const ImDrawIdx* const triangle = list.IdxBuffer.Data + command.IdxOffset + first;
        const Rect bounds = triangle_bounds(vertices, triangle).within(clip);
        if (bounds.empty()) continue;
        std::uint64_t hash = state;
        for (const ImDrawIdx corner : std::span(triangle, 3)) {
            hash = fold(hash, fold(fold(vertices[corner].col, vertices[corner].pos), vertices[corner].uv));
        }
        for (int row = bounds.y / patch_side; row < patches_in(bounds.bottom()); ++row) {
            for (int column = bounds.x / patch_side; column < patches_in(bounds.right()); ++column) {
                std::uint64_t& patch = hashes_[row * columns_ + column];
                patch = fold(patch, hash);
            }
        }
    }
}

std::vector<Rect> Damage::changed_areas() const {
    const Rect screen{0, 0, screen_.width, screen_.height};
    if (previous_.empty()) return {screen};
    std::vector<Rect> areas;
    for (int index = 0; index < std::ssize(hashes_); ++index) {
        if (hashes_[index] == previous_[index]) continue;
        const Rect patch =
            Rect{index % columns_ * patch_side, index / columns_ * patch_side, patch_side, patch_side}.within(
                screen);
        const auto beside =
            std::ranges::find_if(areas, [&](Rect area) { return !area.shrunk(-1).within(patch).empty(); });
        if (beside != areas.end()) {
            *beside = enclosing(*beside, patch);
        } else if (areas.size() < most_areas) {
            areas.push_back(patch);
        } else {
            Rect all = patch;
            for (const Rect area : areas) all = enclosing(all, area);
            areas = {all};
        }
    }
    return areas;
}

}  // namespace engine
