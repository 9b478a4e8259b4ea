#pragma once

#include "engine/damage.hpp"
#include "engine/window.hpp"

namespace engine {

// Puts ImGui's draw lists, which hold the sprites too, on the screen. Their texture IDs are engine::Texture.
class Renderer {
public:
    explicit Renderer(const Window& window);

    // Notices when the window's pixels or the textures have been lost.
    void watch(const SDL_Event& event);
    // Returns false, having drawn nothing, if the screen already shows this frame.
    bool present(const ImDrawData& frame, Colour background);

    const char* name() const { return info_.name; }

private:
    void draw_area(const ImDrawData& frame, Rect area);
    void draw_command(const ImDrawList& list, const ImDrawCmd& command, Rect area);

    const Window& window_;
    SDL_RendererInfo info_{};
    Damage damage_;
    Colour background_;
    unsigned device_ = 0;
    std::vector<ImDrawIdx> indices_;
};

}  // namespace engine
