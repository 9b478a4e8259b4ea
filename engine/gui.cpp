#include "engine/gui.hpp"

#include <cfloat>
#include <cmath>

namespace engine {

Gui::Gui(const Window& window, std::vector<FontSpec> fonts) : window_(window), specs_(std::move(fonts)) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    imgui_adapter::start_sdl_backend(window.handle(), window.renderer());
    // The backend has just set both the other way.
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "0");
    SDL_SetHint("SDL_MOUSE_AUTO_CAPTURE", "1");
    for (ImWchar letter = ' '; letter <= '~'; ++letter) glyphs_.AddChar(letter);
    glyphs_.AddText("·×…–");
}

Gui::~Gui() {
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

// The backend would poll the mouse and miss where each click was, so it gets only the keyboard and wheel.
void Gui::feed(SDL_Event event) {
    switch (event.type) {
        case SDL_MOUSEMOTION:
            imgui_adapter::set_mouse_position(to_imgui(window_.to_pixels(event.motion.x, event.motion.y)));
            break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            imgui_adapter::set_mouse_position(to_imgui(window_.to_pixels(event.button.x, event.button.y)));
            if (event.button.button != SDL_BUTTON_LEFT && event.button.button != SDL_BUTTON_RIGHT) break;
            imgui_adapter::set_mouse_button(
                event.button.button == SDL_BUTTON_LEFT ? ImGuiMouseButton_Left : ImGuiMouseButton_Right,
                event.type == SDL_MOUSEBUTTONDOWN);
            break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
                imgui_adapter::set_mouse_button(ImGuiMouseButton_Left, false);
                imgui_adapter::set_mouse_button(ImGuiMouseButton_Right, false);
            } else if (event.window.event != SDL_WINDOWEVENT_LEAVE) {
                break;
            }
            imgui_adapter::set_mouse_position({-FLT_MAX, -FLT_MAX});
            break;
        default: ImGui_ImplSDL2_ProcessEvent(&event);
    }
}

void Gui::need_glyphs(std::string_view text) {
    if (std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; })) return;
    ImFontGlyphRangesBuilder wanted = glyphs_;
    wanted.AddText(text.data(), text.data() + text.size());
    if (std::ranges::equal(wanted.UsedChars, glyphs_.UsedChars)) return;
    glyphs_ = wanted;
    baked_scale_ = 0;
}

void Gui::bake_fonts(float scale) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    atlas.Flags |= ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoBakedLines;
    fonts_.clear();
    ranges_ = std::vector<ImVector<ImWchar>>(specs_.size());  // Copying an empty ImVector is undefined.
    for (const FontSpec& spec : specs_) {
        ImVector<ImWchar>& ranges = ranges_[fonts_.size()];
        ImFontGlyphRangesBuilder glyphs = glyphs_;
        if (!spec.only.empty()) {
            glyphs.Clear();
            glyphs.AddText(spec.only.data(), spec.only.data() + spec.only.size());
        }
        glyphs.BuildRanges(&ranges);
        // Glyphs land on whole pixels, unscaled, so both renderers draw them alike.
        ImFontConfig config;
        config.FontDataOwnedByAtlas = false;
        config.OversampleH = 1;
        config.PixelSnapH = true;
        config.RasterizerMultiply = 1.15F;
        fonts_.push_back(atlas.AddFontFromMemoryTTF(const_cast<std::uint8_t*>(spec.ttf.data()),
                                                    static_cast<int>(spec.ttf.size()),
                                                    std::round(spec.size * scale), &config, ranges.Data));
    }
    unsigned char* coverage = nullptr;
    Size size;
    atlas.GetTexDataAsAlpha8(&coverage, &size.width, &size.height);
    Image& image = atlas_.edit() = Image(size);
    std::transform(coverage, coverage + size.width * size.height, image.row(0),
                   [](unsigned char alpha) { return rgb(0xffffff).with_alpha(alpha); });
    atlas.SetTexID(imgui_adapter::texture_id(&atlas_));
    baked_scale_ = scale;
}

void Gui::begin_frame(float scale) {
    if (scale != baked_scale_) bake_fonts(scale);
    ImGuiIO& io = ImGui::GetIO();
    const Size screen = window_.pixels();
    io.DisplaySize = bottom_right({0, 0, screen.width, screen.height});
    const Uint64 now = SDL_GetPerformanceCounter();
    const auto seconds =
        static_cast<float>(now - last_frame_) / static_cast<float>(SDL_GetPerformanceFrequency());
    io.DeltaTime = std::max(seconds, 1e-6F);
    last_frame_ = now;
    ImGui::NewFrame();
    if (io.WantTextInput != (SDL_IsTextInputActive() == SDL_TRUE)) {
        io.WantTextInput ? SDL_StartTextInput() : SDL_StopTextInput();
    }
}

const ImDrawData& Gui::end_frame() {
    ImGui::Render();
    return *ImGui::GetDrawData();
}

}  // namespace engine
