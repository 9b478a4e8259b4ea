#pragma once

#include "records/database/store/transfer.hpp"

namespace mines::store {

ExportCounts export_csv(Contents contents, const std::filesystem::path& file, const Progress& progress);

}  // namespace mines::store
