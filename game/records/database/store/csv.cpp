#include "records/database/store/csv.hpp"

#include <fmt/compile.h>

#include "records/database/store/game_table.hpp"
#include "records/formats/disk.hpp"

namespace mines::store {
namespace {

// To three decimals. In whole numbers, it rounds halves up and takes a fraction of the time.
std::string csv_ratio(std::int64_t amount, std::int64_t per) {
    if (per <= 0) return {};
    const std::int64_t thousandths = (amount * 2000 + per) / (per * 2);
    return fmt::format(FMT_COMPILE("{}.{:03}"), thousandths / 1000, thousandths % 1000);
}

bool starts_formula(std::string_view text) {
    constexpr std::array signs{"=", "+", "-", "@", "＝", "＋", "－", "＠"};
    return std::ranges::any_of(signs, [&](const char* sign) { return text.starts_with(sign); });
}

// An apostrophe goes before a sign wherever a cell could start, as some spreadsheets split at semicolons.
std::string csv_text(std::string_view text) {
    if (text.empty()) return {};
    std::string field = "\"";
    bool could_start_cell = true;
    for (; !text.empty(); text.remove_prefix(1)) {
        if (could_start_cell && starts_formula(text)) field += '\'';
        const char letter = text.front();
        field.append(letter == '"' ? 2 : 1, letter);
        could_start_cell = letter == ';' || (could_start_cell && (letter == ' ' || letter == '"'));
    }
    return field + '"';
}

void append_csv_row(fmt::memory_buffer& csv, const FinishedGame& game) {
    const BoardSpec& spec = game.spec;
    const auto& [status, time, board, clicks, no_flag] = game.score;
    const Level* const level = level_of(spec.grid, spec.mines);
    fmt::format_to(
        fmt::appender(csv), FMT_COMPILE("{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{}\r\n"),
        local_text_of(game.finished_at), level ? level->name : "custom", spec.grid.width, spec.grid.height,
        spec.mines, name_of(spec.mode), game.result(), csv_ratio(time.count(), 1000), board.bbbv,
        board.bbbv_solved, csv_ratio(std::int64_t{1000} * board.bbbv_solved, time.count()),
        csv_ratio(board.bbbv_solved, clicks.total()), clicks.left, clicks.right, clicks.chords,
        board.openings, board.islands, no_flag ? "yes" : "no", text_of(game.labels),
        csv_text(game.origin.player));
}

bool has_name_beyond_ascii(const GameRow& row) {
    return std::ranges::any_of(row.game.origin.player, [](unsigned char byte) { return byte >= 0x80; });
}

}  // namespace

ExportCounts export_csv(Contents contents, const std::filesystem::path& file, const Progress& progress) {
    Salvaged<std::vector<GameRow>> saved;
    if (contents.saved) saved = salvage_games(*contents.saved);
    contents.saved.reset();
    std::vector<GameRow>& rows = saved.value;
    for (const auto& write : contents.unsaved)
        if (write->finished) rows.push_back({*write->finished});
    sort_by_date(rows);

    fmt::memory_buffer csv;
    // Without a byte-order mark, Excel reads the file in the system's code page.
    fmt::format_to(
        fmt::appender(csv),
        "{}date,level,width,height,mines,mode,result,seconds,3bv,3bv_solved,3bv_per_second,efficiency,"
        "left_clicks,right_clicks,chords,openings,islands,no_flag,labels,player\r\n",
        std::ranges::any_of(rows, has_name_beyond_ascii) ? "\xef\xbb\xbf" : "");
    constexpr std::size_t rows_between_reports = 1000;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (index % rows_between_reports == 0) progress.report(index, rows.size());
        append_csv_row(csv, rows[index].game);
    }
    progress.report(1, 1);
    write_file(file, {csv.data(), csv.size()});
    return {static_cast<int>(rows.size()), saved.damaged, contents.is_file_unreadable};
}

}  // namespace mines::store
