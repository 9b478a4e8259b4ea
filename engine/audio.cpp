#include "engine/audio.hpp"

#include <SDL.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <mutex>
#include <vector>

#include "engine/sdl_handle.hpp"

namespace engine {

// The device and the sounds under way, shared with the workers and SDL's audio thread.
class Audio::Mixer {
public:
    Mixer() = default;
    ~Mixer() { SDL_CloseAudioDevice(device_); }
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    void add(std::span<const Uint8> samples, int volume) {
        constexpr std::size_t most_voices = 6;
        const std::scoped_lock lock(voices_mutex_);
        if (voices_.size() == most_voices) voices_.erase(voices_.begin());
        voices_.push_back({{samples.begin(), samples.end()}, 0, volume});
    }

    void clear() {
        const std::scoped_lock lock(voices_mutex_);
        voices_.clear();
    }

    // Workers may run in any order, so each does what was wanted last.
    static void want_device(const std::shared_ptr<Mixer>& mixer, Workers& workers, bool is_wanted) {
        mixer->is_wanted_ = is_wanted;
        workers.run([mixer] {
            const std::scoped_lock lock(mixer->device_mutex_);
            if (!mixer->is_wanted_) {
                SDL_CloseAudioDevice(mixer->device_.exchange(0));
            } else if (mixer->device_ == 0) {
                mixer->open();
            }
            SDL_TLSCleanup();  // SDL frees its error text only on threads of its own.
        });
    }

    bool has_device() const { return device_ != 0; }

private:
    struct Voice {
        std::vector<Uint8> samples;
        std::size_t played = 0;
        int volume = 0;
    };

    void open() {
        const SDL_AudioSpec format{
            .freq = sample_rate,
            .format = AUDIO_S16LSB,
            .channels = 1,
            .samples = 512,
            .callback = [](void* self, Uint8* output,
                           int length) { static_cast<Mixer*>(self)->mix({output, output + length}); },
            .userdata = this};
        if (!SDL_WasInit(SDL_INIT_AUDIO) && SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
        // Opening a device that is not there makes ALSA fill the terminal with complaints.
        if (SDL_GetNumAudioDevices(0) != 0) device_ = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
        // Starting afresh next time finds a sound server that has come since.
        device_ != 0 ? SDL_PauseAudioDevice(device_, 0) : SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }

    void mix(std::span<Uint8> output) {
        std::ranges::fill(output, 0);
        const std::scoped_lock lock(voices_mutex_);
        for (Voice& voice : voices_) {
            const std::size_t length = std::min(output.size(), voice.samples.size() - voice.played);
            SDL_MixAudioFormat(output.data(), &voice.samples[voice.played], AUDIO_S16LSB,
                               static_cast<Uint32>(length), voice.volume);
            voice.played += length;
        }
        std::erase_if(voices_, [](const Voice& voice) { return voice.played == voice.samples.size(); });
    }

    std::mutex voices_mutex_;
    std::vector<Voice> voices_;
    std::mutex device_mutex_;
    std::atomic<bool> is_wanted_ = false;
    std::atomic<SDL_AudioDeviceID> device_ = 0;
};

Audio::Audio(Workers& workers, const Clock& clock)
    : workers_(workers), clock_(clock), mixer_(std::make_shared<Mixer>()) {}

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
    update();
    mixer_->add({samples, length}, static_cast<int>(std::ceil(volume * volume * SDL_MIX_MAXVOLUME)));
    if (!needed_at_) Mixer::want_device(mixer_, workers_, true);
    if (!needed_at_ || has_device()) needed_at_ = clock_.stamp();
}

void Audio::update() {
    if (next_change() != std::chrono::milliseconds{}) return;
    needed_at_.reset();
    mixer_->clear();
    Mixer::want_device(mixer_, workers_, false);
}

std::optional<std::chrono::milliseconds> Audio::next_change() const {
    if (!needed_at_) return std::nullopt;
    return lull - std::min(std::chrono::milliseconds(clock_.stamp() - *needed_at_), lull);
}

bool Audio::has_device() const { return mixer_->has_device(); }

}  // namespace engine
