// Where each bar and sheet goes: on a desktop, on an upright phone, and on one that lies on its side.
#pragma once

#include "ui/panels/panel.hpp"

namespace mines::ui {

// No two areas overlap. What is not shown has an empty one.
struct FloorPlan {
    Rect top_bar;
    Rect problem;
    Rect banner;
    Rect board;
    Rect timeline;
    Rect editor;
    Rect counters;
    Rect thumb_bar;
    Rect panel;
    Rect debug;
    bool is_banner_brief = false;
    bool tools_are_below = false;  // In the thumb bar.
};

class FloorPlanner {
public:
    FloorPlan plan(const Look& look, const View& view);

private:
    void plan_upright(const Look& look, const View& view, Rect room, FloorPlan& plan);

    // An upright phone's banner keeps the greatest height that it has needed in this game, so that the board
    // does not jump at every message.
    struct KeptHeight {
        unsigned activity = 0;
        Rect room;
        int height = 0;
    };
    KeptHeight banner_;
    // A sheet that fills a phone makes room only for what is said after it opens.
    std::string headline_before_panel_;
};

Rect cut_top(Rect& room, int height);

}  // namespace mines::ui
