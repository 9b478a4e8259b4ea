#include "engine/system/streams.hpp"

namespace engine {

std::istream& standard_input() { throw std::system_error(std::make_error_code(std::errc::not_supported)); }

}  // namespace engine
