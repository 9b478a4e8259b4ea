#pragma once

#include <filesystem>
#include <functional>
#include <limits>
#include <string>

#include "engine/system/workers.hpp"

namespace engine {

// Whether what is written in the data folder will still be there next time.
enum class Keeping : std::uint8_t { Kept, Full, Refused };

// Where the program must behave otherwise than on a desktop, which is what the defaults describe.
struct Platform {
    bool can_quit = true;
    // Where long work cannot pause, a larger board would freeze the window.
    int longest_side = std::numeric_limits<int>::max();

    // If not empty, this followed by a board code is a link that opens the board.
    std::string link_start;
    // The link that launched the program, if one did.
    std::string link_followed;
    // Set where the clipboard cannot be read at once. Its text arrives as if dropped.
    std::function<void()> paste;

    // If set, all work that uses the data folder must be given to these, which take turns with other windows.
    std::shared_ptr<Workers> data_workers;
    std::function<Keeping()> keeping = [] { return Keeping::Kept; };

    // Set where the player's folders are out of reach. Picked files arrive as if dropped, singly or in a
    // folder.
    std::function<void(bool as_folder)> pick_files;
    // Hands the player a file that was written in home_folder(), and removes it.
    std::function<void(const std::filesystem::path&)> download;
};

}  // namespace engine
