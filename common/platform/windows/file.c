#include "common/platform/file_system.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <io.h>

#include "common/platform/entropy.h"
#include "common/platform/windows/win32.h"

enum {
    SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
    REPLACE_TRIES = 50,
    REPLACE_PAUSE_MS = 10,
    READABLE_BY_OTHERS = 0044,
};

#define SECONDS_FROM_1601_TO_1970 11644473600

bool folder_make_one(const char *path)
{
    // A folder that we may not write in refuses even what is there already.
    if (file_exists(path)) {
        return true;
    }
    SECURITY_ATTRIBUTES security = win32_private_to_user();
    bool is_made =
        CreateDirectoryW(wide_path(path).text, &security) || win32_set_errno() || errno == EEXIST;
    LocalFree(security.lpSecurityDescriptor);
    return is_made;
}

// A mutex leaves no file behind, and is given up if its process dies.
int folder_lock(const char *path, Error *error)
{
    if (!folder_make(path, error)) {
        return -1;
    }
    char name[64];
    snprintf(name, sizeof name, "Global\\gloam-lock-%s", win32_folder_id(path).text);
    SECURITY_ATTRIBUTES security = win32_private_to_user();
    HANDLE mutex = CreateMutexExA(&security, name, 0, SYNCHRONIZE | MUTEX_MODIFY_STATE);
    if (!mutex) {
        error_set(error, "%s: %s", path, win32_cause(GetLastError()).text);
    }
    LocalFree(security.lpSecurityDescriptor);
    return mutex && WaitForSingleObject(mutex, INFINITE) != WAIT_FAILED ? descriptor_of(mutex) : -1;
}

void folder_unlock(int lock)
{
    ReleaseMutex(handle_of(lock));
    CloseHandle(handle_of(lock));
}

bool folder_disk_space(const char *path, int64_t *total, int64_t *available)
{
    ULARGE_INTEGER ours;
    ULARGE_INTEGER whole;
    if (!GetDiskFreeSpaceExW(wide_path(path).text, &ours, &whole, NULL)) {
        return false;
    }
    *total = (int64_t)whole.QuadPart;
    *available = (int64_t)ours.QuadPart;
    return *total > 0;
}

bool folder_visit(const char *path, void (*visit)(void *context, const char *name), void *context)
{
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide_path(path_join(path, "*").text).text, &entry);
    if (search == INVALID_HANDLE_VALUE) {
        return win32_set_errno();
    }
    do {
        char name[3 * MAX_PATH];
        WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, name, sizeof name, NULL, NULL);
        visit(context, name);
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return true;
}

static int64_t join_halves(DWORD high, DWORD low)
{
    return (int64_t)((uint64_t)high << 32 | low);
}

// Only an open handle tells a file from a device, such as CON, which is in every folder.
bool file_info(const char *path, FileInfo *info)
{
    HANDLE file = CreateFileW(wide_path(path).text, 0, SHARE_ALL, NULL, OPEN_EXISTING,
                              FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return win32_set_errno();
    }
    BY_HANDLE_FILE_INFORMATION facts = {0};
    info->is_regular = GetFileType(file) == FILE_TYPE_DISK &&
                       GetFileInformationByHandle(file, &facts) &&
                       !(facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY);
    CloseHandle(file);
    FILETIME written = facts.ftLastWriteTime;
    info->bytes = join_halves(facts.nFileSizeHigh, facts.nFileSizeLow);
    info->modified_at = join_halves(written.dwHighDateTime, written.dwLowDateTime) / 10 -
                        SECONDS_FROM_1601_TO_1970 * SECOND;
    return true;
}

bool file_exists(const char *path)
{
    return GetFileAttributesW(wide_path(path).text) != INVALID_FILE_ATTRIBUTES || win32_set_errno();
}

bool file_remove(const char *path)
{
    return DeleteFileW(wide_path(path).text) || win32_set_errno();
}

bool file_move_if_new(const char *draft, const char *path, Error *error)
{
    bool is_there =
        MoveFileExW(wide_path(draft).text, wide_path(path).text, MOVEFILE_WRITE_THROUGH) ||
        win32_set_errno() || errno == EEXIST || file_fail(error, path);
    DeleteFileW(wide_path(draft).text);
    return is_there;
}

// Of a folder in a file's place, Windows says only that access is denied.
static void set_errno_for(const char *path)
{
    win32_set_errno();
    DWORD kind = GetFileAttributesW(wide_path(path).text);
    if (errno == EACCES && kind != INVALID_FILE_ATTRIBUTES && kind & FILE_ATTRIBUTE_DIRECTORY) {
        errno = EISDIR;
    }
}

static FILE *open_stream(const char *path, FileMode mode, SECURITY_ATTRIBUTES *security)
{
    bool only_reads = mode == FILE_READ;
    HANDLE file = CreateFileW(
        wide_path(path).text, GENERIC_READ | (only_reads ? 0 : GENERIC_WRITE), SHARE_ALL, security,
        mode == FILE_CREATE_NEW ? CREATE_NEW : OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        set_errno_for(path);
        return NULL;
    }
    return _fdopen(_open_osfhandle((intptr_t)file, _O_BINARY | _O_NOINHERIT),
                   only_reads ? "rb" : "r+b");
}

FILE *file_open(const char *path, FileMode mode)
{
    return open_stream(path, mode, NULL);
}

FILE *file_open_draft(const char *path, unsigned mode, Path *draft)
{
    uint32_t mark = 0;
    entropy_fill(&mark, sizeof mark);
    snprintf(draft->text, sizeof draft->text, "%s.%08" PRIx32, path, mark);
    SECURITY_ATTRIBUTES security = win32_private_to_user();
    FILE *file =
        open_stream(draft->text, FILE_CREATE_NEW, mode & READABLE_BY_OTHERS ? NULL : &security);
    LocalFree(security.lpSecurityDescriptor);
    return file;
}

bool file_sync(FILE *file)
{
    return _commit(_fileno(file)) == 0;
}

// A file cannot be replaced while anyone reads it, as virus scanners briefly do.
bool file_replace(const char *draft, const char *path)
{
    for (int tries = 1; !MoveFileExW(wide_path(draft).text, wide_path(path).text,
                                     MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
         tries++) {
        set_errno_for(path);
        if (errno != EACCES || tries == REPLACE_TRIES) {
            return false;
        }
        Sleep(REPLACE_PAUSE_MS);
    }
    return true;
}
