#include "text/catalogue.hpp"

#include <cstring>

namespace mines::text {
namespace {

constexpr std::size_t count_offset = 8;
constexpr std::size_t originals_offset = 12;
constexpr std::size_t translations_offset = 16;

// A plural's forms are joined by zero bytes.
std::string_view first_form(std::string_view forms) { return forms.substr(0, forms.find('\0')); }

}  // namespace

std::uint32_t Catalogue::number_at(std::size_t offset) const {
    std::uint32_t number = 0;
    std::memcpy(&number, &bytes_[offset], sizeof number);
    return number;
}

std::string_view Catalogue::text_at(std::uint32_t table, std::uint32_t index) const {
    const std::size_t entry = table + 8 * index;
    return {reinterpret_cast<const char*>(&bytes_[number_at(entry + 4)]), number_at(entry)};
}

std::string_view Catalogue::find(std::string_view english, bool is_many) const {
    if (bytes_.empty() || english.empty()) return {};  // The empty text's entry is the file's header.
    std::uint32_t low = 0;
    std::uint32_t high = number_at(count_offset);
    while (low < high) {
        const std::uint32_t middle = (low + high) / 2;
        const int order = first_form(text_at(number_at(originals_offset), middle)).compare(english);
        if (order == 0) {
            const std::string_view forms = text_at(number_at(translations_offset), middle);
            return is_many ? forms.substr(forms.rfind('\0') + 1) : first_form(forms);
        }
        order < 0 ? low = middle + 1 : high = middle;
    }
    return {};
}

}  // namespace mines::text
