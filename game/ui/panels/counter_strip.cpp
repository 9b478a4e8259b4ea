#include "ui/panels/counter_strip.hpp"

#include <numeric>

namespace mines::ui {
namespace {

// As wide as the value is likely to become: "12 (3 wasted)" gives "000 (000 wasted)".
std::string at_its_widest(std::string_view value) {
    constexpr std::string_view digits = "0123456789";
    std::string widest;
    while (!value.empty()) {
        const std::size_t run = std::min(value.find_first_not_of(digits), value.size());
        if (run == 0) {
            widest += value.front();
        } else {
            widest.append(widest.ends_with('.') ? run : std::max<std::size_t>(run, 3), '0');
        }
        value.remove_prefix(std::max<std::size_t>(run, 1));
    }
    return widest;
}

int slot_width(const Look& look, const text::CounterRow& counter) {
    const auto width_of = [&](std::string_view words) { return look.measure(Font::Small, words).width; };
    // A rate is a dash until there is one.
    return std::max({width_of(counter.label) + look.px(4), width_of(at_its_widest(counter.value)),
                     width_of("000.00")}) +
           look.px(8);
}

}  // namespace

void draw_counters(Look& look, std::span<const text::CounterRow> counters, Rect area) {
    begin_strip("Counters", area);
    fill_bar(look, area);
    std::vector<int> widths;
    for (const text::CounterRow& counter : counters) widths.push_back(slot_width(look, counter));
    const int room = area.width - look.px(12);
    int used = std::accumulate(widths.begin(), widths.end(), 0);
    int shown = static_cast<int>(widths.size());
    // The widest make way first, which leaves the most in sight.
    for (; shown > 0 && used > room; --shown)
        used -= std::exchange(*std::max_element(widths.rbegin(), widths.rend()), 0);

    const int spacing = std::min((room - used) / std::max(shown, 1), look.px(16));
    Point corner = area.corner() + Point{1.0 * look.px(12), 1.0 * look.px(5)};
    for (std::size_t index = 0; index < counters.size(); ++index) {
        if (widths[index] == 0) continue;
        look.write(canvas(), Font::Small, corner, look.theme().muted, counters[index].label);
        look.write(canvas(), Font::Small, corner + Point{0, 1.0 * look.px(15)}, look.theme().text,
                   counters[index].value);
        corner.x += widths[index] + spacing;
    }
    ImGui::End();
}

}  // namespace mines::ui
