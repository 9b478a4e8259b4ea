// Apart from the rest of text.hpp because the JSON header is slow to compile.
#include <nlohmann/json.hpp>

#include "records/formats/text.hpp"

namespace mines::formats {

std::string printable(std::string_view text, std::size_t max_bytes) {
    using nlohmann::json;
    const std::string valid =
        json::parse(json(text.substr(0, max_bytes)).dump(-1, ' ', false, json::error_handler_t::replace));
    // Control characters could start a new header line or drive a terminal.
    std::string shown;
    for (const char letter : valid) {
        const auto byte = static_cast<std::uint8_t>(letter);
        if (shown.ends_with('\xc2') && byte < 0xa0) {  // U+0080 to U+009F.
            shown.back() = ' ';
        } else {
            shown += byte < 0x20 || byte == 0x7f ? ' ' : letter;
        }
    }
    return std::string(trimmed(shown));
}

}  // namespace mines::formats
