#include "cli/progress_bar.hpp"

#include <fmt/core.h>

#include <chrono>
#include <condition_variable>

#include "cli/painting.hpp"
#include "engine/system/terminal.hpp"
#include "text/figures.hpp"

namespace mines::cli {
namespace {

using namespace std::chrono_literals;

std::string bar_line(const std::string& label, double done, double seconds) {
    constexpr int width = 30;
    const std::string filled(static_cast<std::size_t>(done * width), '#');
    std::string line = fmt::format("{} [{:-<{}}] {:>4}", label, filled, width, text::percent_text(done));
    if (done > 0 && seconds >= 1) {
        const auto left = static_cast<std::int64_t>(seconds * (1 - done) / done) + 1;
        // TRANSLATORS: Minutes and seconds until the work is done.
        line += "  " + text::tr("{0} left", fmt::format("{}:{:02}", left / 60, left % 60));
    }
    return line;
}

}  // namespace

ProgressBar::ProgressBar(std::string label) {
    if (!engine::terminal_size(engine::Stream::Error)) return;
    drawer_ = std::jthread(
        [this, text = std::move(label)](const std::stop_token& stop) { draw_until(stop, text); });
}

void ProgressBar::draw_until(const std::stop_token& stop, const std::string& label) const {
    const auto start = std::chrono::steady_clock::now();
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any sleeper;
    bool drawn = false;
    while (!sleeper.wait_for(lock, stop, drawn ? 100ms : 250ms, [&] { return stop.stop_requested(); })) {
        const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
        const std::string line = bar_line(label, std::clamp(progress_.load(), 0.0F, 1.0F), elapsed.count());
        // A line that wrapped could not be drawn over.
        engine::write_to(engine::Stream::Error, '\r' + unwrapped(line) + "\x1b[K");
        drawn = true;
    }
    if (drawn) engine::write_to(engine::Stream::Error, "\r\x1b[K");
}

}  // namespace mines::cli
