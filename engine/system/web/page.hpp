// All that the web page does for the program. assets/web/ implements each of these under the same name, and
// calls the functions marked PAGE_CALLS, which assets/web/game.d.ts lists.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <string>

#define PAGE_CALLS extern "C" __attribute__((used))

// Text that the page hands over is UTF-8 from malloc(), and ours to free.
extern "C" {

// main.js
char* page_languages();  // Separated by commas.
char* page_link_start();
char* page_take_link();
char* page_decode_gb18030(const char* bytes, std::size_t size);

// chinese.js
void page_fetch_chinese(int part);

// jobs.js
bool page_can_suspend();
void page_start_job(void* job);
void page_start_writing_job(void* job);
void page_suspend_job(void* job, bool may_share_data);

// storage.js
int page_storage_state();
bool page_lock_slot(std::int64_t slot);
void page_unlock_slot(std::int64_t slot);

// files.js
void page_pick_files(bool as_folder);
void page_download(const char* path);

// display.js
void page_request_step();
int page_width();  // In points, which are SDL's units.
int page_height();
int page_pixels_across();
int page_pixels_down();
bool page_has_webgl();
bool page_is_touched();  // A finger is the main pointer.
void page_show_pixels(const void* rgba, int x, int y, int width, int height);
void page_set_title(const char* title);
bool page_is_fullscreen();
void page_set_fullscreen(bool is_fullscreen);

// keyboard.js
void page_set_typing(bool is_typing);
void page_paste();
void page_set_clipboard(const char* text);

// sound.js
void page_play_sound(const std::uint8_t* file, std::size_t size, float gain);
}

namespace engine {

inline std::string take_text(char* text) {  // NOLINT(readability-non-const-parameter): it frees it.
    return std::unique_ptr<char, void (*)(void*)>(text, std::free).get();
}

}  // namespace engine
