// Most players need neither of these, so the page fetches each when it is first wanted.
#include <array>

#include "assets/assets.hpp"
#include "engine/system/web/page.hpp"

namespace {

// As in chinese.js.
constexpr int catalogue_part = 0;
constexpr int font_part = 1;

std::array<assets::Bytes, 2> parts;

assets::Bytes fetched(int part) {
    if (parts[part].empty()) page_fetch_chinese(part);
    return parts[part];
}

}  // namespace

assets::Bytes assets::chinese_catalogue() { return fetched(catalogue_part); }

assets::Bytes assets::chinese_font() { return fetched(font_part); }

PAGE_CALLS void game_chinese_came(int part, const std::uint8_t* bytes, std::size_t size) {
    parts[part] = {bytes, size};
}
