#include "common/platform/file_system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

const char PATH_SEPARATORS[] = "/";

size_t path_root_length(const char *text)
{
    return text[0] == '/';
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

Path path_of_program(void)
{
    Path program = {""};
    return readlink("/proc/self/exe", program.text, sizeof program.text - 1) > 0 ? program
                                                                                 : path_of("");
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

bool folder_make_one(const char *path)
{
    return mkdir(path, 0700) == 0 || errno == EEXIST;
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
    file_fail(error, path);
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

bool folder_visit(const char *path, void (*visit)(void *context, const char *name), void *context)
{
    DIR *folder = opendir(path);
    if (!folder) {
        return false;
    }
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        visit(context, entry->d_name);
    }
    closedir(folder);
    return true;
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool file_remove(const char *path)
{
    return unlink(path) == 0;
}

bool file_move_if_new(const char *draft, const char *path, Error *error)
{
    bool is_there = link(draft, path) == 0 || errno == EEXIST || file_fail(error, path);
    unlink(draft);
    return is_there;
}

FILE *file_open(const char *path, FileMode mode)
{
    static const char *const MODES[] = {
        [FILE_READ] = "rbe", [FILE_UPDATE] = "r+be", [FILE_CREATE_NEW] = "wbxe"};
    return fopen(path, MODES[mode]);
}

FILE *file_open_draft(const char *path, unsigned mode, Path *draft)
{
    snprintf(draft->text, sizeof draft->text, "%s.XXXXXX", path);
    int descriptor = mkstemp(draft->text);
    FILE *file = descriptor >= 0 && fchmod(descriptor, mode) == 0 ? fdopen(descriptor, "wb") : NULL;
    if (descriptor >= 0 && !file) {
        close(descriptor);
        unlink(draft->text);
    }
    return file;
}

bool file_sync(FILE *file)
{
    return fsync(fileno(file)) == 0;
}

bool file_replace(const char *draft, const char *path)
{
    return rename(draft, path) == 0;
}
