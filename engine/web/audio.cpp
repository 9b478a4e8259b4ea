// The browser decodes and mixes the sounds, and the page closes the device in a lull.
#include "engine/audio.hpp"

#include "engine/system/web/page.hpp"

namespace engine {

Audio::Audio(Workers& workers, const Clock& clock) : workers_(workers), clock_(clock) {}

void Audio::play(std::span<const std::uint8_t> wav, float volume) {
    if (volume > 0) page_play_sound(wav.data(), wav.size(), volume * volume);
}

void Audio::update() {}

std::optional<std::chrono::milliseconds> Audio::next_change() const { return std::nullopt; }

}  // namespace engine
