#include "rules/message.hpp"

namespace mines {

std::string Message::filled(Translator translator) const {
    const std::string_view pattern = translator(*this);
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const bool has_braces = pattern[at] == '{' && at + 2 < pattern.size() && pattern[at + 2] == '}';
        const std::size_t place = has_braces ? pattern[at + 1] - '0' : arguments_.size();
        if (place >= arguments_.size()) {
            text += pattern[at];
            continue;
        }
        const Argument& argument = arguments_[place];
        text += argument.message.empty() ? argument.text : argument.message.front().filled(translator);
        at += 2;
    }
    return text;
}

std::string Message::english() const {
    return filled([](const Message& message) { return message.english_pattern(); });
}

}  // namespace mines
