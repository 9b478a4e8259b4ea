#pragma once

#include <algorithm>

namespace engine {

struct Point {
    double x = 0;
    double y = 0;

    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(Point a, double by) { return {a.x * by, a.y * by}; }
    bool operator==(const Point&) const = default;
};

struct Size {
    int width = 0;
    int height = 0;

    bool operator==(const Size&) const = default;
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    static Rect between(int left, int top, int right, int bottom) {
        return {left, top, right - left, bottom - top};
    }

    int right() const { return x + width; }
    int bottom() const { return y + height; }
    bool empty() const { return width <= 0 || height <= 0; }
    Size size() const { return {width, height}; }
    Point corner() const { return {1.0 * x, 1.0 * y}; }
    Point centre() const { return {x + width / 2.0, y + height / 2.0}; }
    bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    Rect shrunk(int by) const { return {x + by, y + by, width - 2 * by, height - 2 * by}; }
    Rect within(Rect other) const {
        return between(std::max(x, other.x), std::max(y, other.y), std::min(right(), other.right()),
                       std::min(bottom(), other.bottom()));
    }

    bool operator==(const Rect&) const = default;
};

}  // namespace engine
