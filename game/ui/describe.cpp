#include "ui/describe.hpp"

#include <fmt/format.h>

namespace mines::ui {

std::string describe(const Program& program) {
    const View view = program.app().view();
    const Game& game = program.app().session().game();
    const Rect board = program.screen().board().view().bounds();
    std::string facts = fmt::format(
        "board\t{}\t{}\t{}\t{}\t{}\t{}\t{}\n"
        "game\t{}\t{}\t{}\t{}\n"
        "banner\t{}\t{}\t{}\n"
        "storage\t{}\n",
        board.x, board.y, board.width, board.height, view.board.grid.width, view.board.grid.height,
        program.screen().board().view().is_turned, static_cast<int>(game.status()),
        std::ranges::count(view.board.covers, Cover::Open), game.flags(), program.app().session().is_paused(),
        view.banner.headline, view.banner.text, view.banner.progress.value_or(-1),
        view.storage_problem ? view.storage_problem->text : "");
    for (const auto& control : program.screen().look().controls()) {
        const Rect area = control.area.within(control.clip);
        facts += fmt::format("control\t{}\t{}\t{}\t{}\t{}\n", control.label, area.x, area.y, area.width,
                             area.height);
    }
    return facts;
}

}  // namespace mines::ui
