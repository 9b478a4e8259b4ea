#include "engine/drag_scroll.hpp"

#include <imgui_adapter.hpp>
#include <utility>

#include "engine/loop.hpp"

namespace engine {
namespace {

constexpr Stamp speed_sample_ms = 24;
constexpr Stamp longest_flick_pause_ms = 90;
constexpr double least_coasting_speed = 0.1;
constexpr double speed_kept_a_tick = 0.975;

}  // namespace

bool DragScroll::grab(Point start, Point travel, Stamp stamp) {
    *this = {};
    if (std::abs(travel.x) > std::abs(travel.y)) return false;
    for (ImGuiWindow* window = ImGui::GetCurrentContext()->HoveredWindow; window;
         window = window->Flags & ImGuiWindowFlags_ChildWindow ? window->ParentWindow : nullptr) {
        if (window->ScrollMax.y <= 0 || (window->Flags & ImGuiWindowFlags_NoScrollWithMouse)) continue;
        if (!window_ && window->ScrollbarY && start.x >= window->InnerRect.Max.x) return false;
        window_ = window;
        // A list that is at its end leaves the drag to the panel around it.
        if (travel.y > 0 ? window->Scroll.y > 0 : window->Scroll.y < window->ScrollMax.y) break;
    }
    if (!window_) return false;
    scroll_ = window_->Scroll.y;
    measured_at_ = stamp;
    return true;
}

void DragScroll::drag(double pixels, Stamp stamp) {
    scroll_by(pixels);
    travel_ += pixels;
    if (stamp - measured_at_ < speed_sample_ms) return;
    speed_ = std::exchange(travel_, 0) / (stamp - measured_at_);
    measured_at_ = stamp;
}

void DragScroll::let_go(Stamp stamp) {
    if (stamp - measured_at_ <= longest_flick_pause_ms) coasting_ = speed_;
}

void DragScroll::tick() {
    coasting_ *= speed_kept_a_tick;
    if (std::abs(coasting_) < least_coasting_speed || !scroll_by(coasting_ * tick_seconds * 1000)) stop();
}

bool DragScroll::scroll_by(double pixels) {
    const double wanted = scroll_ - pixels;
    scroll_ = std::clamp<double>(wanted, 0, window_->ScrollMax.y);
    ImGui::SetScrollY(window_, static_cast<float>(scroll_));
    return scroll_ == wanted;
}

}  // namespace engine
