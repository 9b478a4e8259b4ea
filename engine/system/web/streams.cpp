#include "engine/system/streams.hpp"

#include <istream>

namespace engine {

std::istream& standard_input() { throw std::system_error(std::make_error_code(std::errc::not_supported)); }

std::unique_ptr<std::istream> open_pipe(const std::filesystem::path& /*path*/) { return nullptr; }

}  // namespace engine
