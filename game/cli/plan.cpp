#include "solver/clicks/plan.hpp"

#include <fmt/core.h>

#include <chrono>
#include <utility>

#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/json.hpp"
#include "cli/many_files.hpp"
#include "cli/painting.hpp"
#include "rules/score.hpp"
#include "solver/clicks/zini.hpp"

namespace mines::cli {
namespace {

using text::tr;

std::string move_text(Grid grid, const Move& move) {
    const std::string place = place_text(grid, move.cell);
    // TRANSLATORS: This and the next two are moves in a list. {0} is a cell, such as 3,4.
    if (move.action == Action::Open) return tr("open {0}", place);
    return move.action == Action::Chord ? tr("chord {0}", place) : tr("flag {0}", place);
}

std::string plan_text(const std::string& name, const Layout& layout, const ClickPlan& plan) {
    constexpr int moves_a_line = 6;
    const Message length = plan.is_proved_fewest
                               ? Message::plural("{0} click, the fewest possible",
                                                 "{0} clicks, the fewest possible", plan.clicks())
                               : Message::plural("{0} click, the shortest way found",
                                                 "{0} clicks, the shortest way found", plan.clicks());
    // TRANSLATORS: {0} is a file's name, {1} a size such as 30x16/99, and {2} a number of clicks.
    std::string lines = tr("{0}  {1}: {2} (3BV {3}, ZiNi {4})", Painter::for_output()(ink::bold, shown(name)),
                           board_text(layout.grid(), layout.mine_count()), length, measure(layout).bbbv,
                           zini_of(layout).greedy);
    for (int index = 0; index < plan.clicks(); ++index) {
        const std::string move = move_text(layout.grid(), plan.moves[index]);
        const bool ends_line = (index + 1) % moves_a_line == 0 || index + 1 == plan.clicks();
        if (index % moves_a_line == 0) lines += "\n  ";
        lines += ends_line ? move : fmt::format("{:<12} ", move);
    }
    return lines + '\n';
}

// Boards wait here to be planned together, so that those of one file use every core too.
class Planner {
public:
    Planner(bool json, FileRun& run) : json_(json), run_(run) {}

    void add(const std::string& file, int number, const Layout& layout) {
        constexpr int most_cells_waiting = 1'000'000;
        names_.push_back(board_name(file, number));
        boards_.push_back({file, number, layout});
        cells_waiting_ += layout.grid().cells();
        if (cells_waiting_ > most_cells_waiting) finish();
    }

    void finish() {
        const auto prepare = [&](std::size_t index, const Effort& effort) {
            return [this, text = describe(boards_[index], effort)] {
                print(std::exchange(is_first_, false) || json_ ? text : '\n' + text);
            };
        };
        work_through(names_, tr("Planning"), prepare, run_);
        names_.clear();
        boards_.clear();
        cells_waiting_ = 0;
    }

private:
    struct Board {
        std::string file;
        int number = 0;
        Layout layout;
    };

    std::string describe(const Board& board, const Effort& effort) const {
        const auto start = std::chrono::steady_clock::now();
        const ClickPlan plan = plan_clicks(board.layout, effort).value();
        const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
        return json_ ? json_line(board.file, board.number, plan, time.count())
                     : plan_text(board_name(board.file, board.number), board.layout, plan);
    }

    bool json_;
    FileRun& run_;
    std::vector<std::string> names_;
    std::vector<Board> boards_;
    int cells_waiting_ = 0;
    bool is_first_ = true;
};

}  // namespace

int run(const PlanRequest& request) {
    FileRun files;
    Planner planner(request.json, files);
    for (const std::string& file : request.files) {
        for_each_in(file, files, [&](const GameFile& game, int number) {
            planner.add(file, number, recording_in(game).layout);
        });
    }
    planner.finish();
    return files.exit_status();
}

}  // namespace mines::cli
