#include "cli/data_folder.hpp"

#include "cli/output.hpp"
#include "engine/system/files.hpp"

namespace mines::cli {
namespace {

DataDir chosen_folder(const DataDir& given) { return given ? given : engine::data_folder("minesweeper"); }

}  // namespace

DataFolder::DataFolder(const DataDir& given) : database_(chosen_folder(given), in_turn_, clock_) { finish(); }

bool DataFolder::has_database(const DataDir& given) {
    const DataDir folder = chosen_folder(given);
    std::error_code told_on_opening;
    return !folder || std::filesystem::exists(*folder / database_file_name, told_on_opening) ||
           told_on_opening;
}

void DataFolder::finish() {
    database_.flush();
    while (const std::optional<Message> warning = database_.take_warning()) complain(*warning);
    if (const std::optional<StorageProblem> problem = database_.problem()) throw Error(problem->message);
}

}  // namespace mines::cli
