#include "records/formats/byte_reader.hpp"

#include <string>

#include "rules/error.hpp"

namespace mines {

std::string_view ByteReader::until(char end) {
    const std::string_view text = bytes(rest_.find(end));
    skip(1);
    return text;
}

void ByteReader::fail() const { throw Error("truncated: the data ends inside " + std::string(part_)); }

}  // namespace mines
