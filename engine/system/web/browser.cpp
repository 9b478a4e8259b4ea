#include "engine/system/web/browser.hpp"

#include "engine/system/locale.hpp"
#include "engine/system/web/page.hpp"

namespace engine {

Platform browser_platform(std::function<void()> wake) {
    Platform platform{.can_quit = false,
                      .link_start = take_text(page_link_start()),
                      .link_followed = take_text(page_take_link()),
                      .paste = page_paste,
                      .data_workers = data_workers(std::move(wake)),
                      .keeping = [] { return static_cast<Keeping>(page_storage_state()); },
                      .pick_files = page_pick_files,
                      .download = [](const std::filesystem::path& file) { page_download(file.c_str()); }};
    // On larger boards, a single step of work can freeze the page for 100 ms.
    platform.longest_side = page_can_suspend() ? 1500 : 100;
    return platform;
}

std::vector<std::string> preferred_locales() {
    const std::string list = take_text(page_languages());
    std::vector<std::string> locales;
    for (std::size_t start = 0; start < list.size(); start += locales.back().size() + 1)
        locales.push_back(list.substr(start, list.find(',', start) - start));
    return locales;
}

}  // namespace engine
