#pragma once

#include "app/banner.hpp"
#include "app/services.hpp"
#include "rules/message.hpp"

namespace mines::app {

// News of something that the player asked for, or should know.
struct Notice {
    Banner::Tone tone;
    Message headline;
    std::vector<Message> sentences;
    std::string path;                                 // Of a file that it is about.
    std::optional<std::pair<Message, Action>> offer;  // Makes it a question, to which Enter says no.

    bool is_problem() const { return tone >= Banner::Tone::Warning; }
};

// The one place that decides how long a notice lasts. Only the player ends one: never a replay, the bot or
// another notice's problem.
class Notices {
public:
    explicit Notices(const engine::Clock& clock) : clock_(clock) {}

    void post(Notice notice);
    // Returns whether there was one.
    bool dismiss();
    // The player has turned to something else. A problem stays until there has been time to read it.
    void move_on();

    std::optional<Banner> banner() const;

private:
    const engine::Clock& clock_;
    std::vector<Notice> notices_;  // The last is on show.
    Stamp shown_at_ = 0;
};

}  // namespace mines::app
