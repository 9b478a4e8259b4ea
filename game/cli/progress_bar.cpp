#include "cli/progress_bar.hpp"

#include <fmt/core.h>

#include <chrono>
#include <condition_variable>

#include "cli/output.hpp"
#include "cli/painting.hpp"
#include "engine/system/terminal.hpp"
#include "text/figures.hpp"

namespace mines::cli {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view erase_bar = "\r\x1b[K";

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

void ProgressBar::set_aside(const std::function<void()>& printing) {
    const std::scoped_lock lock(screen_);
    if (!drawn_.empty()) print_aside(erase_bar);
    printing();
    if (!drawn_.empty()) print_aside(drawn_);
}

void ProgressBar::draw_until(const std::stop_token& stop, const std::string& label) {
    const auto start = std::chrono::steady_clock::now();
    std::unique_lock lock(screen_);
    std::condition_variable_any sleeper;
    while (!sleeper.wait_for(lock, stop, drawn_.empty() ? 250ms : 100ms,
                             [&] { return stop.stop_requested(); })) {
        const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
        const std::string line = bar_line(label, std::clamp(progress_.load(), 0.0F, 1.0F), elapsed.count());
        // A line that wrapped could not be drawn over.
        drawn_ = '\r' + unwrapped(line) + "\x1b[K";
        print_aside(drawn_);
    }
    if (!drawn_.empty()) print_aside(erase_bar);
}

}  // namespace mines::cli
