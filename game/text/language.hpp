// The language in use, and English put into it. Give these whole sentences, as literals, for xgettext to
// find.
#pragma once

#include <array>
#include <optional>

#include "rules/message.hpp"

namespace mines::text {

enum class Language : std::uint8_t { English, Chinese };

// As --lang and the stored setting spell them.
inline constexpr std::array<std::string_view, 2> language_tags{"en", "zh-CN"};

// From a tag or a locale's name, such as "zh_CN.UTF-8". Empty if the game does not speak it.
std::optional<Language> language_named(std::string_view locale);

// For the whole program, on every thread.
void use_language(Language language);
Language language_in_use();

std::string tr(const Message& message);

template <class... Arguments>
std::string tr(const char* english, const Arguments&... arguments) {
    return tr(Message(english, arguments...));
}

// The count fills {0}.
template <class... Arguments>
std::string tr_plural(const char* one, const char* many, std::int64_t count, const Arguments&... arguments) {
    return tr(Message::plural(one, many, count, arguments...));
}

// For English that has more than one meaning, such as "Open" of a cell and of a file.
std::string tr_as(std::string_view context, std::string_view english);

// An error's message, which suits one line of a terminal, with a capital and a full stop.
std::string sentence_of(const Message& message);

// One sentence after another, spaced as the language does. Either may be empty.
std::string joined(const std::string& first, const std::string& second);

std::string capitalised(std::string text);

}  // namespace mines::text
