; Installs for the current user alone, which needs no administrator. pack.cmake gives STAGE, VERSION and OUTPUT.
Target amd64-unicode
SetCompressor /SOLID lzma
SetCompressorDictSize 32
RequestExecutionLevel user
ManifestDPIAware true

!define CLASSES "Software\Classes"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Lightcone"
!define TYPE "Lightcone.Trace"
!define SETTINGS "Software\Lightcone\Lightcone"

Name Lightcone
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Lightcone"
InstallDirRegKey HKCU "${LISTING}" InstallLocation
BrandingText "Lightcone ${VERSION}"

!include MUI2.nsh
!include FileFunc.nsh
!include WordFunc.nsh

!define MUI_ICON lightcone.ico
!define MUI_UNICON lightcone.ico
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_WINDOWTITLE Lightcone
!define MUI_LANGDLL_INFO "Language / Ngôn ngữ / 语言"
!define MUI_LANGDLL_REGISTRY_ROOT HKCU
!define MUI_LANGDLL_REGISTRY_KEY "${LISTING}"
!define MUI_LANGDLL_REGISTRY_VALUENAME InstallerLanguage
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "$INSTDIR\lightcone.exe"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Vietnamese
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_RESERVEFILE_LANGDLL

!macro Phrase name english vietnamese chinese
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_VIETNAMESE} "${vietnamese}"
    LangString ${name} ${LANG_SIMPCHINESE} "${chinese}"
!macroend
!insertmacro Phrase LanguageCode en vi zh
!insertmacro Phrase TypeName "Lightcone trace" "Vết thực thi Lightcone" "Lightcone 执行轨迹"
!insertmacro Phrase CommandPart "The lightcone command in terminals" "Lệnh lightcone trong cửa sổ dòng lệnh" \
    "终端中的 lightcone 命令"
!insertmacro Phrase CloseFirst "Lightcone is running. Save your work and close it, then try again." \
    "Lightcone đang chạy. Hãy lưu công việc và đóng chương trình, rồi thử lại." \
    "Lightcone 正在运行。请保存并关闭后重试。"
!insertmacro Phrase PathTooLong "Your PATH is too long to change safely. To use the command, add this folder to it:" \
    "Biến PATH của bạn quá dài nên không thể sửa an toàn. Để dùng lệnh, hãy thêm thư mục này vào đó:" \
    "您的 PATH 过长，无法安全修改。如需使用命令，请将此文件夹加入其中："

; A running program cannot be opened for writing.
!macro AwaitClosing
    ${DoWhile} ${FileExists} "$INSTDIR\lightcone.exe"
        ClearErrors
        FileOpen $0 "$INSTDIR\lightcone.exe" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseFirst)" /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
!macroend

; Leaves the user's PATH in $0, and sets the error flag if NSIS's strings might cut it short.
!macro ReadPath
    ReadRegStr $0 HKCU Environment Path
    ; A value that is too long reads as a missing one does, so ask for its size, in bytes.
    System::Call 'advapi32::RegGetValueW(p 0xFFFFFFFF80000001, w "Environment", w "Path", i 0x1000FFFF, p 0, p 0, *i 0 r1)'
    StrLen $2 ";;;$INSTDIR"
    IntOp $1 $1 / 2
    IntOp $1 $1 + $2
    ClearErrors
    ${IfThen} $1 >= ${NSIS_MAX_STRLEN} ${|} SetErrors ${|}
!macroend

!macro WritePath value
    WriteRegExpandStr HKCU Environment Path "${value}"
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 STR:Environment /TIMEOUT=1000
!macroend

Function .onInit
    !insertmacro MUI_LANGDLL_DISPLAY
FunctionEnd

Function un.onInit
    !insertmacro MUI_UNGETLANGUAGE
FunctionEnd

Section Lightcone
    SectionIn RO
    !insertmacro AwaitClosing
    SetOutPath "$INSTDIR"
    File /r "${STAGE}/Lightcone/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    ; The program first opens in the language that was picked here.
    ReadRegStr $0 HKCU "${SETTINGS}" language
    ${If} $0 == ""
    ${AndIfNot} ${Silent}
        WriteRegStr HKCU "${SETTINGS}" language "$(LanguageCode)"
    ${EndIf}

    SetOutPath "$DOCUMENTS" ; Where the shortcut starts.
    CreateShortcut "$SMPROGRAMS\Lightcone.lnk" "$INSTDIR\lightcone.exe"

    WriteRegStr HKCU "${CLASSES}\.lightcone" "" ${TYPE}
    WriteRegStr HKCU "${CLASSES}\${TYPE}" "" "$(TypeName)"
    WriteRegStr HKCU "${CLASSES}\${TYPE}\DefaultIcon" "" "$INSTDIR\lightcone.exe,0"
    WriteRegStr HKCU "${CLASSES}\${TYPE}\shell\open\command" "" '"$INSTDIR\lightcone.exe" "%1"'
    ${RefreshShellIcons}

    WriteRegStr HKCU "${LISTING}" DisplayName Lightcone
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\lightcone.exe,0"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section "$(CommandPart)"
    !insertmacro ReadPath
    ${If} ${Errors}
        MessageBox MB_OK|MB_ICONINFORMATION "$(PathTooLong)$\n$INSTDIR" /SD IDOK
    ${ElseIf} $0 == ""
        !insertmacro WritePath "$INSTDIR"
    ${Else}
        ${WordReplace} ";$0;" ";$INSTDIR;" ";" "+" $1
        ${If} $1 == ";$0;"
            !insertmacro WritePath "$0;$INSTDIR"
        ${EndIf}
    ${EndIf}
SectionEnd

; Settings and backups of unsaved work are the user's, and stay.
Section Uninstall
    !insertmacro AwaitClosing
    !include "${STAGE}/removals.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR\fonts"
    RMDir "$INSTDIR\notices"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Lightcone.lnk"

    ReadRegStr $0 HKCU "${CLASSES}\.lightcone" ""
    ${IfThen} $0 == ${TYPE} ${|} DeleteRegKey HKCU "${CLASSES}\.lightcone" ${|}
    DeleteRegKey HKCU "${CLASSES}\${TYPE}"
    DeleteRegKey HKCU "${LISTING}"
    ${RefreshShellIcons}

    !insertmacro ReadPath
    ${IfNot} ${Errors}
        ${WordReplace} ";$0;" ";$INSTDIR;" ";" "+" $1
        ${If} $1 == ";"
            DeleteRegValue HKCU Environment Path
        ${ElseIf} $1 != ";$0;"
            StrCpy $1 $1 -1 1
            !insertmacro WritePath $1
        ${EndIf}
    ${EndIf}
SectionEnd
