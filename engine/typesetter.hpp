#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <string_view>
#include <unordered_map>

#include "engine/texture.hpp"

namespace engine {

using FontBytes = std::span<const std::uint8_t>;

// TrueType files, which must be our own: the parser checks nothing.
struct Fonts {
    FontBytes regular;
    FontBytes bold;
    // For what those lack, and called only then. It may answer "not yet" with nothing.
    std::function<FontBytes()> fallback;
};

struct TextStyle {
    int size = 0;  // The height of a line, in pixels.
    bool is_bold = false;
};

// Measures and draws text in any script. Each glyph is rasterised once, when it is first drawn, so a launch
// pays only for what it shows, and new text never costs more than its own new glyphs.
class Typesetter {
public:
    explicit Typesetter(Fonts fonts);
    ~Typesetter();
    Typesetter(const Typesetter&) = delete;
    Typesetter& operator=(const Typesetter&) = delete;

    // A `wrap_width` of 0 means one line.
    Size measure(TextStyle style, std::string_view text, int wrap_width = 0);
    void draw(ImDrawList& list, TextStyle style, Point corner, Colour colour, std::string_view text,
              int wrap_width = 0);
    // Call between frames.
    void trim();

private:
    struct Face;
    struct Glyph {
        const Face* face = nullptr;  // Null while the fallback is awaited.
        int index = 0;
        float scale = 0;
        int advance = 0;
        const Texture* page = nullptr;  // Null until it is drawn.
        Rect part;
        Point offset;  // From the top of the line.
    };

    Glyph& glyph_of(TextStyle style, char32_t character);
    void rasterise(TextStyle style, Glyph& glyph);
    Rect reserve(Size size);
    std::vector<std::string_view> lines_of(TextStyle style, std::string_view text, int wrap_width);

    std::unique_ptr<Face> regular_;
    std::unique_ptr<Face> bold_;
    std::unique_ptr<Face> fallback_;
    std::function<FontBytes()> find_fallback_;
    std::unordered_map<std::uint64_t, Glyph> glyphs_;
    Glyph awaited_;
    std::deque<Texture> pages_;
    Rect shelf_;  // The used part of the last page's last row.
};

}  // namespace engine
