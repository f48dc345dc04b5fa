#include "common/platform/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

static bool fail_with_errno(Error *error, const char *path)
{
    return error_set(error, "%s: %s", path, strerror(errno));
}

Path path_parent(const char *text)
{
    Path path = path_of(text);
    return path_of(dirname(path.text));
}

Path path_beside(const char *owner, const char *name)
{
    return name[0] == '/' ? path_of(name) : path_join(path_parent(owner).text, name);
}

Path path_resolve(const char *text)
{
    Path path;
    if (realpath(text, path.text)) {
        return path;
    }
    bool is_relative = text[0] && text[0] != '/' && getcwd(path.text, sizeof path.text);
    return is_relative ? path_join(path.text, text) : path_of(text);
}

Path path_of_home(void)
{
    const char *home = getenv("HOME");
    if (!home || home[0] != '/') {
        const struct passwd *user = getpwuid(getuid());
        home = user && user->pw_dir[0] == '/' ? user->pw_dir : "";
    }
    return path_of(home);
}

static Path find_shared(const char *before_install, const char *name)
{
    Path program = {""};
    bool is_known = readlink("/proc/self/exe", program.text, sizeof program.text - 1) > 0;
    const char *folder = is_known ? dirname(program.text) : ".";
    bool is_installed = !file_exists(path_join(folder, "data").text);
    return path_join(path_join(folder, is_installed ? "../share/gloam" : before_install).text,
                     name);
}

Path path_of_data(const char *name)
{
    return find_shared("data", name);
}

Path path_of_built(const char *name)
{
    return find_shared(".", name);
}

static Path user_folder(const char *variable, const char *under_home)
{
    const char *chosen = getenv(variable);
    if (chosen && chosen[0] == '/') {
        return path_join(chosen, "gloam");
    }
    return path_join(path_of_home().text, under_home);
}

Path path_of_user_config(void)
{
    return user_folder("XDG_CONFIG_HOME", ".config/gloam");
}

Path path_of_user_data(void)
{
    return user_folder("XDG_DATA_HOME", ".local/share/gloam");
}

bool folder_make(const char *path, Error *error)
{
    if (!path[0]) {
        return error_set(error, NO_HOME);
    }
    Path part = path_join(path, "");
    for (char *slash = strchr(part.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(part.text, 0700) != 0 && errno != EEXIST) {
            return fail_with_errno(error, part.text);
        }
        *slash = '/';
    }
    return true;
}

int folder_lock(const char *path, Error *error)
{
    if (!folder_make(path, error)) {
        return -1;
    }
    int lock = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock >= 0 && flock(lock, LOCK_EX) == 0) {
        return lock;
    }
    fail_with_errno(error, path);
    if (lock >= 0) {
        close(lock);
    }
    return -1;
}

void folder_unlock(int lock)
{
    close(lock);
}

bool folder_disk_space(const char *path, int64_t *total, int64_t *available)
{
    struct statvfs disk;
    if (statvfs(path, &disk) != 0) {
        return false;
    }
    *total = (int64_t)disk.f_blocks * (int64_t)disk.f_frsize;
    *available = (int64_t)disk.f_bavail * (int64_t)disk.f_frsize;
    return *total > 0;
}

bool file_info(const char *path, FileInfo *info)
{
    struct stat facts;
    if (stat(path, &facts) != 0) {
        return false;
    }
    info->is_regular = S_ISREG(facts.st_mode);
    info->bytes = facts.st_size;
    info->modified_at = facts.st_mtim.tv_sec * SECOND + facts.st_mtim.tv_nsec / 1000;
    return true;
}

int file_name_compare(const char *a, const char *b)
{
    return strverscmp(a, b);
}

FileInfo *folder_list(const char *path, bool (*is_wanted)(const char *name), int *count,
                      Error *error)
{
    *count = 0;
    struct dirent **entries = NULL;
    int total = scandir(path, &entries, NULL, versionsort);
    if (total < 0) {
        error_set(error, "%s", strerror(errno));
        return NULL;
    }
    FileInfo *files = NEW_ARRAY(FileInfo, total + 1);
    for (int i = 0; i < total; i++) {
        if (is_wanted(entries[i]->d_name)) {
            FileInfo *file = &files[(*count)++];
            snprintf(file->name, sizeof file->name, "%s", entries[i]->d_name);
            file_info(path_join(path, file->name).text, file);
        }
        free(entries[i]);
    }
    free((void *)entries);
    return files;
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool file_is_missing(const char *path)
{
    return !file_exists(path) && errno == ENOENT;
}

bool file_remove(const char *path)
{
    return unlink(path) == 0;
}

bool file_move_if_new(const char *draft, const char *path, Error *error)
{
    bool is_there = link(draft, path) == 0 || errno == EEXIST || fail_with_errno(error, path);
    unlink(draft);
    return is_there;
}

FILE *file_open(const char *path, FileMode mode)
{
    static const char *const MODES[] = {
        [FILE_READ] = "rbe", [FILE_UPDATE] = "r+be", [FILE_CREATE_NEW] = "wbxe"};
    return fopen(path, MODES[mode]);
}

static bool write_and_close(int descriptor, const void *bytes, size_t size, unsigned mode)
{
    FILE *file = fdopen(descriptor, "wb");
    if (!file) {
        close(descriptor);
        return false;
    }
    bool is_written = fchmod(descriptor, mode) == 0 && fwrite(bytes, 1, size, file) == size &&
                      fflush(file) == 0 && fsync(descriptor) == 0;
    return fclose(file) == 0 && is_written;
}

bool file_write(const char *path, const void *bytes, size_t size, unsigned mode, Error *error)
{
    Path draft;
    snprintf(draft.text, sizeof draft.text, "%s.XXXXXX", path);
    int descriptor = mkstemp(draft.text);
    if (descriptor < 0) {
        return fail_with_errno(error, path);
    }
    if (!write_and_close(descriptor, bytes, size, mode) || rename(draft.text, path) != 0) {
        fail_with_errno(error, path);
        unlink(draft.text);
        return false;
    }
    return true;
}
