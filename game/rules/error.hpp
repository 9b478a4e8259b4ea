#pragma once

#include <memory>
#include <stdexcept>

#include "rules/message.hpp"

namespace mines {

// A failure caused by outside data: one line that a player can act on. what() gives it in English.
class Error : public std::runtime_error {
public:
    explicit Error(const Message& message)
        : std::runtime_error(message.english()), message_(std::make_shared<const Message>(message)) {}

    template <class... Arguments>
    explicit Error(const char* pattern, const Arguments&... arguments)
        : Error(Message(pattern, arguments...)) {}

    const Message& message() const { return *message_; }

private:
    std::shared_ptr<const Message> message_;  // Shared, as copying an exception must not throw.
};

}  // namespace mines
