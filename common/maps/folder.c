#include "common/maps/folder.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/level/name_list.h"

static bool has_extension(const char *file, const char *extensions)
{
    const char *dot = strrchr(file, '.');
    return dot && name_list_has(extensions, dot + 1);
}

static bool has_map_extension(const char *file)
{
    return has_extension(file, "tmx,tmj,json");
}

bool is_map_name(const char *file)
{
    return file[0] != '.' && has_map_extension(file);
}

// Of hidden files, only one that looks like a map can have been meant as a level.
static bool may_be_level(const char *file)
{
    return (file[0] != '.' || has_map_extension(file)) &&
           !has_extension(file, "tsx,tsj,tx,tj,png,svg,tiled-project,tiled-session");
}

// A folder of nothing but templates, say.
static bool holds_no_level(const char *path)
{
    int count = 0;
    FileInfo *files = folder_list(path, may_be_level, &count, &(Error){""});
    bool is_folder = files != NULL;
    free(files);
    return is_folder && count == 0;
}

// Before XML was read, a map was exported beside itself, and the export is what was played.
static bool is_exported(const char *path)
{
    static const char *const EXPORTS[] = {"tmj", "json"};
    for (int i = 0; i < COUNT_OF(EXPORTS) && has_extension(path, "tmx"); i++) {
        Path exported;
        snprintf(exported.text, sizeof exported.text, "%.*s%s", (int)(strlen(path) - strlen("tmx")),
                 path, EXPORTS[i]);
        if (file_exists(exported.text)) {
            return true;
        }
    }
    return false;
}

// NULL for a map to read, and "" for what needs no word.
static const char *why_unread(const char *path, const FileInfo *file)
{
    if (is_map_name(file->name)) {
        return is_exported(path) ? "its JSON export is played instead; remove that to play this"
                                 : NULL;
    }
    if (!file->is_regular) {
        return holds_no_level(path) ? "" : "levels inside other folders are not looked for";
    }
    return file->name[0] == '.' ? "a hidden file" : "a map's name ends in .tmx, .tmj or .json";
}

FileInfo *folder_list_maps(const char *folder, int *count, Warnings warnings, Error *error)
{
    int listed = 0;
    FileInfo *files = folder_list(folder, may_be_level, &listed, error);
    if (!files) {
        error_wrap(error, "%s: cannot read the levels folder", folder);
    }
    *count = 0;
    for (int i = 0; files && i < listed; i++) {
        Path path = path_join(folder, files[i].name);
        const char *cause = why_unread(path.text, &files[i]);
        if (!cause) {
            files[(*count)++] = files[i];
        } else if (cause[0]) {
            Error warning;
            error_set(&warning, "not read as a level: %s: %s", path.text, cause);
            warnings_add(warnings, &warning);
        }
    }
    return files;
}
