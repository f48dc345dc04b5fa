#include "common/maps/catalogue.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/defs/mode.h"
#include "common/maps/tiled/tiled.h"
#include "common/platform/file.h"

struct Catalogue {
    Level **levels; // The stock ones and then the host's, each in the order of their file names.
    int count;
    int skipped;
};

static bool has_extension(const char *file, const char *extension)
{
    const char *dot = strrchr(file, '.');
    return dot && text_same_name(dot, extension);
}

// A .tmx is listed so that its author is told how to export it.
static bool is_map_file(const char *file)
{
    return file[0] != '.' && (has_extension(file, ".tmj") || has_extension(file, ".json") ||
                              has_extension(file, ".tmx"));
}

static bool is_exported_tmx(const char *path)
{
    static const char *const EXPORTS[] = {"tmj", "json"};
    for (int i = 0; i < COUNT_OF(EXPORTS) && has_extension(path, ".tmx"); i++) {
        Path exported;
        snprintf(exported.text, sizeof exported.text, "%.*s%s", (int)(strlen(path) - strlen("tmx")),
                 path, EXPORTS[i]);
        if (file_exists(exported.text)) {
            return true;
        }
    }
    return false;
}

static Level *load_level(const Catalogue *catalogue, const char *path, Warnings warnings,
                         Error *error)
{
    FileInfo file;
    if (file_info(path, &file) && !file.is_regular) {
        error_set(error, "%s: not an ordinary file", path);
        return NULL;
    }
    Level *level = tiled_load(path, warnings, error);
    if (level && catalogue_find(catalogue, level->info.name)) {
        error_set(error, "%s: another level is called \"%s\"; rename the file", path,
                  level->info.name);
        level_release(level);
        return NULL;
    }
    return level;
}

static void add_file(Catalogue *catalogue, const char *path, Warnings warnings)
{
    Error error;
    Level *level = load_level(catalogue, path, warnings, &error);
    if (level) {
        catalogue->levels[catalogue->count++] = level;
    } else if (!is_exported_tmx(path)) {
        catalogue->skipped++;
        error_wrap(&error, "level skipped");
        warnings_add(warnings, &error);
    }
}

static bool add_folder(Catalogue *catalogue, const char *folder, Warnings warnings, Error *error)
{
    int count = 0;
    Error cause;
    FileInfo *files = folder_list(folder, is_map_file, &count, &cause);
    if (!files) {
        return error_set(error, "%s: cannot read the levels folder: %s", folder, cause.text);
    }
    catalogue->levels =
        memory_resize(catalogue->levels, catalogue->count + count + 1, sizeof(Level *));
    for (int i = 0; i < count; i++) {
        Path path = path_join(folder, files[i].name);
        add_file(catalogue, path.text, warnings);
    }
    free(files);
    return true;
}

Catalogue *catalogue_open(const char *stock_folder, const char *extra_folder, Warnings warnings,
                          Error *error)
{
    Catalogue *catalogue = NEW(Catalogue);
    bool is_open = add_folder(catalogue, stock_folder, warnings, error);
    int stock_count = catalogue->count;
    if (is_open && extra_folder && extra_folder[0]) {
        is_open = add_folder(catalogue, extra_folder, warnings, error);
    }
    for (int i = stock_count; i < catalogue->count; i++) {
        catalogue->levels[i]->is_hosts_own = true;
    }
    if (!is_open) {
        catalogue_close(catalogue);
        return NULL;
    }
    return catalogue;
}

void catalogue_close(Catalogue *catalogue)
{
    if (!catalogue) {
        return;
    }
    for (int i = 0; i < catalogue->count; i++) {
        level_release(catalogue->levels[i]);
    }
    free(catalogue->levels);
    free(catalogue);
}

int catalogue_count(const Catalogue *catalogue)
{
    return catalogue->count;
}

int catalogue_skipped(const Catalogue *catalogue)
{
    return catalogue->skipped;
}

Level *catalogue_at(const Catalogue *catalogue, int index)
{
    return catalogue->levels[index];
}

