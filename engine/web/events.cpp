// The page's events, into SDL's queue. Places are in points.
#include "engine/system/web/page.hpp"
#include "engine/web/sdl_internals.hpp"

namespace engine {
namespace {

SDL_Window* page_window() { return SDL_GetVideoDevice()->windows; }

}  // namespace

PAGE_CALLS void game_mouse_moved(int x, int y) {
    SDL_SetMouseFocus(page_window());
    SDL_SendMouseMotion(page_window(), 0, 0, x, y);
}

PAGE_CALLS void game_mouse_left() { SDL_SetMouseFocus(nullptr); }

PAGE_CALLS void game_mouse_button(Uint8 button, bool is_down) {
    SDL_SendMouseButton(page_window(), 0, is_down, button);
}

PAGE_CALLS void game_wheel(float right, float up) {
    SDL_SendMouseWheel(page_window(), 0, right, up, SDL_MOUSEWHEEL_NORMAL);
}

// SDL wants a finger's place as a fraction of the window.
PAGE_CALLS void game_finger(int finger, bool is_down, float x, float y) {
    SDL_SendTouch(touch_screen, finger, page_window(), is_down ? SDL_TRUE : SDL_FALSE, x, y, 1);
}

PAGE_CALLS void game_finger_moved(int finger, float x, float y) {
    SDL_SendTouchMotion(touch_screen, finger, page_window(), x, y, 1);
}

// `character` is what the key types without Shift, or 0 if that is not known.
PAGE_CALLS void game_key(SDL_Scancode key, SDL_Keycode character, bool is_down) {
    // A page learns the keyboard's layout only as its keys are pressed.
    if (character != 0 && character != SDL_GetKeyFromScancode(key))
        SDL_SetKeymap(key, &character, 1, SDL_TRUE);
    SDL_SendKeyboardKey(is_down, key);
}

PAGE_CALLS void game_typed(char* character) { SDL_SendKeyboardText(take_text(character).c_str()); }

PAGE_CALLS void game_focused(bool has_focus) { SDL_SetKeyboardFocus(has_focus ? page_window() : nullptr); }

PAGE_CALLS void game_shown(bool is_shown) {
    SDL_SendWindowEvent(page_window(), is_shown ? SDL_WINDOWEVENT_RESTORED : SDL_WINDOWEVENT_MINIMIZED, 0, 0);
}

// Its size, its pixel ratio or whether it is fullscreen.
PAGE_CALLS void game_window_changed() {
    SDL_PumpEvents();
    SDL_OnWindowResized(page_window());
}

PAGE_CALLS void game_file_dropped(char* path) { SDL_SendDropFile(page_window(), take_text(path).c_str()); }

PAGE_CALLS void game_text_dropped(char* text) { SDL_SendDropText(page_window(), take_text(text).c_str()); }

PAGE_CALLS void game_drop_ended() { SDL_SendDropComplete(page_window()); }

}  // namespace engine
