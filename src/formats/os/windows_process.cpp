#include "formats/os.hpp"

#include <atomic>
#include <cerrno>
#include <fcntl.h>
#include <io.h>
#include <mutex>
#include <set>
#include <string>
#include <windows.h>

namespace burrowbound::os {
namespace {

/// Guards the two below: Windows calls a console's handlers on a thread of their own.
std::mutex shared_mutex;
std::set<std::filesystem::path> files_to_remove;
std::string text_for_box;
std::atomic<bool> stop_signalled;

/// Unlike std::filesystem::path, these put U+FFFD for what is malformed.
std::wstring to_utf16(std::string_view text) {
    std::wstring wide(text.size(), L'\0');
    const int size = static_cast<int>(text.size());
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
    return wide;
}

std::string from_utf16(std::wstring_view wide) {
    std::string text(3 * wide.size(), '\0');
    const int size = static_cast<int>(wide.size());
    text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), size, text.data(), 3 * size, nullptr,
                                    nullptr));
    return text;
}

/// main's own are in the user's code page, which silently makes ? of other letters.
std::vector<std::string> arguments() {
    int count = 0;
    wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> words;
    for (int index = 0; index < count; ++index) words.push_back(from_utf16(wide[index]));
    LocalFree(wide);
    return words;
}

HANDLE handle_of(std::FILE* stream) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

bool leads_nowhere(std::FILE* stream) {
    return _fileno(stream) < 0 || GetFileType(handle_of(stream)) == FILE_TYPE_UNKNOWN;
}

/// The game has no console of its own, and borrows that of the shell that started it.
void prepare_streams() {
    const bool borrowed = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    for (std::FILE* const stream : {stdout, stderr}) {
        if (borrowed && leads_nowhere(stream)) std::freopen("CONOUT$", "w+", stream);
    }
    // Text mode would add carriage returns and end input at Ctrl+Z, which only a console wants.
    for (std::FILE* const stream : {stdin, stdout, stderr}) {
        if (!leads_nowhere(stream) && !is_terminal(stream)) _setmode(_fileno(stream), _O_BINARY);
    }
    // A line of progress erases itself with an escape sequence.
    if (DWORD mode = 0; !borrowed && GetConsoleMode(handle_of(stderr), &mode))
        SetConsoleMode(handle_of(stderr), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

/// Handlers are called last first, so this one hears only of what is about to end the program.
BOOL WINAPI remove_files(DWORD /*event*/) {
    const std::lock_guard lock{shared_mutex};
    for (const auto& path : files_to_remove) DeleteFileW(path.c_str());
    return FALSE;
}

/// Windows ends the program once its notice is answered, so the answer is never given.
void stop_when_saved() {
    stop_signalled = true;
    Sleep(INFINITE);
}

BOOL WINAPI on_console_event(DWORD event) {
    if (event != CTRL_C_EVENT) stop_when_saved();
    return FALSE;
}

LRESULT CALLBACK on_session_message(HWND window, UINT message, WPARAM ending, LPARAM detail) {
    if (message == WM_ENDSESSION && ending) stop_when_saved();
    return DefWindowProcW(window, message, ending, detail);
}

/// Only a window hears of a shutdown or a sign-out, and SDL's does not pass it on.
DWORD WINAPI watch_session(void* /*unused*/) {
    const WNDCLASSW kind{.lpfnWndProc = on_session_message,
                         .hInstance = GetModuleHandleW(nullptr),
                         .lpszClassName = L"BurrowboundSession"};
    RegisterClassW(&kind);
    CreateWindowW(kind.lpszClassName, L"", 0, 0, 0, 0, 0, nullptr, nullptr, kind.hInstance,
                  nullptr);
    for (MSG message{}; GetMessageW(&message, nullptr, 0, 0) > 0;) DispatchMessageW(&message);
    return 0;
}

/// A console reads bytes in a code page that is the shell's to choose, so it is given UTF-16.
bool print_to_console(HANDLE console, std::string_view text) {
    const std::wstring wide = to_utf16(text);
    DWORD written = 0;
    for (std::wstring_view rest = wide; !rest.empty(); rest.remove_prefix(written)) {
        if (!WriteConsoleW(console, rest.data(), static_cast<DWORD>(rest.size()), &written,
                           nullptr)) {
            errno = EIO;
            return false;
        }
    }
    return true;
}

} // namespace

int run_main(int /*argc*/, const char* const* /*argv*/, int (*program)(int, const char* const*)) {
    // Attaching to a console forgets every handler, and so comes first.
    prepare_streams();
    SetConsoleCtrlHandler(remove_files, TRUE);
    const std::vector<std::string> words = arguments();
    std::vector<const char*> pointers;
    for (const std::string& word : words) pointers.push_back(word.c_str());
    pointers.push_back(nullptr);

    const int status = program(static_cast<int>(words.size()), pointers.data());
    if (!text_for_box.empty()) {
        MessageBoxW(nullptr, to_utf16(text_for_box).c_str(), L"Burrowbound",
                    MB_SETFOREGROUND | (status == 0 ? MB_ICONINFORMATION : MB_ICONERROR));
    }
    return status;
}

// _isatty would say the same of NUL.
bool is_terminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) != 0;
}

bool print(std::FILE* stream, std::string_view text) {
    if (leads_nowhere(stream)) {
        const std::lock_guard lock{shared_mutex};
        text_for_box += text;
        return true;
    }
    if (is_terminal(stream)) return print_to_console(handle_of(stream), text);
    if (std::fwrite(text.data(), 1, text.size(), stream) == text.size() && std::fflush(stream) == 0)
        return true;
    // msvcrt.dll says EINVAL of a pipe whose reader has left.
    if (GetFileType(handle_of(stream)) == FILE_TYPE_PIPE) errno = EPIPE;
    return false;
}

void catch_stop_signals() {
    SetConsoleCtrlHandler(on_console_event, TRUE);
    CloseHandle(CreateThread(nullptr, 0, watch_session, nullptr, 0, nullptr));
}

bool told_to_stop() { return stop_signalled; }

RemoveOnSignal::RemoveOnSignal(std::filesystem::path path) : path_{std::move(path)} {
    const std::lock_guard lock{shared_mutex};
    files_to_remove.insert(path_);
}

RemoveOnSignal::~RemoveOnSignal() {
    const std::lock_guard lock{shared_mutex};
    files_to_remove.erase(path_);
}

} // namespace burrowbound::os
