#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace mines::text {

// A gettext .mo file, read where it lies. It is our own, compiled into the program, so it is not checked.
class Catalogue {
public:
    explicit Catalogue(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

    // Empty if there is no translation. A language with one form gives that for `is_many` too.
    std::string_view find(std::string_view english, bool is_many = false) const;

private:
    std::uint32_t number_at(std::size_t offset) const;
    std::string_view text_at(std::uint32_t table, std::uint32_t index) const;

    std::span<const std::uint8_t> bytes_;
};

}  // namespace mines::text
