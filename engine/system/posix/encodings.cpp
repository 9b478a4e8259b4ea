#include "engine/system/encodings.hpp"

#include <iconv.h>

#include <algorithm>
#include <cstdint>

namespace engine {

std::string utf8_from_gb18030(std::string_view bytes) {
    std::string source(bytes);
    // ASCII is the same in both, and opening a converter loads a module from the disk.
    if (std::ranges::all_of(bytes, [](char byte) { return (byte & 0x80) == 0; })) return source;

    constexpr std::string_view replacement = "\xef\xbf\xbd";
    iconv_t converter = iconv_open("UTF-8", "GB18030");
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::string(replacement);
    std::string text(source.size() * replacement.size(), '\0');
    char* in = source.data();
    char* out = text.data();
    std::size_t unread = source.size();
    std::size_t room = text.size();
    while (iconv(converter, &in, &unread, &out, &room) == static_cast<std::size_t>(-1)) {
        out += replacement.copy(out, room);
        room -= replacement.size();
        ++in;
        --unread;
    }
    iconv_close(converter);
    text.resize(text.size() - room);
    return text;
}

}  // namespace engine
