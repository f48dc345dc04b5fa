// Where things are. Windows takes either slash, and these give the one that path_join adds.
#include <ctype.h>
#include <stdlib.h>

#include "common/platform/file_system.h"
#include "common/platform/windows/win32.h"

const char PATH_SEPARATORS[] = "/\\";

static Path with_slashes(const char *text)
{
    Path path = path_of(text);
    for (char *at = strchr(path.text, '\\'); at; at = strchr(at, '\\')) {
        *at = '/';
    }
    return path;
}

static size_t past_name(const char *text, size_t at)
{
    at += strcspn(text + at, PATH_SEPARATORS);
    return at + (text[at] != '\0');
}

size_t path_root_length(const char *text)
{
    if (isalpha((unsigned char)text[0]) && text[1] == ':') {
        return 2 + (strspn(text + 2, PATH_SEPARATORS) > 0);
    }
    size_t slashes = strspn(text, PATH_SEPARATORS);
    // Two begin a share, as in //machine/share/.
    return slashes == 2 ? past_name(text, past_name(text, 2)) : slashes > 0;
}

Path path_resolve(const char *text)
{
    Path path = {""};
    HANDLE file = CreateFileW(wide_path(text).text, 0, 0, NULL, OPEN_EXISTING,
                              FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file != INVALID_HANDLE_VALUE) {
        GetFinalPathNameByHandleA(file, path.text, sizeof path.text, 0);
        CloseHandle(file);
    }
    path = with_slashes(path.text);
    if (text_starts_with(path.text, "//?/UNC/")) {
        return path_join("/", path.text + strlen("//?/UNC/"));
    }
    if (text_starts_with(path.text, "//?/")) {
        return path_of(path.text + strlen("//?/"));
    }
    return with_slashes(GetFullPathNameA(text, sizeof path.text, path.text, NULL) ? path.text
                                                                                  : text);
}

Path path_of_program(void)
{
    Path program = {""};
    GetModuleFileNameA(NULL, program.text, sizeof program.text);
    return with_slashes(program.text);
}

static Path folder_in(const char *variable)
{
    Path folder = {""};
    GetEnvironmentVariableA(variable, folder.text, sizeof folder.text);
    return with_slashes(folder.text);
}

Path path_of_home(void)
{
    return folder_in("USERPROFILE");
}

Path path_of_user_config(void)
{
    return path_join(folder_in("APPDATA").text, "Gloam");
}

Path path_of_user_data(void)
{
    return path_join(folder_in("LOCALAPPDATA").text, "Gloam");
}
