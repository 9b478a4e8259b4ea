#pragma once

#include <cstdint>
#include <string_view>

#include "rules/message.hpp"

namespace mines {

// Reads big-endian binary data from the front. Reading past the end throws Error.
class ByteReader {
public:
    // `part` names the data in that error's message, as in translatable("the mine list").
    // Both must outlive the reader.
    ByteReader(std::string_view bytes, const char* part) : rest_(bytes), part_(part) {}

    void now_reading(const char* part) { part_ = part; }

    std::string_view bytes(std::size_t count) {
        if (count > rest_.size()) fail();
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }
    void skip(std::size_t count) { bytes(count); }
    // The bytes before the next `end`, which is consumed too.
    std::string_view until(char end);

    int u8() { return static_cast<int>(number(1)); }
    int u16() { return static_cast<int>(number(2)); }
    int u24() { return static_cast<int>(number(3)); }
    std::uint32_t u32() { return number(4); }
    std::int64_t i64() {
        const std::uint64_t high = u32();
        return static_cast<std::int64_t>(high << 32U | u32());
    }
    int i16() { return static_cast<std::int16_t>(number(2)); }

    std::string_view rest() const { return rest_; }
    bool at_end() const { return rest_.empty(); }

private:
    std::uint32_t number(std::size_t size) {
        std::uint32_t value = 0;
        for (const char byte : bytes(size)) value = value << 8U | static_cast<std::uint8_t>(byte);
        return value;
    }
    [[noreturn]] void fail() const;

    std::string_view rest_;
    const char* part_;
};

}  // namespace mines
