// Words for a player, held apart from their language until game/text puts them into one.
#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace mines {

// Marks English that a table holds, so that xgettext finds it.
constexpr const char* translatable(const char* english) { return english; }

// An English literal, and what fills its places: {0} to {9}. They take whole numbers, texts and messages.
class Message {
public:
    // Gives the pattern to fill: the message's own, or a translation.
    using Translator = std::string_view (*)(const Message&);

    template <class... Arguments>
    explicit Message(const char* pattern, const Arguments&... arguments) : pattern_(pattern) {
        (add(arguments), ...);
    }

    // The count fills {0}.
    template <class... Arguments>
    static Message plural(const char* one, const char* many, std::int64_t count,
                          const Arguments&... arguments) {
        Message message(one, count, arguments...);
        message.many_ = many;
        message.is_many_ = count != 1;
        return message;
    }

    const char* pattern() const { return pattern_; }
    bool is_many() const { return is_many_; }
    std::string_view english_pattern() const { return is_many_ ? many_ : pattern_; }

    std::string filled(Translator translator) const;
    std::string english() const;

private:
    struct Argument {
        std::string text;
        std::vector<Message> message;  // One, or none.
    };

    void add(std::string_view text) { arguments_.push_back({std::string(text)}); }
    void add(std::integral auto number) { add(std::to_string(number)); }
    void add(char letter) { add(std::string_view(&letter, 1)); }
    void add(const Message& message) { arguments_.push_back({{}, {message}}); }

    const char* pattern_;
    const char* many_ = nullptr;
    bool is_many_ = false;
    std::vector<Argument> arguments_;
};

}  // namespace mines
