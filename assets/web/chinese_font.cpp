// It is four times the size of the game, so the page fetches it when it is first wanted.
#include <utility>

#include "assets/assets.hpp"
#include "engine/system/web/page.hpp"

namespace {

assets::Bytes fetched_font;

}  // namespace

assets::Bytes assets::chinese_font() {
    static bool is_asked_for = false;
    if (!std::exchange(is_asked_for, true)) page_fetch_chinese_font();
    return fetched_font;
}

PAGE_CALLS void game_chinese_font_came(const std::uint8_t* bytes, std::size_t size) {
    fetched_font = {bytes, size};
}
