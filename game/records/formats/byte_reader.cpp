#include "records/formats/byte_reader.hpp"

#include "rules/error.hpp"

namespace mines {

std::string_view ByteReader::until(char end) {
    const std::string_view text = bytes(rest_.find(end));
    skip(1);
    return text;
}

void ByteReader::fail() const {
    // TRANSLATORS: {0} is a part of a file, such as "the header" or "the events".
    throw Error("truncated: the data ends inside {0}", Message(part_));
}

}  // namespace mines
