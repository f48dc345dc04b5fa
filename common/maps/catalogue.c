#include "common/maps/catalogue.h"

#include <ctype.h>
#include <stdlib.h>

#include "common/base/hash.h"
#include "common/base/text.h"
#include "common/defs/mode.h"
#include "common/maps/folder.h"
#include "common/maps/tiled/tiled.h"

struct Catalogue {
    Level **levels; // The stock ones and then the host's, each in the order of their file names.
    int count;
    int skipped;
    Level **by_name; // A hash table with linear probing, at most half full.
    size_t slots;
};

// Equal for names that `text_same_name` takes for the same.
static uint64_t hash_name(const char *name)
{
    uint64_t hash = HASH_START;
    for (; *name; name++) {
        unsigned char letter = (unsigned char)*name;
        hash = isspace(letter) ? hash : hash_byte(hash, (uint8_t)tolower(letter));
    }
    return hash;
}

// Where the level of that name is, or would go.
static Level **find_slot(const Catalogue *catalogue, const char *name)
{
    size_t slot = (size_t)(hash_name(name) % catalogue->slots);
    while (catalogue->by_name[slot] && !text_same_name(catalogue->by_name[slot]->info.name, name)) {
        slot = (slot + 1) % catalogue->slots;
    }
    return &catalogue->by_name[slot];
}

static void make_room(Catalogue *catalogue, int more)
{
    catalogue->levels =
        memory_resize(catalogue->levels, catalogue->count + more + 1, sizeof(Level *));
    free(catalogue->by_name);
    catalogue->slots = 2 * (size_t)(catalogue->count + more) + 1;
    catalogue->by_name = NEW_ARRAY(Level *, catalogue->slots);
    for (int i = 0; i < catalogue->count; i++) {
        *find_slot(catalogue, catalogue->levels[i]->info.name) = catalogue->levels[i];
    }
}

static bool add_level(Catalogue *catalogue, Level *level, const char *path, Error *error)
{
    Level **slot = find_slot(catalogue, level->info.name);
    if (*slot) {
        return error_set(error, "%s: another level is called \"%s\"; rename the file", path,
                         level->info.name);
    }
    *slot = catalogue->levels[catalogue->count++] = level_retain(level);
    return true;
}

static void add_file(Catalogue *catalogue, const char *folder, const FileInfo *file,
                     const CatalogueSources *sources)
{
    Path path = path_join(folder, file->name);
    Error error;
    error_set(&error, "%s: not an ordinary file", path.text);
    // A broken link is left to the reader, which says what is wrong with it.
    bool is_read = file->is_regular || !file_exists(path.text);
    Warnings advice = sources->is_terse ? (Warnings){0} : sources->warnings;
    Level *level = is_read ? tiled_load(path.text, advice, &error) : NULL;
    if (!level || !add_level(catalogue, level, path.text, &error)) {
        catalogue->skipped++;
        error_wrap(&error, "level skipped");
        warnings_add(sources->warnings, &error);
    }
    level_release(level);
}

static bool add_folder(Catalogue *catalogue, const char *folder, const CatalogueSources *sources,
                       Error *error)
{
    int count = 0;
    FileInfo *files = folder_list_maps(folder, &count, sources->warnings, error);
    make_room(catalogue, count);
    bool is_read = files != NULL;
    for (int i = 0; is_read && i < count; i++) {
        add_file(catalogue, folder, &files[i], sources);
        is_read = !sources->is_cancelled || !sources->is_cancelled() ||
                  error_set(error, "stopped while reading the levels");
    }
    free(files);
    return is_read;
}

static bool add_own_folder(Catalogue *catalogue, const CatalogueSources *sources, Error *error)
{
    const char *folder = sources->own_folder;
    if (!folder || !folder[0] || (sources->is_own_optional && file_is_missing(folder))) {
        return true;
    }
    int first = catalogue->count;
    bool is_read = add_folder(catalogue, folder, sources, error);
    for (int i = first; i < catalogue->count; i++) {
        catalogue->levels[i]->is_hosts_own = true;
    }
    if (!is_read && sources->is_own_optional) {
        warnings_add(sources->warnings, error);
    }
    return is_read || sources->is_own_optional;
}

Catalogue *catalogue_open_from(const CatalogueSources *sources, Error *error)
{
    Catalogue *catalogue = NEW(Catalogue);
    if (!add_folder(catalogue, sources->stock_folder, sources, error) ||
        !add_own_folder(catalogue, sources, error)) {
        catalogue_close(catalogue);
        return NULL;
    }
    return catalogue;
}

Catalogue *catalogue_open(const char *stock_folder, const char *extra_folder, Warnings warnings,
                          Error *error)
{
    return catalogue_open_from(
        &(CatalogueSources){stock_folder, extra_folder, .warnings = warnings}, error);
}

Catalogue *catalogue_open_players(const char *data_folder, Warnings warnings, Error *error)
{
    Path stock = path_of_data(LEVELS_FOLDER);
    Path own = path_join(data_folder, LEVELS_FOLDER);
    return catalogue_open_from(&(CatalogueSources){stock.text, own.text, .is_own_optional = true,
                                                   .is_terse = true, .warnings = warnings},
                               error);
}

Catalogue *catalogue_of_one(Level *level)
{
    Catalogue *catalogue = NEW(Catalogue);
    make_room(catalogue, 1);
    level->is_hosts_own = true;
    add_level(catalogue, level, "", &(Error){""});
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
    free(catalogue->by_name);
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
    return *find_slot(catalogue, name);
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
