#include "app/notices.hpp"

#include "text/language.hpp"

namespace mines::app {
namespace {

constexpr Stamp reading_ms = 3000;

}  // namespace

void Notices::post(Notice notice) {
    const std::string headline = notice.headline.english();
    std::erase_if(notices_,
                  [&](const Notice& old) { return !old.is_problem() || old.headline.english() == headline; });
    notices_.push_back(std::move(notice));
    shown_at_ = clock_.stamp();
}

bool Notices::dismiss() {
    if (notices_.empty()) return false;
    notices_.pop_back();
    shown_at_ = clock_.stamp();
    return true;
}

void Notices::move_on() {
    if (!notices_.empty() && (!notices_.back().is_problem() || clock_.stamp() - shown_at_ >= reading_ms))
        dismiss();
}

std::optional<Banner> Notices::banner() const {
    if (notices_.empty()) return std::nullopt;
    const Notice& notice = notices_.back();
    Banner banner{.tone = notice.tone,
                  .headline = text::tr(notice.headline),
                  .choices = {{text::tr("OK"), Command::Back, true}}};
    if (notice.offer)
        banner.choices = {{text::tr(notice.offer->first), notice.offer->second},
                          {text::tr("Cancel"), Command::Back, true}};
    for (const Message& sentence : notice.sentences)
        banner.text = text::joined(banner.text, text::sentence_of(sentence));
    (banner.text.empty() ? banner.text : banner.detail) = notice.path;
    return banner;
}

}  // namespace mines::app
