// Win32, and what all of Gloam's uses of it share. The manifest makes its A calls take UTF-8.
#pragma once

#include <windows.h>

#include "common/base/text.h"
#include "common/platform/file.h"

// Windows promises that 32 bits hold a handle, which is how one crosses the seam.
static inline int descriptor_of(HANDLE handle)
{
    return HandleToLong(handle);
}

static inline HANDLE handle_of(int descriptor)
{
    return LongToHandle(descriptor);
}

typedef struct {
    WCHAR text[sizeof(Path) + 4];
} WidePath;

// The A calls take only 260 bytes of a path, which is half as many letters of most scripts.
WidePath wide_path(const char *path);

// The system's words for an error code.
Error win32_cause(DWORD code);
// Sets errno from the last error, and returns false.
bool win32_set_errno(void);
// For what is like running out of memory: ends the program if `handle` is not one.
HANDLE win32_require(HANDLE handle, const char *what);

// Admits only this user and the system. Free its descriptor with LocalFree.
SECURITY_ATTRIBUTES win32_private_to_user(void);
// The same for every spelling of a folder's path, to name the kernel objects that go with it.
ShortText win32_folder_id(const char *path);

// Set when the console asks this process to stop. The caller closes the handle.
HANDLE win32_open_stop_event(void);
