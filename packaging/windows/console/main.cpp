// lightcone.com, which a terminal prefers to lightcone.exe. A terminal waits only for a console program, and a
// double-click on one opens a console. So this one runs the windowed program beside it, and ends as that does.
#include <cstdio>
#include <string>
#include <windows.h>

namespace {

std::wstring programBeside() {
    std::wstring path(UNICODE_STRING_MAX_CHARS, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), path.size()));
    return path.substr(0, path.rfind(L'.')) + L".exe";
}

/// While it lives, the console takes UTF-8 and escape codes, as terminals elsewhere do.
class ModernConsole {
public:
    ModernConsole() {
        SetConsoleOutputCP(CP_UTF8);
        GetConsoleMode(errors_, &mode_);
        SetConsoleMode(errors_, mode_ | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    ModernConsole(const ModernConsole&) = delete;
    ModernConsole& operator=(const ModernConsole&) = delete;
    ~ModernConsole() {
        SetConsoleMode(errors_, mode_);
        SetConsoleOutputCP(codePage_);
    }

private:
    HANDLE errors_ = GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode_ = 0;
    UINT codePage_ = GetConsoleOutputCP();
};

} // namespace

int main() {
    const ModernConsole console;
    STARTUPINFOW start{.cb = sizeof(STARTUPINFOW),
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION program{};
    const std::wstring path = programBeside();
    const BOOL hasStarted =
        CreateProcessW(path.c_str(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start, &program);
    if (hasStarted == FALSE) {
        // The system words the cause in the user's language.
        char* cause = nullptr;
        FormatMessageA(FORMAT_MESSAGE_ALLOCATE_BUFFER | FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS,
                       nullptr, GetLastError(), 0, reinterpret_cast<char*>(&cause), 0, nullptr);
        std::fputs("lightcone.exe: ", stderr);
        std::fputs(cause != nullptr ? cause : "\n", stderr);
        return 1;
    }
    // Ctrl+C reaches the program too, since it joins this console. This one stays to put the console back.
    SetConsoleCtrlHandler(nullptr, TRUE);
    WaitForSingleObject(program.hProcess, INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(program.hProcess, &status);
    return static_cast<int>(status);
}
