#include "engine/system/encodings.hpp"

#include "engine/system/windows/win32.hpp"

namespace engine {

std::string utf8_from_gb18030(std::string_view bytes) {
    constexpr UINT gb18030 = 54936;
    constexpr UINT gbk = 936;  // All that Wine has: it lacks only the four-byte characters.
    return win32::utf8_of(win32::utf16_of(bytes, IsValidCodePage(gb18030) ? gb18030 : gbk));
}

}  // namespace engine
