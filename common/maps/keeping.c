#include "common/maps/keeping.h"

#include <ctype.h>
#include <string.h>

#include "common/base/text.h"
#include "common/maps/tiled/export.h"
#include "common/maps/tiled/tiled.h"

// With the prefix and a number, a name stays within NAME_CHARS_MAX.
enum { STEM_MAX = 15, COPIES_MAX = 999 };

const Level *catalogue_find_copy(const Catalogue *catalogue, const Level *level)
{
    uint64_t digest = level_digest(level);
    for (int i = 0; i < catalogue_count(catalogue); i++) {
        if (level_digest(catalogue_at(catalogue, i)) == digest) {
            return catalogue_at(catalogue, i);
        }
    }
    return NULL;
}

// The prefix rules out the names that Windows reserves, and those of later stock levels.
static ShortText safe_name(const char *name, int copy)
{
    char stem[STEM_MAX + 1] = "";
    for (int used = 0; *name && used < STEM_MAX; name++) {
        unsigned char letter = (unsigned char)*name;
        if (letter < 0x80 && (isalnum(letter) || letter == '-' || letter == '_')) {
            stem[used++] = (char)tolower(letter);
        }
    }
    ShortText first = short_text("kept-%s", stem[0] ? stem : "level");
    return copy == 1 ? first : short_text("%s-%d", first.text, copy);
}

// A server can send details that no map holds.
static bool check_reads_back(const char *text, const Level *level, Error *error)
{
    Level *read = tiled_finish(
        tiled_open_text(text_duplicate(text), strlen(text), "its map", (Warnings){0}), error);
    bool is_same = read && (level_digest(read) == level_digest(level) ||
                            error_set(error, "a map cannot hold all of it"));
    level_release(read);
    return is_same;
}

static bool choose_path(const Level *level, const Catalogue *known, const char *folder, Path *path,
                        Error *error)
{
    for (int copy = 1; copy <= COPIES_MAX; copy++) {
        ShortText name = safe_name(level->info.name, copy);
        *path = path_join(folder, short_text("%s.tmj", name.text).text);
        // A .tmj would be played in place of a .tmx of its name.
        Path xml = path_join(folder, short_text("%s.tmx", name.text).text);
        if (!catalogue_find(known, name.text) && !file_exists(path->text) &&
            !file_exists(xml.text)) {
            return true;
        }
    }
    return error_set(error, "%s: it has %d levels of that name already", folder, COPIES_MAX);
}

bool level_keep(const Level *level, const Catalogue *known, const char *folder, Path *path,
                Error *error)
{
    char *text = tiled_export(level, path_of_data("tiled/gloam.tsj").text);
    // Another client may be choosing the same name.
    int lock = check_reads_back(text, level, error) ? folder_lock(folder, error) : -1;
    bool is_kept = lock >= 0 && choose_path(level, known, folder, path, error) &&
                   file_write(path->text, text, strlen(text), 0644, error);
    if (lock >= 0) {
        folder_unlock(lock);
    }
    cJSON_free(text);
    return is_kept;
}
