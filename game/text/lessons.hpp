// What the course and the drills say.
#pragma once

#include "solver/coach/course.hpp"
#include "text/language.hpp"

namespace mines::text {

std::string title_of(const Lesson& lesson);
// A few sentences.
std::string teaching_of(const Lesson& lesson);

std::string sentence_of(const Answer& answer);

}  // namespace mines::text
