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

constexpr engine::Size upright_phone{360, 640};
constexpr engine::Size sideways_phone{640, 360};

void check_finger_sizes(const Look& look) {
    if (!look.suits_fingers()) return;
    for (const Look::Item& control : look.controls()) {
        CAPTURE(control.label);
        CHECK(std::min(control.area.width, control.area.height) >=
              static_cast<int>(finger_size * look.scale()));
    }
}

bool is_written(const Look& look, std::string_view text) {
    return std::ranges::contains(look.texts(), text, &Look::Item::label);
}

Rect area_of_text(const Look& look, std::string_view text) {
    REQUIRE(is_written(look, text));
    return std::ranges::find(look.texts(), text, &Look::Item::label)->area;
}

Rect board_area(const Rig& rig) { return rig.screen.board().view().viewport; }

void perform(Rig& rig, const app::Action& action) {
    rig.app.perform(action);
    rig.wait();
}

void check_layout(Rig& rig) {
    const Look& look = rig.screen.look();
    const Rect board = board_area(rig);
    check_finger_sizes(look);
    std::vector<Look::Item> texts = look.texts();
    std::erase_if(texts, [&](const Look::Item& text) { return text.clip == board; });
    check_apart(look.controls(), rig.screen.window().pixels().width);
    check_apart(texts, rig.screen.window().pixels().width);
    for (const Look::Item& control : look.controls()) {
        CAPTURE(control.label);
        REQUIRE(control.area.within(control.clip).shrunk(1).within(board).empty());
        for (const Look::Item& text : texts) {
            if (text.label == control.label && !text.area.within(control.area).within(control.clip).empty())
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
    rig.change_settings([](app::Settings& settings) { settings.shows_counters = true; });
    using enum Command;
    for (const auto& [size, scale] : {std::pair{upright_phone, 100},
                                      {sideways_phone, 100},
                                      {least_desktop, 100},
                                      {{800, 600}, 150},
                                      {{1900, 1100}, 100},
                                      {{1900, 1100}, 300}}) {
        rig.resize(size);
        rig.change_settings([&, percent = scale](app::Settings& settings) {
            settings.scale_percent = percent;
            settings.language = language;
        });
        for (const Command command :
             {ClosePanel, Help, Debug, Settings, Keys, Practice, Calendar, Imports, SaveFile, OpenFile,
              Statistics, Review, Debug, ClosePanel, Escape, EditPosition, Escape}) {
            const int width = size.width;
            const int percent = scale;
            CAPTURE(language, width, percent, command);
            rig.app.perform(command);
            rig.wait();
            if (command == Statistics) rig.wait_until([&] { return rig.view().statistics.statistics; });
            check_layout(rig);
            if (command != Statistics) continue;
            for (const char* const page : {"History", "Report", "Your data", "Summary"}) {
                rig.click(tr(page));
                rig.move({0, 0});  // Or it would rest on something with a tooltip.
                rig.wait();
                check_layout(rig);
            }
        }
    }
}

TEST_CASE("the menus fit small screens in either language, with no name shortened") {
    const std::string_view language = GENERATE(from_range(text::language_tags));
    Rig rig;
    const Look& look = rig.screen.look();
    rig.screen.look().note_texts();
    rig.change_settings([&](app::Settings& settings) { settings.language = language; });
    for (const engine::Size size : {upright_phone, sideways_phone, least_desktop}) {
        rig.resize(size);
        for (const SDL_Keycode key : {SDLK_m, SDLK_l}) {
            rig.key(key);
            const Rect menu = rig.find(key == SDLK_m ? tr("Import replays") : tr("Today's board"))->clip;
            CHECK(menu.within({0, 0, size.width, size.height}) == menu);
            CHECK(std::ranges::count_if(look.controls(),
                                        [&](const Look::Item& row) { return row.clip.y == menu.y; }) > 8);
            check_finger_sizes(look);
            for (const Look::Item& row : look.controls()) {
                if (row.clip.y != menu.y) continue;
                CAPTURE(language, size.width, row.label);
                CHECK(row.area.bottom() <= menu.bottom());
                CHECK(is_written(look, row.label));
            }
            rig.key(SDLK_ESCAPE);
        }
    }
}

TEST_CASE("fingers get large controls and a flag switch on a tablet too") {
    Rig rig;
    rig.screen.look().note_texts();
    rig.resize(GENERATE(values<engine::Size>({least_desktop, {820, 1180}})));
    CHECK(!rig.find("Flag"));
    rig.screen.set_touch(true);
    rig.wait();
    check_layout(rig);
    rig.touch(rig.area_of("Flag").centre());
    CHECK(rig.view().is_on(Command::FlagMode));
    rig.touch(rig.area_of("Flag").centre());
    CHECK(rig.view().is_on(Command::FlagMode));
    rig.touch(rig.area_of("Open").centre());
    CHECK(!rig.view().is_on(Command::FlagMode));
}

TEST_CASE("a phone's board stays put from message to message, and in sight of the settings") {
    Rig rig;
    rig.resize(GENERATE(values({upright_phone, sideways_phone})));
    const Rect board = board_area(rig);
    rig.start();
    CHECK(board_area(rig) == board);
    rig.key(SDLK_h);
    CHECK(board_area(rig) == board);
    rig.lose();
    CHECK(board_area(rig) == board);
    perform(rig, Command::Settings);
    CHECK(std::min(board_area(rig).width, board_area(rig).height) >= 200);
}

TEST_CASE("a message too long for a phone scrolls, and leaves its button and some board in sight") {
    Rig rig;
    rig.screen.look().note_texts();
    rig.resize(GENERATE(values({upright_phone, sideways_phone})));
    perform(rig, app::OpenPath{rig.file(std::string(240, 'W'))});
    check_layout(rig);
    CHECK(board_area(rig).height >= 300);
    const std::string said = rig.view().banner.text;
    const Rect before = area_of_text(rig.screen.look(), said);
    const Point start{before.x + 40.0, 150};
    rig.swipe(start, start - Point{0, 60});
    CHECK(area_of_text(rig.screen.look(), said).y < before.y);
    rig.touch(rig.area_of("OK").centre());
    CHECK(rig.view().banner.text != said);
}

TEST_CASE("on a phone, the review's sheet makes way for a proof, and a button brings it back") {
    Rig rig;
    rig.resize(GENERATE(values({upright_phone, sideways_phone})));
    rig.start();
    for (int click = 0; click < 8; ++click)
        rig.click(rig.covered_cell(false));  // So that a cell is proved safe.
    rig.lose();
    rig.click("Why?");
    REQUIRE(rig.view().replay);
    CHECK(rig.view().panel == Panel::None);
    CHECK(!rig.view().board.marks.empty());
    rig.click("Review");
    CHECK(rig.view().panel == Panel::Review);
}

TEST_CASE("a tap explains a figure, and the tap that puts that away plays no move") {
    Rig rig;
    const Look& look = rig.screen.look();
    rig.screen.look().note_texts();
    rig.resize(upright_phone);
    rig.touch(rig.place_of(rig.game().grid().centre()));
    rig.key(SDLK_h);
    rig.key(SDLK_ESCAPE);
    REQUIRE(rig.view().banner.badge);
    const text::Figure badge = *rig.view().banner.badge;
    CHECK(!is_written(look, badge.explanation));
    rig.touch(area_of_text(look, badge.text).centre());
    CHECK(is_written(look, badge.explanation));
    rig.touch(rig.place_of(rig.covered_cell(true)));
    CHECK(!is_written(look, badge.explanation));
    CHECK(!rig.game().is_over());
}

TEST_CASE("the top bar names the mode that is on, and a change waits for the next game") {
    Rig rig;
    const Look& look = rig.screen.look();
    rig.screen.look().note_texts();
    rig.start();
    rig.click("No-guess");
    CHECK(rig.view().dashboard.spec.mode == Mode::Classic);
    CHECK(rig.view().board_chosen.mode == Mode::NoGuess);
    rig.click("Classic");
    CHECK(rig.view().board_chosen.mode == Mode::Classic);
    rig.resize(upright_phone);
    CHECK(is_written(look, "Classic"));
    CHECK(!is_written(look, "No-guess"));
}

TEST_CASE("counters keep their places as their figures grow") {
    Rig rig;
    const Look& look = rig.screen.look();
    rig.screen.look().note_texts();
    rig.change_settings([](app::Settings& settings) { settings.shows_counters = true; });
    rig.wait();
    const Rect board = board_area(rig);
    rig.start();
    const Rect last = area_of_text(look, "Path");
    for (int click = 0; click < 12; ++click) rig.click(rig.covered_cell(false));
    CHECK(area_of_text(look, "Path") == last);
    CHECK(board_area(rig) == board);
}

TEST_CASE("the editor's strip paints, and a width is not applied until it has been typed") {
    Rig rig;
    perform(rig, Command::EditPosition);
    rig.click("3");
    rig.click(15);
    CHECK(rig.shows(static_cast<Sprite>(3), 15));
    rig.click("Width");
    for (const char* const digit : {"2", "0"}) {
        rig.enter_text(digit);
        rig.wait();
    }
    rig.key(SDLK_RETURN);
    CHECK(rig.view().board.grid == Grid{20, 16});
    CHECK(rig.shows(static_cast<Sprite>(3), 15));
    rig.click("Clear the position");
    CHECK(rig.view().board.covers[15] == Cover::Hidden);
    rig.click("Undo");
    CHECK(rig.shows(static_cast<Sprite>(3), 15));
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
        settings.recent_folders = {engine::utf8_of(first), engine::utf8_of(second)};
    });
    rig.key(SDLK_o, KMOD_LCTRL);
    rig.tap((rig.find("games") + 1)->area.centre());
    rig.wait();
    CHECK(std::filesystem::equivalent(engine::path_of(rig.view().files.folder), second));
}

TEST_CASE("the heat map leaves a finely drawn board when the odds are turned off") {
    Rig rig({"", {60, 40}, 400});
    rig.start();
    rig.key(SDLK_o);
    rig.click(0, SDL_BUTTON_RIGHT);
    rig.key(SDLK_o);
    CHECK(rig.colour_at(rig.place_of(59)) == rig.screen.look().theme().hidden);
}
