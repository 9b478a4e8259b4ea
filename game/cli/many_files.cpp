#include "cli/many_files.hpp"

#include "cli/input.hpp"
#include "cli/progress_bar.hpp"
#include "history/batches.hpp"

namespace mines::cli {

void work_through(std::span<const std::string> names, const std::string& label, const Preparation& prepare,
                  FileRun& run) {
    // Several to a batch even out their costs, so that a core seldom waits its turn.
    const std::size_t step = std::clamp<std::size_t>(names.size() / 32, 1, 16);
    const bool reads_input = std::ranges::contains(names, "-");  // Only one thread can.
    const std::unique_ptr<engine::Workers> workers =
        reads_input ? std::make_unique<engine::InlineWorkers>() : engine::background_workers();
    ProgressBar bar(label);
    const Effort each = names.size() == 1 ? bar.effort() : Effort{};

    const auto prepare_batch = [&](std::size_t batch) {
        std::vector<std::function<void()>> endings;
        for (std::size_t index = batch * step; index < std::min(names.size(), (batch + 1) * step); ++index) {
            try {
                endings.push_back(prepare(index, each));
            } catch (const Error&) {
                endings.emplace_back(
                    [failure = std::current_exception()] { std::rethrow_exception(failure); });
            }
        }
        return [&, first = batch * step, endings = std::move(endings)] {
            bar.set_aside([&] {
                for (std::size_t index = 0; index < endings.size(); ++index)
                    run.attempt(names[first + index], endings[index]);
            });
        };
    };
    history::run_batches((names.size() + step - 1) / step, prepare_batch, *workers, bar.effort());
}

std::vector<std::string> replays_among(std::span<const std::string> paths, FileRun& run) {
    std::vector<std::string> files;
    for (const std::string& path : paths) {
        const std::vector<std::filesystem::path> found = files_under(engine::path_of(path));
        if (found.empty()) run.refuse(path, Message("there are no replays in this folder"));
        std::ranges::transform(found, std::back_inserter(files), engine::utf8_of);
    }
    return files;
}

ReplayFile replay_in(const std::string& file) {
    GameFile game = first_in(file);
    auto* const replay = std::get_if<ReplayFile>(&game);
    if (replay == nullptr) throw Error("this holds a board or a position, not a recorded game");
    return std::move(*replay);
}

}  // namespace mines::cli
