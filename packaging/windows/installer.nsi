; Installs for one user, so it needs no administrator. CMakeLists.txt gives the version and the folders.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
SetCompressorDictSize 32 ; Enough to see that the .com repeats the .exe.

!include LogicLib.nsh
!include MUI2.nsh

!define CLASSES "Software\Classes"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Minesweeper"
!define APP_PATH "Software\Microsoft\Windows\CurrentVersion\App Paths\minesweeper.exe"

Name "$(Name)"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Minesweeper"
InstallDirRegKey HKCU "${LISTING}" InstallLocation
BrandingText "$(Name) ${VERSION}"
AllowSkipFiles off

!define MUI_ICON "${MADE}/minesweeper.ico"
!define MUI_UNICON "${MADE}/minesweeper.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\minesweeper.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(RecordsStay)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

!macro Text name english chinese
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_SIMPCHINESE} "${chinese}"
!macroend
!insertmacro Text Name "Minesweeper" "扫雷"
!insertmacro Text Position "Minesweeper position" "扫雷局面"
!insertmacro Text Board "Minesweeper board" "扫雷雷图"
!insertmacro Text Replay "Minesweeper replay" "扫雷录像"
!insertmacro Text RecordsStay "Minesweeper will be removed. Your games and settings will be kept." \
    "即将卸载扫雷。你的对局记录和设置会保留。"
!insertmacro Text StillRunning "Minesweeper is still running. Close it, then try again." "扫雷仍在运行。请先关闭，然后重试。"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Minesweeper"
VIAddVersionKey /LANG=0 FileDescription "Minesweeper Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "© the Minesweeper authors. MIT licence."

!macro ForEachKind do
    !insertmacro ${do} Position
    !insertmacro ${do} Board
    !insertmacro ${do} Replay
!macroend

!macro ForEachEnding do
    !insertmacro ${do} .mine Position
    !insertmacro ${do} .mbf Board
    !insertmacro ${do} .abf Board
    !insertmacro ${do} .avf Replay
    !insertmacro ${do} .evf Replay
    !insertmacro ${do} .mvf Replay
    !insertmacro ${do} .rawvf Replay
    !insertmacro ${do} .rmv Replay
!macroend

!macro AddKind kind
    WriteRegStr HKCU "${CLASSES}\Minesweeper.${kind}" "" "$(${kind})"
    WriteRegStr HKCU "${CLASSES}\Minesweeper.${kind}\DefaultIcon" "" "$INSTDIR\minesweeper.exe,0"
    WriteRegStr HKCU "${CLASSES}\Minesweeper.${kind}\shell\open\command" "" '"$INSTDIR\minesweeper.exe" "%1"'
!macroend

!macro RemoveKind kind
    DeleteRegKey HKCU "${CLASSES}\Minesweeper.${kind}"
!macroend

; An ending that another program opens stays with it, and only gains us under "Open with".
!macro AddEnding ending kind
    WriteRegStr HKCU "${CLASSES}\${ending}\OpenWithProgids" "Minesweeper.${kind}" ""
    ReadRegStr $0 HKCR "${ending}" ""
    ReadRegStr $1 HKCU "${CLASSES}\${ending}" ""
    ${If} "$0$1" == ""
        WriteRegStr HKCU "${CLASSES}\${ending}" "" "Minesweeper.${kind}"
    ${EndIf}
!macroend

!macro RemoveEnding ending kind
    DeleteRegValue HKCU "${CLASSES}\${ending}\OpenWithProgids" "Minesweeper.${kind}"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${ending}\OpenWithProgids"
    ReadRegStr $0 HKCU "${CLASSES}\${ending}" ""
    ${If} $0 == "Minesweeper.${kind}"
        DeleteRegValue HKCU "${CLASSES}\${ending}" ""
    ${EndIf}
    DeleteRegKey /ifempty HKCU "${CLASSES}\${ending}"
!macroend

; A running program can be neither replaced nor deleted.
!macro AwaitClosing program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

; Its name is in the language of the day that it was installed.
!macro RemoveShortcut
    ReadRegStr $0 HKCU "${LISTING}" DisplayName
    Delete "$SMPROGRAMS\$0.lnk"
!macroend

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Section
    !insertmacro AwaitClosing minesweeper.exe
    !insertmacro AwaitClosing minesweeper.com
    SetOutPath "$INSTDIR"
    File "${BUILD}/minesweeper.exe" "${BUILD}/minesweeper.com" "${MADE}/third-party.txt"
    File /oname=licence.txt "${SOURCE}/LICENSE"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    !insertmacro RemoveShortcut
    CreateShortcut /NoWorkingDir "$SMPROGRAMS\$(Name).lnk" "$INSTDIR\minesweeper.exe"
    WriteRegStr HKCU "${APP_PATH}" "" "$INSTDIR\minesweeper.exe"
    !insertmacro ForEachKind AddKind
    !insertmacro ForEachEnding AddEnding
    !insertmacro AnnounceFileTypes

    WriteRegStr HKCU "${LISTING}" DisplayName "$(Name)"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\minesweeper.exe"
    WriteRegStr HKCU "${LISTING}" Publisher "The Minesweeper authors"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

; Only what was installed, by name: the folder may hold the player's own files.
Section Uninstall
    !insertmacro AwaitClosing minesweeper.exe
    !insertmacro AwaitClosing minesweeper.com
    !insertmacro RemoveShortcut
    !insertmacro ForEachEnding RemoveEnding
    !insertmacro ForEachKind RemoveKind
    !insertmacro AnnounceFileTypes
    DeleteRegKey HKCU "${APP_PATH}"
    DeleteRegKey HKCU "${LISTING}"

    Delete "$INSTDIR\minesweeper.exe"
    Delete "$INSTDIR\minesweeper.com"
    Delete "$INSTDIR\third-party.txt"
    Delete "$INSTDIR\licence.txt"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
SectionEnd
