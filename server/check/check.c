#include "server/check/check.h"

#include <cjson/cJSON.h>
#include <inttypes.h>
#include <string.h>

#include "common/base/text.h"
#include "common/config/option.h"
#include "common/defs/mode.h"
#include "common/maps/catalogue.h"
#include "common/maps/folder.h"
#include "common/maps/tiled/tiled.h"
#include "server/check/playtest.h"

static const char USAGE[] =
    "Usage: gloam-server check [--json] [--play] LEVEL...\n"
    "\n"
    "Checks Tiled maps (.tmx, .tmj or .json) as a server would read them.\n"
    "Exits 1 if any has a fault. Faults and warnings go to standard error.\n"
    "\n"
    "  --json  print a line of JSON for each level\n"
    "  --play  have bots try each level, and report how they fared\n"
    "  --help  print this help\n";

typedef struct {
    bool is_json, plays, wants_help;
} CheckFlags;

static const Option FLAGS[] = {
    {"json", &FLAG_KIND, MEMBER(CheckFlags, is_json)},
    {"play", &FLAG_KIND, MEMBER(CheckFlags, plays)},
    {"help", &FLAG_KIND, MEMBER(CheckFlags, wants_help)},
};

typedef struct {
    CheckFlags flags;
    FILE *out, *err;
    Catalogue *stock; // NULL if they cannot be found.
    cJSON *warnings;  // Of the level in hand.
} Checker;

static void hear_warning(void *context, const char *message)
{
    const Checker *checker = context;
    fprintf(checker->err, "warning: %s\n", message);
    cJSON_AddItemToArray(checker->warnings, cJSON_CreateString(message));
}

static int count_walls(const Level *level)
{
    int count = 0;
    for (int i = 0; i < level->width * level->height; i++) {
        count += level->walls[i] == TILE_WALL;
    }
    return count;
}

static void describe(cJSON *line, const Level *level)
{
    char digest[17];
    snprintf(digest, sizeof digest, "%016" PRIx64, level_digest(level));
    cJSON_AddStringToObject(line, "name", level->info.name);
    cJSON_AddStringToObject(line, "title", level->info.title);
    cJSON_AddStringToObject(line, "modes", level->info.modes);
    cJSON_AddNumberToObject(line, "width", level->width);
    cJSON_AddNumberToObject(line, "height", level->height);
    cJSON_AddNumberToObject(line, "walls", count_walls(level));
    cJSON_AddNumberToObject(line, "spawns", level_count(level, "spawn"));
    cJSON_AddNumberToObject(line, "lanterns", level_count(level, "lantern"));
    cJSON_AddNumberToObject(line, "objects", level->placement_count);
    cJSON_AddStringToObject(line, "digest", digest);
}

static bool is_same_folder(const char *file, const char *folder)
{
    return strcmp(path_parent(path_resolve(file).text).text, path_resolve(folder).text) == 0;
}

// What would keep a sound level out of a levels folder's list.
static void warn_of_name(const Checker *checker, TiledMap *map)
{
    const char *path = map->source.path.text;
    const char *name = map->level->info.name;
    if (!is_map_name(path_name(path))) {
        tiled_warn(&map->source, "a levels folder would skip it: a map's name ends in .tmx, .tmj "
                                 "or .json, and does not start with a dot");
    }
    if (checker->stock && catalogue_find(checker->stock, name) &&
        !is_same_folder(path, path_of_data(LEVELS_FOLDER).text)) {
        tiled_warn(&map->source,
                   "a levels folder would skip it: a stock level is called \"%s\"; rename the file",
                   name);
    }
}

// Alone or one a side, and then a full party.
static void play(const Checker *checker, TiledMap *map, cJSON *line)
{
    enum { PARTY = 4 };
    cJSON *results = cJSON_AddArrayToObject(line, "play");
    for (int id = 0; id < MODE_COUNT; id++) {
        const Mode *mode = mode_at(id);
        if (!mode->has_bots || id == MODE_NIGHT || !level_allows_mode(map->level, mode->name)) {
            continue;
        }
        int sizes[] = {mode->players_min,
                       min_int(mode->has_sides ? 2 * PARTY : PARTY, mode->players_max)};
        for (int i = 0; i < COUNT_OF(sizes); i++) {
            Playtest test = playtest_run(map->level, map->plan.corner, id, sizes[i]);
            cJSON_AddItemToArray(results, playtest_json(&test));
            if (!checker->flags.is_json) {
                playtest_print(&test, checker->out);
            }
        }
    }
    if (!results->child && !checker->flags.is_json) {
        fputs("  bots play none of its modes\n", checker->out);
    }
}

static void report_level(const Checker *checker, TiledMap *map, const char *file, cJSON *line)
{
    const Level *level = map->level;
    warn_of_name(checker, map);
    if (!checker->flags.is_json) {
        fprintf(checker->out, "%s: ok; %d x %d tiles; spawns: %d; lanterns: %d; modes: %s\n", file,
                level->width, level->height, level_count(level, "spawn"),
                level_count(level, "lantern"), level->info.modes);
    }
    if (checker->flags.plays) {
        play(checker, map, line);
    }
    describe(line, level);
}

// In JSON a faulty level has its line too, so that lines and arguments pair up.
static bool check_level(Checker *checker, const char *path)
{
    Path file;
    TEXT_COPY(file.text, path);
    checker->warnings = cJSON_CreateArray();
    TiledMap *map = tiled_open(path, (Warnings){hear_warning, checker});
    bool is_good = map->level != NULL;
    cJSON *line = cJSON_CreateObject();
    cJSON_AddStringToObject(line, "file", file.text);
    cJSON_AddItemToObject(line, "warnings", checker->warnings);
    cJSON_AddBoolToObject(line, "ok", is_good);
    if (is_good) {
        report_level(checker, map, file.text, line);
    } else {
        fprintf(checker->err, "%s\n", map->source.fault.error.text);
        cJSON_AddStringToObject(line, "error", map->source.fault.error.text);
    }
    if (checker->flags.is_json) {
        json_print_line(line, checker->out);
    }
    cJSON_Delete(line);
    tiled_close(map);
    return is_good;
}

static int refuse_usage(FILE *err, const char *cause)
{
    fprintf(err, "gloam-server check: %s\n\n%s", cause, USAGE);
    return 2;
}

int check_run(const char **words, FILE *out, FILE *err)
{
    CheckFlags flags = {0};
    Error error;
    if (!options_read_flags(OPTION_TABLE(FLAGS), words, words, &flags, &error)) {
        return refuse_usage(err, error.text);
    }
    if (flags.wants_help) {
        fputs(USAGE, out);
        return 0;
    }
    if (!words[0]) {
        return refuse_usage(err, "name at least one level file");
    }
    Checker checker = {
        flags, out, err,
        .stock = catalogue_open(path_of_data(LEVELS_FOLDER).text, NULL, (Warnings){0}, &error)};
    bool are_all_good = true;
    for (; *words; words++) {
        are_all_good &= check_level(&checker, *words);
    }
    catalogue_close(checker.stock);
    return are_all_good ? 0 : 1;
}
