#include "common/platform/windows/win32.h"

#include <errno.h>
#include <sddl.h>
#include <sodium.h>
#include <stdlib.h>

WidePath wide_path(const char *path)
{
    // A long path on a drive needs this in front, and must then be in full.
    static const WCHAR LONG_MARK[] = L"\\\\?\\";
    enum { MARK_LENGTH = COUNT_OF(LONG_MARK) - 1, SHORT_MAX = MAX_PATH - 12 };
    WidePath given = {L""};
    WidePath full = {L""};
    MultiByteToWideChar(CP_UTF8, 0, path, -1, given.text, sizeof(Path));
    DWORD length = GetFullPathNameW(given.text, sizeof(Path), full.text + MARK_LENGTH, NULL);
    if (length < SHORT_MAX || full.text[MARK_LENGTH + 1] != L':') {
        return given;
    }
    memcpy(full.text, LONG_MARK, MARK_LENGTH * sizeof(WCHAR));
    return full;
}

Error win32_cause(DWORD code)
{
    Error cause;
    DWORD flags =
        FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK;
    DWORD size = FormatMessageA(flags, NULL, code, 0, cause.text, sizeof cause.text, NULL);
    while (size > 0 && strchr(". ", cause.text[size - 1])) {
        cause.text[--size] = '\0';
    }
    if (size == 0) {
        error_set(&cause, "Windows error %lu", code);
    }
    return cause;
}

static int errno_of(DWORD code)
{
    switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
        return EACCES;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_DIRECTORY:
        return ENOTDIR;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_INVALID_NAME:
        return EINVAL;
    default:
        return EIO;
    }
}

bool win32_set_errno(void)
{
    errno = errno_of(GetLastError());
    return false;
}

_Noreturn static void give_up(const char *what)
{
    fprintf(stderr, "cannot make %s: %s\n", what, win32_cause(GetLastError()).text);
    exit(EXIT_FAILURE);
}

HANDLE win32_require(HANDLE handle, const char *what)
{
    if (!handle || handle == INVALID_HANDLE_VALUE) {
        give_up(what);
    }
    return handle;
}

SECURITY_ATTRIBUTES win32_private_to_user(void)
{
    struct {
        TOKEN_USER token;
        BYTE room[SECURITY_MAX_SID_SIZE];
    } user;
    char *id = NULL;
    if (!GetTokenInformation(GetCurrentProcessToken(), TokenUser, &user, sizeof user,
                             &(DWORD){0}) ||
        !ConvertSidToStringSidA(user.token.User.Sid, &id)) {
        give_up("the user's id");
    }
    char rules[256];
    snprintf(rules, sizeof rules, "D:P(A;OICI;GA;;;%s)(A;OICI;GA;;;SY)", id);
    LocalFree(id);
    SECURITY_ATTRIBUTES security = {.nLength = sizeof security};
    if (!ConvertStringSecurityDescriptorToSecurityDescriptorA(
            rules, SDDL_REVISION_1, &security.lpSecurityDescriptor, NULL)) {
        give_up("an access list");
    }
    return security;
}

ShortText win32_folder_id(const char *path)
{
    Path resolved = path_resolve(path);
    uint8_t digest[crypto_generichash_BYTES_MIN];
    crypto_generichash(digest, sizeof digest, (const uint8_t *)resolved.text, strlen(resolved.text),
                       NULL, 0);
    ShortText id;
    sodium_bin2hex(id.text, sizeof id.text, digest, sizeof digest);
    return id;
}
