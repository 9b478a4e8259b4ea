#include "app/activities/analysis.hpp"

#include "text/boards.hpp"

namespace mines::app {

Banner Analysis::banner() const {
    using text::tr;
    return {.tone = Banner::Tone::Plain,
            .headline = tr("Analysis"),
            .detail = text::size_text(grid(), spec().mines),
            .text = tr("This file does not say where the mines are, so it cannot be played."),
            .choices = {{tr("Close"), Command::Back}, {tr("Hint"), Command::Hint, true}}};
}

}  // namespace mines::app
