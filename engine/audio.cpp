#include "engine/audio.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

#include "engine/sdl_handle.hpp"

namespace engine {
namespace {

constexpr std::size_t most_voices = 6;
constexpr std::chrono::seconds lull{3};

}  // namespace

void Audio::play(std::span<const std::uint8_t> wav, float volume) {
    if (volume <= 0) return;
    SDL_AudioSpec format;
    Uint8* samples = nullptr;
    Uint32 length = 0;
    if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(wav.data(), static_cast<int>(wav.size())), 1, &format, &samples,
                        &length)) {
        return;
    }
    const Handle<Uint8, SDL_FreeWAV> owned(samples);
    {
        const std::scoped_lock lock(mutex_);
        if (voices_.size() == most_voices) voices_.erase(voices_.begin());
        voices_.push_back({{samples, samples + length},
                           0,
                           static_cast<int>(std::ceil(volume * volume * SDL_MIX_MAXVOLUME))});
        ++sounds_played_;
    }
    sounded_.notify_one();
    if (keeper_.joinable()) return;
    keeper_ = std::jthread([this](const std::stop_token& stop) {
        keep_device(stop);
        SDL_TLSCleanup();  // SDL frees a thread's error text only if it started the thread.
    });
}

void Audio::keep_device(const std::stop_token& stop) {
    // Opening a device that is not there makes ALSA fill the terminal with complaints.
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0 || SDL_GetNumAudioDevices(0) == 0) return;
    const SDL_AudioSpec format{.freq = sample_rate,
                               .format = AUDIO_S16LSB,
                               .channels = 1,
                               .samples = 512,
                               .callback =
                                   [](void* self, Uint8* output, int length) {
                                       static_cast<Audio*>(self)->mix({output, output + length});
                                   },
                               .userdata = this};
    unsigned heard = 0;
    const auto is_new_sound = [&] { return heard != sounds_played_; };
    std::unique_lock lock(mutex_);
    while (sounded_.wait(lock, stop, is_new_sound) && !stop.stop_requested()) {
        lock.unlock();
        const SDL_AudioDeviceID device = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
        SDL_PauseAudioDevice(device, 0);
        lock.lock();
        do {
            heard = sounds_played_;
        } while (sounded_.wait_for(lock, stop, lull, is_new_sound));
        voices_.clear();
        lock.unlock();
        SDL_CloseAudioDevice(device);
        lock.lock();
    }
}

void Audio::mix(std::span<Uint8> output) {
    std::ranges::fill(output, 0);
    const std::scoped_lock lock(mutex_);
    for (Voice& voice : voices_) {
        const std::size_t length = std::min(output.size(), voice.samples.size() - voice.played);
        SDL_MixAudioFormat(output.data(), &voice.samples[voice.played], AUDIO_S16LSB,
                           static_cast<Uint32>(length), voice.volume);
        voice.played += length;
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.played == voice.samples.size(); });
}

}  // namespace engine
