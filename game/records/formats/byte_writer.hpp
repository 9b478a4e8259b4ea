#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace mines::formats {

// Builds big-endian binary data from the front. A number is cut to its low bytes, so check its range first.
class ByteWriter {
public:
    ByteWriter& u8(std::int64_t value) { return number(value, 1); }
    ByteWriter& u16(std::int64_t value) { return number(value, 2); }
    ByteWriter& i16(std::int64_t value) { return number(value, 2); }
    ByteWriter& u32(std::int64_t value) { return number(value, 4); }
    ByteWriter& i64(std::int64_t value) { return number(value, 8); }
    ByteWriter& bytes(std::string_view more) {
        bytes_ += more;
        return *this;
    }
    // With a zero byte after it.
    ByteWriter& text(std::string_view more) { return bytes(more).u8(0); }

    std::string finish() && { return std::move(bytes_); }

private:
    ByteWriter& number(std::int64_t value, int size) {
        while (size-- > 0) bytes_ += static_cast<char>(value >> 8 * size);
        return *this;
    }

    std::string bytes_;
};

}  // namespace mines::formats
