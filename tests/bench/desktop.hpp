// Watches and clicks other programs' windows from outside, through the X server.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <string>
#include <vector>

namespace mines::bench {

struct ScreenPoint {
    int x = 0;
    int y = 0;
};

using Patch = std::vector<char>;

// The middle of the active window.
ScreenPoint middle_of_window();
// The pixels around a point.
Patch patch_at(ScreenPoint point);
void move_pointer(ScreenPoint point);
void click(unsigned button);

// A program that runs until this object goes.
class RunningProgram {
public:
    explicit RunningProgram(std::vector<std::string> command);
    ~RunningProgram();
    RunningProgram(const RunningProgram&) = delete;
    RunningProgram& operator=(const RunningProgram&) = delete;

    double cpu_seconds() const;
    double resident_mib() const;

private:
    pid_t process_ = 0;
};

}  // namespace mines::bench
