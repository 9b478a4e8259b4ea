#pragma once

#include "text/language.hpp"

namespace mines::testing {

// Changes the language until the end of a scope.
class Speaking {
public:
    explicit Speaking(text::Language language) { text::use_language(language); }
    ~Speaking() { text::use_language(before_); }
    Speaking(const Speaking&) = delete;
    Speaking& operator=(const Speaking&) = delete;

private:
    text::Language before_ = text::language_in_use();
};

}  // namespace mines::testing
