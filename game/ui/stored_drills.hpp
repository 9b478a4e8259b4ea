// Between the coach's drills and the database's, which may not know of each other.
#pragma once

#include "records/database/practice.hpp"
#include "solver/coach/drills.hpp"

namespace mines::ui {

StoredDrill stored_form(const Drill& drill, Schedule schedule);
Drill drill_from(const StoredDrill& stored);
std::chrono::sys_seconds seconds_now();

}  // namespace mines::ui
