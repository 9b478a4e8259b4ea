#include "text/language.hpp"

#include <atomic>

#include "assets/assets.hpp"
#include "records/formats/text.hpp"
#include "text/catalogue.hpp"

namespace mines::text {
namespace {

std::atomic<Language> current_language = Language::English;

std::string_view translation_or(std::string_view english, std::string_view key, bool is_many) {
    if (current_language == Language::English) return english;
    const std::string_view found = Catalogue(assets::chinese_catalogue()).find(key, is_many);
    return found.empty() ? english : found;
}

}  // namespace

std::optional<Language> language_named(std::string_view locale) {
    const std::string language = formats::lower_case(locale.substr(0, locale.find_first_of("-_.@")));
    if (language == "zh") return Language::Chinese;
    if (language == "en") return Language::English;
    return std::nullopt;
}

void use_language(Language language) { current_language = language; }

Language language_in_use() { return current_language; }

std::string tr(const Message& message) {
    return message.filled([](const Message& part) {
        return translation_or(part.english_pattern(), part.pattern(), part.is_many());
    });
}

std::string tr_as(std::string_view context, std::string_view english) {
    return std::string(translation_or(english, std::string(context).append("\4").append(english), false));
}

std::string sentence_of(const Message& message) {
    const std::string line = capitalised(tr(message));
    // TRANSLATORS: This ends an error message, for the window.
    return line.ends_with('.') || line.ends_with("。") ? line : tr("{0}.", line);
}

std::string joined(const std::string& first, const std::string& second) {
    // TRANSLATORS: Two sentences in a row.
    return first.empty() || second.empty() ? first + second : tr("{0} {1}", first, second);
}

std::string capitalised(std::string text) {
    if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') text.front() -= 'a' - 'A';
    return text;
}

}  // namespace mines::text
