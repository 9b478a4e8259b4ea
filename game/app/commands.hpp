#pragma once

#include <cstdint>
#include <string>

namespace mines::app {

// What a key, a button or a menu can ask for without saying more.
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
    Calendar,
    EditPosition,
    Help,
    Debug,
    RevealMines,
    Fullscreen,
    OpenFile,
    SaveFile,
    CopyCode,
    PasteCode,
    Quit,
    // These do not.
    Escape,  // Closes one thing: a panel, else what Back does, else the debug overlay.
    Back,    // Closes or cancels whatever the banner is about.
    ClosePanel,
    Suspend,  // The window is out of sight.
    Puzzles,

    Keys,
    Imports,

    KeepBoard,
    NextDrill,
    Practise,
    CourseGame,  // The real game that ends the course.
    StartGuide,
    NextTip,
    SkipGuide,
    ExplainLoss,
    Retry,
    ClearPosition,
    TimeHeat,  // In a replay, as are the next two.
    ShowPlan,
    Race,
    Daily,
    PlayBot,
    StepBot,
    ShowPointers,
    CopySeed,  // Shows it too.
    Recover,
    QuitAnyway,
};

inline constexpr int bindable_commands = static_cast<int>(Command::Quit) + 1;
inline constexpr int command_count = static_cast<int>(Command::QuitAnyway) + 1;

// Of a command that has keys.
std::string title_of(Command command);

}  // namespace mines::app
