#pragma once

#include <SDL.h>

#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <span>
#include <thread>
#include <vector>

namespace engine {

// Plays short sounds over each other. With no audio device it is silent.
// A thread opens the device when first needed and closes it in a lull: opening is slow, and open costs CPU.
class Audio {
public:
    static constexpr int sample_rate = 44100;

    // `wav` is 16-bit mono at sample_rate. `volume` is 0 to 1.
    void play(std::span<const std::uint8_t> wav, float volume);

private:
    struct Voice {
        std::vector<Uint8> samples;
        std::size_t played = 0;
        int volume = 0;
    };

    void keep_device(const std::stop_token& stop);
    void mix(std::span<Uint8> output);

    std::mutex mutex_;
    std::condition_variable_any sounded_;
    std::vector<Voice> voices_;
    unsigned sounds_played_ = 0;
    std::jthread keeper_;
};

}  // namespace engine