Level *catalogue_find(const Catalogue *catalogue, const char *name)
{
    for (int i = 0; i < catalogue->count; i++) {
        if (text_same_name(catalogue->levels[i]->info.name, name)) {
            return catalogue->levels[i];
        }
    }
    return NULL;
}

// High scores compare like with like only if every server plays the same levels.
static bool is_in_order(const Catalogue *catalogue, int index, const char *mode)
{
    return level_allows_mode(catalogue->levels[index], mode) &&
           (!catalogue->levels[index]->is_hosts_own || !mode_at(mode_find(mode))->has_high_scores);
}

// How many of the first `count` levels are part of the mode's order.
static int count_in_order(const Catalogue *catalogue, int count, const char *mode)
{
    int found = 0;
    for (int i = 0; i < count; i++) {
        found += is_in_order(catalogue, i, mode);
    }
    return found;
}

PendingLevel catalogue_order(const Catalogue *catalogue, const char *mode, int stage, uint64_t seed)
{
    stage = max_int(stage, 0);
    if (mode_find(mode) == MODE_TILT) {
        return (PendingLevel){.level = generate_field(stage, seed)};
    }
    int authored = count_in_order(catalogue, catalogue->count, mode);
    if (authored == 0 || (mode_find(mode) == MODE_COOP && stage >= authored)) {
        return (PendingLevel){.maze = maze_begin(stage, authored, seed)};
    }
    int index = -1;
    for (int turns = stage % authored; turns >= 0;) {
        turns -= is_in_order(catalogue, ++index, mode);
    }
    return (PendingLevel){.level = level_retain(catalogue->levels[index])};
}

Level *catalogue_pick(const Catalogue *catalogue, const char *mode, int stage, uint64_t seed)
{
    PendingLevel pending = catalogue_order(catalogue, mode, stage, seed);
    return pending_level_finish(&pending);
}

int catalogue_stage_of(const Catalogue *catalogue, const char *mode, const char *name)
{
    const Level *level = catalogue_find(catalogue, name);
    for (int i = 0; level && i < catalogue->count; i++) {
        if (catalogue->levels[i] == level && is_in_order(catalogue, i, mode)) {
            return count_in_order(catalogue, i, mode);
        }
    }
    return -1;
}

// Where the list of choices has its entry for generated levels, or -1.
static int generated_choice(const Catalogue *catalogue, const char *mode)
{
    int authored = count_in_order(catalogue, catalogue->count, mode);
    if (mode_find(mode) == MODE_TILT || authored == 0) {
        return 0;
    }
    return mode_find(mode) == MODE_COOP ? authored : -1;
}

int catalogue_choice_count(const Catalogue *catalogue, const char *mode)
{
    int count = generated_choice(catalogue, mode) >= 0;
    for (int i = 0; i < catalogue->count; i++) {
        count += level_allows_mode(catalogue->levels[i], mode);
    }
    return count;
}

LevelChoice catalogue_choice(const Catalogue *catalogue, const char *mode, int index)
{
    int generated = generated_choice(catalogue, mode);
    bool is_beyond_order = generated >= 0 && index > generated;
    int left = index - is_beyond_order;
    for (int i = 0; index != generated && i < catalogue->count; i++) {
        if (level_allows_mode(catalogue->levels[i], mode) && left-- == 0) {
            return (LevelChoice){catalogue->levels[i], is_beyond_order ? -1 : index};
        }
    }
    return (LevelChoice){.stage = index};
}

int catalogue_choice_at_stage(const Catalogue *catalogue, const char *mode, int stage)
{
    int generated = generated_choice(catalogue, mode);
    return generated >= 0 ? min_int(stage, generated)
                          : stage % max_int(catalogue_choice_count(catalogue, mode), 1);
}

int catalogue_choice_of(const Catalogue *catalogue, const char *mode, const Level *level)
{
    int generated = generated_choice(catalogue, mode);
    for (int i = 0, index = 0; i < catalogue->count; i++) {
        if (level_allows_mode(catalogue->levels[i], mode)) {
            index += index == generated;
            if (catalogue->levels[i] == level) {
                return index;
            }
            index++;
        }
    }
    return -1;
}
