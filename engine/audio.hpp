#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "engine/system/clock.hpp"
#include "engine/system/workers.hpp"

namespace engine {

// Plays short sounds over each other. With no audio device it is silent, and looks again after each lull.
// Workers open the device when it is needed and close it in a lull: opening is slow, and open costs CPU.
class Audio {
public:
    static constexpr int sample_rate = 44100;
    static constexpr std::chrono::milliseconds lull{3000};

    // The workers must finish before SDL quits.
    Audio(Workers& workers, const Clock& clock);

    // `wav` is 16-bit mono at sample_rate. `volume` is 0 to 1.
    void play(std::span<const std::uint8_t> wav, float volume);
    // Call when next_change() has passed, or sooner.
    void update();
    std::optional<std::chrono::milliseconds> next_change() const;
    bool has_device() const;

private:
    class Mixer;

    Workers& workers_;
    const Clock& clock_;
    std::shared_ptr<Mixer> mixer_;
    // Of the last sound that a device could play, or else of the last look for one.
    std::optional<Stamp> needed_at_;
};

}  // namespace engine
