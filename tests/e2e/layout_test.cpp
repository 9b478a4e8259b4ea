#include "engine/system/files.hpp"
#include "rig.hpp"

using namespace mines;
using namespace mines::testing;
using namespace mines::ui;

namespace {

void check_apart(const std::vector<Look::Item>& items, int screen_width) {
    for (const Look::Item& item : items) {
        CAPTURE(item.label);
        // Panels scroll, but only up and down.
        REQUIRE(item.area.x >= item.clip.x - 1);
        REQUIRE(item.area.right() <= std::min(item.clip.right() + 1, screen_width));
        const Rect seen = item.area.within(item.clip).shrunk(1);
        const auto other = std::ranges::find_if(items, [&](const Look::Item& one) {
            return &one != &item && !one.area.within(one.clip).shrunk(1).within(seen).empty();
        });
        if (other != items.end()) FAIL("it lies over " << other->label);
    }
}

void check_layout(Rig& rig) {
    const Look& look = rig.screen.look();
    const Rect board = rig.screen.board().view().viewport;
    std::vector<Look::Item> texts = look.texts();
    std::erase_if(texts, [&](const Look::Item& text) { return text.clip == board; });
    check_apart(look.controls(), rig.screen.window().pixels().width);
    check_apart(texts, rig.screen.window().pixels().width);
    for (const Look::Item& control : look.controls()) {
        CAPTURE(control.label);
        REQUIRE(control.area.within(control.clip).shrunk(1).within(board).empty());
        for (const Look::Item& text : texts) {
            if (text.label == control.label && !text.area.within(control.area).empty())
                REQUIRE(text.area.within(control.area) == text.area);
        }
    }
}

}  // namespace

TEST_CASE("no control or text is cut off or lies over another, in either language, at any size and scale") {
    const std::string_view language = GENERATE(from_range(text::language_tags));
    Rig rig({"", {16, 16}, 40}, std::nullopt);
    rig.screen.look().note_texts();
    rig.start();
    rig.win();
    rig.key(SDLK_F2);
    rig.start();
    rig.lose();
    using enum Command;
    for (const auto& [size, scale] :
         {std::pair{least_window, 100}, {{800, 600}, 150}, {{1900, 1100}, 100}, {{1900, 1100}, 300}}) {
        rig.resize(size);
        rig.change_settings([&, percent = scale](app::Settings& settings) {
            settings.scale_percent = percent;
            settings.language = language;
        });
        for (const Command command :
             {Help, Debug, Settings, Keys, Practice, SaveFile, OpenFile, Statistics, Review, Escape, Debug}) {
            const int width = size.width;
            const int percent = scale;
            CAPTURE(language, width, percent, command);
            rig.app.perform(command);
            rig.wait();
            if (command == Statistics) rig.wait_until([&] { return rig.view().statistics.statistics; });
            check_layout(rig);
            if (command != Statistics) continue;
            for (const char* const page : {"History", "Patterns", "Backup", "Summary"}) {
                rig.click(tr(page));
                check_layout(rig);
            }
        }
    }
}

TEST_CASE("the menus fit the smallest window in either language, with no name shortened") {
    const std::string_view language = GENERATE(from_range(text::language_tags));
    Rig rig;
    rig.screen.look().note_texts();
    rig.change_settings([&](app::Settings& settings) { settings.language = language; });
    rig.resize(least_window);
    const std::size_t closed = rig.screen.look().controls().size();
    rig.key(GENERATE(SDLK_m, SDLK_l));
    const Look& look = rig.screen.look();
    CHECK(look.controls().size() > closed + 8);
    for (const Look::Item& row : look.controls()) {
        if (row.clip.y == 0) continue;  // The top bar's.
        CAPTURE(row.label);
        CHECK(row.area.bottom() <= std::min(row.clip.bottom(), least_window.height));
        CHECK(std::ranges::count(look.texts(), row.label, &Look::Item::label) > 0);
    }
}

TEST_CASE("Chinese names show in an English window, in lists and in the text field, from the first frame") {
    Rig rig;
    for (const char* const name : {"桌面", "下载"}) std::filesystem::create_directory(rig.file(name));
    rig.key(SDLK_o, KMOD_LCTRL);
    rig.app.perform(app::EnterFolder{rig.file("")});
    rig.wait();
    const auto pixels_of = [&](std::string_view label) {
        const Rect area = rig.area_of(label);
        std::vector<Colour> pixels(area.width * area.height);
        const SDL_Rect part{area.x, area.y, area.width, area.height};
        SDL_RenderReadPixels(rig.screen.window().renderer(), &part, SDL_PIXELFORMAT_ARGB8888, pixels.data(),
                             area.width * 4);
        return pixels;
    };
    CHECK((pixels_of("桌面") != pixels_of("下载")));

    engine::set_clipboard_text("雷");
    rig.enter_text("扫");
    rig.tap(Rig::key_for(SDLK_v, KMOD_LCTRL));
    rig.step();
    CHECK(rig.view().files.name == "扫雷");
    for (const ImWchar character : {ImWchar{u'扫'}, ImWchar{u'雷'}})
        CHECK(imgui_adapter::has_glyph(character));
}

TEST_CASE("two controls with one label are two controls") {
    Rig rig;
    const std::filesystem::path first = rig.file("a/games");
    const std::filesystem::path second = rig.file("b/games");
    for (const auto& folder : {first, second}) std::filesystem::create_directories(folder);
    rig.change_settings([&](app::Settings& settings) {
        settings.recent_folders = {first.string(), second.string()};
    });
    rig.key(SDLK_o, KMOD_LCTRL);
    rig.tap((rig.find("games") + 1)->area.centre());
    rig.wait();
    CHECK(std::filesystem::equivalent(rig.view().files.folder, second));
}

TEST_CASE("the heat map leaves a finely drawn board when the odds are turned off") {
    Rig rig({"", {60, 40}, 400});
    rig.start();
    rig.key(SDLK_o);
    rig.click(0, SDL_BUTTON_RIGHT);
    rig.key(SDLK_o);
    CHECK(rig.colour_at(rig.place_of(59)) == rig.screen.look().theme().hidden);
}
