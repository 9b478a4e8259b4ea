#pragma once

#include <cstdint>

namespace mines::ui {

// Everything that a key, a button or a menu can ask for.
enum class Command : std::uint8_t {
    // These have keys, in the order of key_table.
    Up,
    Left,
    Down,
    Right,
    Open,
    Flag,
    NewGame,
    SameBoard,
    Pause,
    Hint,
    HintBack,
    Odds,
    Undo,
    Redo,
    Review,
    TakeOver,
    Confirm,
    FlagMode,
    ZoomIn,
    ZoomOut,
    ZoomToFit,
    Menu,
    LevelMenu,
    Settings,
    Statistics,
    Practice,
    Help,
    Debug,
    Fullscreen,
    OpenFile,
    SaveFile,
    CopyCode,
    PasteCode,
    Quit,
    // These are on buttons only.
    Back,
    Daily,
    Keys,
    FewerMines,
    KeepBoard,
    Explain,
    Next,
    PlayBot,
    StepBot,
};

inline constexpr int bindable_commands = static_cast<int>(Command::Quit) + 1;

}  // namespace mines::ui
