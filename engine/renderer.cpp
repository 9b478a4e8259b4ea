#include "engine/renderer.hpp"

#include <utility>

#include "engine/texture.hpp"

namespace engine {
namespace {

SDL_Rect to_sdl(Rect rect) { return {rect.x, rect.y, rect.width, rect.height}; }

}  // namespace

Renderer::Renderer(const Window& window) : window_(window) { SDL_GetRendererInfo(window.renderer(), &info_); }

void Renderer::watch(const SDL_Event& event) {
    if (event.type == SDL_RENDER_DEVICE_RESET) ++device_;
    const bool uncovered =
        event.type == SDL_WINDOWEVENT &&
        (event.window.event == SDL_WINDOWEVENT_EXPOSED || event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED);
    if (uncovered || event.type == SDL_RENDER_DEVICE_RESET || event.type == SDL_RENDER_TARGETS_RESET)
        damage_.forget();
}

bool Renderer::present(const ImDrawData& frame, Colour background) {
    if (std::exchange(background_, background) != background) damage_.forget();
    const Size screen = window_.pixels();
    const std::vector<Rect> areas = damage_.compare(frame, screen);
    if (areas.empty()) return false;

    SDL_Renderer* const renderer = window_.renderer();
    // Only the software renderer keeps its pixels from one frame to the next, so only it can patch them.
    if (info_.flags & SDL_RENDERER_SOFTWARE) {
        std::vector<SDL_Rect> patches;
        for (const Rect area : areas) {
            draw_area(frame, area);
            patches.push_back(to_sdl(area));
        }
        SDL_RenderFlush(renderer);
        SDL_UpdateWindowSurfaceRects(window_.handle(), patches.data(), static_cast<int>(patches.size()));
    } else {
        draw_area(frame, {0, 0, screen.width, screen.height});
        SDL_RenderPresent(renderer);
    }
    return true;
}

void Renderer::draw_area(const ImDrawData& frame, Rect area) {
    SDL_Renderer* const renderer = window_.renderer();
    const SDL_Rect whole = to_sdl(area);
    SDL_RenderSetClipRect(renderer, nullptr);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_NONE);
    SDL_SetRenderDrawColor(renderer, background_.red(), background_.green(), background_.blue(), 255);
    SDL_RenderFillRect(renderer, &whole);
    for (int index = 0; index < frame.CmdListsCount; ++index) {
        const ImDrawList& list = *frame.CmdLists[index];
        for (const ImDrawCmd& command : list.CmdBuffer) draw_command(list, command, area);
    }
}

void Renderer::draw_command(const ImDrawList& list, const ImDrawCmd& command, Rect area) {
    const Rect clip = clip_of(command).within(area);
    if (clip.empty()) return;
    const ImDrawVert* const vertices = list.VtxBuffer.Data + command.VtxOffset;
    indices_.clear();
    for (unsigned first = 0; first < command.ElemCount; first += 3) {
        const ImDrawIdx* const triangle = list.IdxBuffer.Data + command.IdxOffset + first;
        if (triangle_bounds(vertices, triangle).within(clip).empty()) continue;
        indices_.insert(indices_.end(), triangle, triangle + 3);
    }
    if (indices_.empty()) return;

    // SDL checks every vertex that it is given, so give it only this command's.
    const auto [lowest, highest] = std::ranges::minmax(indices_);
    for (ImDrawIdx& index : indices_) index -= lowest;
    const ImDrawVert& base = vertices[lowest];
    SDL_Renderer* const renderer = window_.renderer();
    auto* const texture = static_cast<Texture*>(imgui_adapter::texture_pointer(command.GetTexID()));
    const SDL_Rect scissor = to_sdl(clip);
    SDL_RenderSetClipRect(renderer, &scissor);
    constexpr int stride = sizeof(ImDrawVert);
    SDL_RenderGeometryRaw(renderer, texture->upload(renderer, device_), &base.pos.x, stride,
                          reinterpret_cast<const SDL_Color*>(&base.col), stride, &base.uv.x, stride,
                          highest - lowest + 1, indices_.data(), static_cast<int>(indices_.size()),
                          sizeof(ImDrawIdx));
}

}  // namespace engine
