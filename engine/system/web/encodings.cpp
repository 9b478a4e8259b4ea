#include "engine/system/encodings.hpp"

#include "engine/system/web/page.hpp"

namespace engine {

std::string utf8_from_gb18030(std::string_view bytes) {
    return take_text(page_decode_gb18030(bytes.data(), bytes.size()));
}

}  // namespace engine
