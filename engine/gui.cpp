#include "engine/gui.hpp"

#include <array>
#include <cfloat>

namespace engine {

Gui::Gui(const Window& window, Fonts fonts) : window_(window), fonts_(std::move(fonts)) {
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
}

Gui::~Gui() {
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

// The backend would poll the mouse and miss where each click was, so it gets only the keyboard and wheel.
void Gui::feed(SDL_Event event) {
    switch (event.type) {
        case SDL_MOUSEMOTION: return point_at(window_.to_pixels(event.motion.x, event.motion.y));
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            point_at(window_.to_pixels(event.button.x, event.button.y));
            if (event.button.button != SDL_BUTTON_LEFT && event.button.button != SDL_BUTTON_RIGHT) break;
            return set_button(
                event.button.button == SDL_BUTTON_LEFT ? ImGuiMouseButton_Left : ImGuiMouseButton_Right,
                event.type == SDL_MOUSEBUTTONDOWN);
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
                imgui_adapter::set_mouse_button(ImGuiMouseButton_Left, false);
                imgui_adapter::set_mouse_button(ImGuiMouseButton_Right, false);
            } else if (event.window.event != SDL_WINDOWEVENT_LEAVE) {
                break;
            }
            return point_away();
        case SDL_KEYDOWN:
        case SDL_KEYUP: {
            // Before 1.87 ImGui finds Ctrl+C and its like by position, which suits QWERTY alone.
            SDL_Keysym& key = event.key.keysym;
            if (key.sym >= SDLK_a && key.sym <= SDLK_z)
                key.scancode = static_cast<SDL_Scancode>(SDL_SCANCODE_A + (key.sym - SDLK_a));
            ImGui_ImplSDL2_ProcessEvent(&event);
            set_modifiers(key.mod);
            const bool decides = std::ranges::contains(
                std::array{SDLK_RETURN, SDLK_KP_ENTER, SDLK_SPACE, SDLK_ESCAPE}, key.sym);
            if (decides && event.type == SDL_KEYDOWN) tapped_ = event;
            // The keyboard's cursor moves, the window scrolls to it, and a field takes it, each in turn.
            frames_owed_ = std::max(frames_owed_, event.type == SDL_KEYDOWN ? 3 : 1);
            break;
        }
        default: ImGui_ImplSDL2_ProcessEvent(&event);
    }
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it needs the context.
void Gui::point_at(Point pixel) { imgui_adapter::set_mouse_position(to_imgui(pixel)); }

void Gui::point_away() { point_at({-FLT_MAX, -FLT_MAX}); }

void Gui::set_button(ImGuiMouseButton button, bool is_down) {
    imgui_adapter::set_mouse_button(button, is_down);
    frames_owed_ = std::max(frames_owed_, 2);
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it needs the context.
void Gui::set_modifiers(Uint16 modifiers) {
    imgui_adapter::set_modifiers(modifiers & KMOD_CTRL, modifiers & KMOD_SHIFT, modifiers & KMOD_LALT);
}

void Gui::need_glyphs(std::string_view text) {
    if (std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; })) return;
    ImFontGlyphRangesBuilder wanted = glyphs_;
    wanted.AddText(text.data(), text.data() + text.size());
    if (std::ranges::equal(wanted.UsedChars, glyphs_.UsedChars)) return;
    glyphs_ = wanted;
    needs_fallback_ = true;
    baked_size_ = 0;
}

void Gui::bake_font(int font_size) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    atlas.Flags |= ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoBakedLines;
    ranges_.clear();
    glyphs_.BuildRanges(&ranges_);
    const auto add = [&](FontBytes bytes, int height, bool is_fallback) {
        // Glyphs land on whole pixels, unscaled, so every renderer draws them alike.
        ImFontConfig config;
        config.FontDataOwnedByAtlas = false;
        config.MergeMode = is_fallback;
        config.OversampleH = 1;
        config.PixelSnapH = true;
        config.RasterizerMultiply = 1.15F;
        atlas.AddFontFromMemoryTTF(const_cast<std::uint8_t*>(bytes.data()), static_cast<int>(bytes.size()),
                                   static_cast<float>(height), &config, ranges_.Data);
    };
    add(fonts_.regular, font_size, false);
    const FontBytes fallback = needs_fallback_ ? fonts_.fallback() : FontBytes{};
    has_fallback_ = !fallback.empty();
    if (has_fallback_) add(fallback, font_size * 6 / 5, true);  // Its lines are taller for their letters.
    unsigned char* coverage = nullptr;
    Size size;
    atlas.GetTexDataAsAlpha8(&coverage, &size.width, &size.height);
    Image& image = atlas_.edit() = Image(size);
    std::transform(coverage, coverage + size.width * size.height, image.row(0),
                   [](unsigned char alpha) { return rgb(0xffffff).with_alpha(alpha); });
    atlas.SetTexID(imgui_adapter::texture_id(&atlas_));
    baked_size_ = font_size;
}

void Gui::begin_frame(int font_size) {
    const bool fallback_came = needs_fallback_ && !has_fallback_ && !fonts_.fallback().empty();
    if (font_size != baked_size_ || fallback_came) bake_font(font_size);
    ImGuiIO& io = ImGui::GetIO();
    const Size screen = window_.pixels();
    io.DisplaySize = bottom_right({0, 0, screen.width, screen.height});
    const Uint64 now = SDL_GetPerformanceCounter();
    const auto seconds =
        static_cast<float>(now - last_frame_) / static_cast<float>(SDL_GetPerformanceFrequency());
    io.DeltaTime = std::max(seconds, 1e-6F);
    last_frame_ = now;
    imgui_adapter::set_font_size(font_size);
    ImGui::NewFrame();
    frames_owed_ = std::max(frames_owed_ - 1, 0);
    if (io.WantTextInput != (SDL_IsTextInputActive() == SDL_TRUE)) {
        io.WantTextInput ? SDL_StartTextInput() : SDL_StopTextInput();
    }
}

bool Gui::is_settled() {
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    bool is_changing = (context.WantTextInputNextFrame == 1) != context.IO.WantTextInput;
    ImGuiID windows = 0;
    for (const ImGuiWindow* const window : context.Windows) {
        // A window that cannot scroll is placed and sized by its caller, and so is right at once.
        if (!window->Active || window->IsFallbackWindow || (window->Flags & ImGuiWindowFlags_NoScrollbar))
            continue;
        const std::array extent{window->Size.x, window->Size.y, window->Scroll.y,
                                window->DC.CursorMaxPos.y - window->DC.CursorStartPos.y};
        windows += ImHashData(extent.data(), sizeof extent, window->ID);
        is_changing = is_changing || window->Appearing || window->ScrollTarget.y != FLT_MAX;
    }
    is_changing = std::exchange(windows_seen_, windows) != windows || is_changing;
    return !is_changing && frames_owed_ == 0 && baked_size_ != 0;
}

const ImDrawData& Gui::end_frame() {
    ImGui::Render();
    if (std::optional<SDL_Event> release = std::exchange(tapped_, std::nullopt)) {
        release->type = SDL_KEYUP;
        feed(*release);
    }
    return *ImGui::GetDrawData();
}

}  // namespace engine
