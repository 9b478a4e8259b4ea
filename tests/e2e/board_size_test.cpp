#include "records/formats/files.hpp"
#include "records/formats/writers.hpp"
#include "rig.hpp"

using namespace mines;
using namespace mines::testing;
using namespace mines::ui;

namespace {

void drag(Rig& rig, Point from, Point to) {
    rig.press(from);
    rig.move((from + to) * 0.5);
    rig.move(to);
    rig.release(to);
    rig.wait();
}

void turn_wheel(Rig& rig, int notches) {
    rig.move(rig.screen.board().view().viewport.centre());
    rig.scroll(notches);
    rig.notify(SDL_WINDOWEVENT_EXPOSED);
    rig.wait();
}

}  // namespace

TEST_CASE("a big board starts playable, where a long left drag pans and a short one still opens") {
    Rig rig({"", {300, 300}, 15'000});
    const engine::View& sight = rig.screen.board().view();
    CHECK(sight.tile == 28);
    const Point origin = sight.origin;
    const Point middle = sight.viewport.centre();
    drag(rig, middle, middle + Point{200, 0});
    CHECK(sight.origin.x > origin.x);
    CHECK(rig.game().status() == Status::Ready);
    drag(rig, middle, middle + Point{30, 0});
    CHECK(rig.game().first_cell() == rig.screen.board().cell_under(middle + Point{30, 0}));

    turn_wheel(rig, 1);
    rig.key(SDLK_F2);
    CHECK(sight.tile == 35);
    rig.click("Fit");
    CHECK(sight.shows_all());
    CHECK_FALSE(rig.find("Fit"));
    rig.touch(middle);
    CHECK(rig.game().status() == Status::Ready);
    CHECK_FALSE(rig.screen.board().is_tiny());
}

TEST_CASE("Expert shrugs off a stray notch, lets a click slide far, and forgets a zoom with its game") {
    Rig rig(levels[3]);
    const engine::View fitted = rig.screen.board().view();
    turn_wheel(rig, 1);
    CHECK(rig.screen.board().view().bounds() == fitted.bounds());
    drag(rig, rig.place_of(0), rig.place_of(200));
    CHECK(rig.game().first_cell() == 200);
    turn_wheel(rig, 2);
    CHECK(rig.find("Fit"));
    rig.key(SDLK_F2);
    CHECK(rig.screen.board().view().bounds() == fitted.bounds());
}

TEST_CASE("panels, banners and the wheel leave a fixed cell size alone, and sprints keep to it") {
    Rig rig(levels[3]);
    rig.change_settings([](app::Settings& settings) { settings.cell_size = app::least_cell_size; });
    rig.wait();
    const engine::View& sight = rig.screen.board().view();
    const engine::Rect bounds = sight.bounds();
    CHECK(sight.tile == 12);
    turn_wheel(rig, 5);
    rig.start();
    rig.lose();
    CHECK(sight.bounds() == bounds);
    rig.key(SDLK_F4);
    CHECK(sight.tile == 12);
    rig.key(SDLK_ESCAPE);

    const int size = GENERATE(0, 20);
    rig.change_settings([&](app::Settings& settings) { settings.cell_size = size; });
    rig.key(SDLK_F2);
    const double own = sight.tile;
    rig.app.perform(app::StartSprint{Pattern::OneTwo});
    rig.wait();
    REQUIRE(rig.view().board.keeps_cell_size);
    CHECK(sight.tile == own);
}

TEST_CASE("in the editor a quick drag paints every cell that it crosses, and a digit paints one") {
    Rig rig;
    rig.key(SDLK_e, KMOD_LCTRL);
    REQUIRE(rig.view().editor);
    rig.move(rig.place_of(20));
    rig.key(SDLK_3);
    CHECK(rig.shows(static_cast<Sprite>(3), 20));
    rig.key(SDLK_DOWN);
    rig.key(SDLK_0);
    CHECK(rig.shows(Sprite::Blank, rig.view().board.cursor));
    drag(rig, rig.place_of(0), rig.place_of(15));
    for (Pointer cell = 0; cell <= 15; ++cell) CHECK(rig.shows(Sprite::Blank, cell));
}

TEST_CASE("the plan lies beside the game or below it, whichever is larger, each under its caption") {
    const bool is_wide = GENERATE(true, false);
    Rig rig(levels[1]);
    rig.resize(is_wide ? engine::Size{1400, 600} : engine::Size{800, 1100});
    rig.start();
    rig.win();
    rig.key(SDLK_v);
    rig.screen.look().note_texts();
    rig.app.perform(Command::ShowPlan);
    rig.wait();
    const app::SideBoard side = rig.view().side_board.value();
    const auto place_of = [&](const std::string& caption) {
        const auto& texts = rig.screen.look().texts();
        const auto found = std::ranges::find(texts, caption, &Look::Item::label);
        REQUIRE(found != texts.end());
        return found->area.centre();
    };
    const engine::Rect board = rig.screen.board().view().bounds();
    CHECK(rig.screen.board().view().shows_all());
    CHECK(place_of(side.main_caption).y < board.y);
    CHECK((place_of(side.caption).x > board.right()) == is_wide);
    CHECK((place_of(side.caption).y > board.bottom()) == !is_wide);
}

TEST_CASE("files that are dropped together are imported together") {
    Rig rig;
    const std::vector files{rig.file("one.rawvf"), rig.file("two.rawvf")};
    for (const std::filesystem::path& file : files) {
        rig.key(SDLK_F2);
        rig.start();
        rig.lose();
        write_file(file, to_rawvf(rig.app.session().game_file().value()));
    }
    rig.drop_together(files);
    rig.wait();
    CHECK_FALSE(rig.view().replay);
    CHECK_THAT(rig.view().banner.headline, ContainsSubstring("mport"));
}
