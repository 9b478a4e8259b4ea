#include "engine/typesetter.hpp"

#include <cmath>
#include <utility>

#include "engine/line_breaks.hpp"

// Our own copy, as ImGui's is private to it or built to pack differently.
#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#define stbrp_node stbtt_own_node  // ImGui 1.92 declares that name.
#include <stb_truetype.h>
#undef stbrp_node

namespace engine {
namespace {

constexpr int least_page_side = 256;
constexpr std::size_t most_pages = 32;
constexpr float ink_gain = 1.15F;
// The fallback has one weight, so each pixel of its bold takes this much of its neighbour too.
constexpr float bold_smear = 0.45F;

// Chinese fills its line, and needs air between one and the next.
int pitch_of(TextStyle style, std::string_view text) {
    while (!text.empty()) {
        if (is_wide(take_character(text))) return style.size * 6 / 5;
    }
    return style.size;
}

}  // namespace

struct Typesetter::Face {
    explicit Face(FontBytes bytes) { stbtt_InitFont(&info, bytes.data(), 0); }

    int index_of(char32_t character) const {
        return stbtt_FindGlyphIndex(&info, static_cast<int>(character));
    }
    float scale_for(int size) const { return stbtt_ScaleForPixelHeight(&info, static_cast<float>(size)); }
    int baseline(int size) const {
        int ascent = 0;
        stbtt_GetFontVMetrics(&info, &ascent, nullptr, nullptr);
        return static_cast<int>(static_cast<float>(ascent) * scale_for(size)) + 1;
    }

    stbtt_fontinfo info{};
};

Typesetter::Typesetter(Fonts fonts)
    : regular_(std::make_unique<Face>(fonts.regular)),
      bold_(std::make_unique<Face>(fonts.bold)),
      find_fallback_(std::move(fonts.fallback)) {}

Typesetter::~Typesetter() = default;

Typesetter::Glyph& Typesetter::glyph_of(TextStyle style, char32_t character) {
    const std::uint64_t key = std::uint64_t(style.size * 2 + style.is_bold) << 32U | character;
    if (const auto known = glyphs_.find(key); known != glyphs_.end()) return known->second;

    const Face& face = style.is_bold ? *bold_ : *regular_;
    Glyph glyph{&face, face.index_of(character < ' ' ? U' ' : character), face.scale_for(style.size)};
    if (glyph.index == 0) {
        const int side = (style.size * 15 + 8) / 16;
        if (!fallback_) {
            const FontBytes bytes = find_fallback_();
            if (bytes.empty()) return awaited_ = {.advance = side};
            fallback_ = std::make_unique<Face>(bytes);
        }
        if (const int index = fallback_->index_of(character)) {
            glyph = {fallback_.get(), index,
                     stbtt_ScaleForMappingEmToPixels(&fallback_->info, static_cast<float>(side))};
        }
    }
    stbtt_GetGlyphHMetrics(&glyph.face->info, glyph.index, &glyph.advance, nullptr);
    glyph.advance = static_cast<int>(std::lround(static_cast<float>(glyph.advance) * glyph.scale));
    return glyphs_[key] = glyph;
}

Rect Typesetter::reserve(Size size) {
    const Size page = pages_.empty() ? Size{} : pages_.back().image().size();
    if (shelf_.right() + size.width > page.width) shelf_ = {0, shelf_.bottom(), 0, 0};
    if (shelf_.y + size.height > page.height || size.width > page.width) {
        const int side = std::max({least_page_side, size.width * 8, size.height * 8});
        pages_.emplace_back(Texture::Blending::Alpha).edit() = Image(texture_size_for({side, side}));
        shelf_ = {};
    }
    const Rect part{shelf_.right(), shelf_.y, size.width, size.height};
    shelf_.width += size.width + 1;
    shelf_.height = std::max(shelf_.height, size.height + 1);
    return part;
}

// Glyphs land on whole pixels, unscaled, so every renderer draws them alike.
void Typesetter::rasterise(TextStyle style, Glyph& glyph) {
    const stbtt_fontinfo* const info = &glyph.face->info;
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    stbtt_GetGlyphBitmapBox(info, glyph.index, glyph.scale, glyph.scale, &left, &top, &right, &bottom);
    const float smear = style.is_bold && glyph.face == fallback_.get() ? bold_smear : 0;
    Mask ink({right - left + (smear > 0), bottom - top});
    stbtt_MakeGlyphBitmap(info, ink.row(0), right - left, bottom - top, ink.size().width, glyph.scale,
                          glyph.scale, glyph.index);
    glyph.offset = {1.0 * left, 1.0 * top + regular_->baseline(style.size)};
    glyph.part = reserve(ink.size());
    if (pages_.empty()) return;  // A space.
    glyph.page = &pages_.back();
    Image& page = pages_.back().edit();
    for (int y = 0; y < glyph.part.height; ++y) {
        float before = 0;
        for (int x = 0; x < glyph.part.width; ++x) {
            const float own = ink.row(y)[x];
            const float alpha = std::min(own * ink_gain + std::exchange(before, own) * smear, 255.0F);
            page.row(glyph.part.y + y)[glyph.part.x + x] =
                rgb(0xffffff).with_alpha(static_cast<unsigned>(alpha));
        }
    }
}

std::vector<std::string_view> Typesetter::lines_of(TextStyle style, std::string_view text, int wrap_width) {
    if (wrap_width <= 0) return {text};
    return break_lines(text, wrap_width,
                       [&](char32_t character) { return glyph_of(style, character).advance; });
}

Size Typesetter::measure(TextStyle style, std::string_view text, int wrap_width) {
    if (text.empty()) return {};
    const std::vector<std::string_view> lines = lines_of(style, text, wrap_width);
    Size size{0, style.size};
    if (lines.size() > 1) size.height += static_cast<int>(lines.size() - 1) * pitch_of(style, text);
    for (std::string_view line : lines) {
        int width = 0;
        while (!line.empty()) width += glyph_of(style, take_character(line)).advance;
        size.width = std::max(size.width, width);
    }
    return size;
}

void Typesetter::draw(ImDrawList& list, TextStyle style, Point corner, Colour colour, std::string_view text,
                      int wrap_width) {
    const int pitch = pitch_of(style, text);
    Point pen{0, std::floor(corner.y) - pitch};
    for (std::string_view line : lines_of(style, text, wrap_width)) {
        pen = {std::floor(corner.x), pen.y + pitch};
        if (pen.y + pitch < list.GetClipRectMin().y || pen.y > list.GetClipRectMax().y) continue;
        while (!line.empty() && pen.x < list.GetClipRectMax().x) {
            Glyph& glyph = glyph_of(style, take_character(line));
            if (glyph.face && !glyph.page) rasterise(style, glyph);
            const Point place = pen + glyph.offset;
            if (!glyph.part.empty())
                glyph.page->draw(list, glyph.part, static_cast<int>(place.x), static_cast<int>(place.y),
                                 colour);
            pen.x += glyph.advance;
        }
    }
}

void Typesetter::trim() {
    if (pages_.size() <= most_pages) return;
    glyphs_.clear();
    pages_.clear();
    shelf_ = {};
}

}  // namespace engine
