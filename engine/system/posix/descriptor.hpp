#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <filesystem>

namespace engine {

// A file or a folder, open for reading. The number is negative if that failed.
struct Descriptor {
    explicit Descriptor(const std::filesystem::path& path, int flags = 0)
        : number(open(path.c_str(), O_RDONLY | O_CLOEXEC | flags)) {}
    ~Descriptor() {
        if (number >= 0) close(number);
    }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    const int number;
};

}  // namespace engine
