#include "ui/panels/trend_plot.hpp"

#include <numeric>

#include "ui/look/widgets.hpp"

namespace mines::ui {
namespace {

constexpr std::size_t most_dots = 150;
constexpr std::size_t dots_a_mean = 10;

double mean_of(std::span<const float> values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

// A long history becomes the means of equal stretches of it.
std::vector<float> thinned(std::span<const float> values) {
    std::vector<float> dots(std::min(values.size(), most_dots));
    for (std::size_t dot = 0; dot < dots.size(); ++dot) {
        const std::size_t from = dot * values.size() / dots.size();
        dots[dot] =
            static_cast<float>(mean_of(values.subspan(from, (dot + 1) * values.size() / dots.size() - from)));
    }
    return dots;
}

}  // namespace

void draw_trend_plot(Look& look, std::span<const float> values, std::string_view first_day,
                     std::string_view last_day, const std::function<std::string(double)>& text_of) {
    const Theme& theme = look.theme();
    const std::vector<float> dots = thinned(values);
    const auto [least, most] = std::ranges::minmax(dots);
    const double slack = std::max((most - least) * 0.05, most * 0.02 + 1e-3);
    const double low = std::max(least - slack, 0.0);
    const double high = most + slack;

    ImGui::Dummy({static_cast<float>(room_left()), look.pxf(140)});
    const Rect whole = last_item_rect();
    const Rect plot = Rect::between(whole.x + look.px(58), whole.y + look.px(8), whole.right() - look.px(4),
                                    whole.bottom() - look.px(22));
    const auto y_of = [&](double value) {
        return plot.bottom() - (value - low) / (high - low) * plot.height;
    };
    for (const double value : {low, (low + high) / 2, high}) {
        fill_rect(canvas(), {plot.x, static_cast<int>(y_of(value)), plot.width, 1}, theme.line);
        look.write_centred(canvas(), Font::Small, {1.0 * whole.x + look.px(24), y_of(value)}, theme.muted,
                           text_of(value));
    }
    const double caption_y = plot.bottom() + look.px(6);
    look.write(canvas(), Font::Small, {1.0 * plot.x, caption_y}, theme.muted, first_day);
    look.write(canvas(), Font::Small,
               {1.0 * plot.right() - look.measure(Font::Small, last_day).width, caption_y}, theme.muted,
               last_day);

    Point previous;
    for (std::size_t index = 0; index < dots.size(); ++index) {
        const double x =
            plot.x + (static_cast<double>(index) + 0.5) / static_cast<double>(dots.size()) * plot.width;
        look.draw_icon(canvas(), Shape::Disc, {x, y_of(dots[index])}, look.px(5), theme.muted);
        const std::size_t count = std::min(index + 1, dots_a_mean);
        const Point mean{x, y_of(mean_of(std::span(dots).subspan(index + 1 - count, count)))};
        if (index > 0)
            canvas().AddLine(engine::to_imgui(previous), engine::to_imgui(mean),
                             engine::to_imgui(theme.accent), look.pxf(2));
        previous = mean;
    }
}

}  // namespace mines::ui
