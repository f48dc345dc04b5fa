#include "tests/support/scratch.h"

#include <stdlib.h>

#include "common/platform/file_system.h"
#include "common/platform/windows/win32.h"
#include "tests/support/test.h"

#include <aclapi.h>

// The name tries every test's paths with a space, and with scripts that no one code page holds.
int scratch_setup(void **state)
{
    Path temporary;
    GetTempPathA(sizeof temporary.text, temporary.text);
    temporary = path_resolve(temporary.text);
    Path *folder = NEW(Path);
    *folder =
        path_join(temporary.text, short_text("gloam тест 灯 %lu", GetCurrentProcessId()).text);
    *state = folder;
    return CreateDirectoryA(folder->text, NULL) ? 0 : -1;
}

static void remove_entry(void *folder, const char *name)
{
    Path path = path_join(folder, name);
    if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0 && !file_remove(path.text)) {
        folder_visit(path.text, remove_entry, path.text);
        RemoveDirectoryW(wide_path(path.text).text);
    }
}

int scratch_teardown(void **state)
{
    Path *folder = *state;
    folder_visit(folder->text, remove_entry, folder->text);
    int result = RemoveDirectoryA(folder->text) ? 0 : -1;
    free(folder);
    return result;
}

Path scratch_special_file(const Path *folder, const char *name)
{
    Path path = path_join(folder->text, name);
    assert_true(CreateDirectoryA(path.text, NULL));
    return path;
}

void assert_private(const char *path)
{
    ACL *list = NULL;
    PSECURITY_DESCRIPTOR descriptor = NULL;
    assert_int_equal(GetNamedSecurityInfoA(path, SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, NULL,
                                           NULL, &list, NULL, &descriptor),
                     ERROR_SUCCESS);
    assert_non_null(list);
    ACCESS_ALLOWED_ACE *entry = NULL;
    for (DWORD i = 0; GetAce(list, i, (void **)&entry); i++) {
        assert_false(IsWellKnownSid(&entry->SidStart, WinWorldSid));
        assert_false(IsWellKnownSid(&entry->SidStart, WinBuiltinUsersSid));
    }
    LocalFree(descriptor);
}
