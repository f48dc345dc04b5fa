#include "server/check/check.h"

#include <cjson/cJSON.h>
#include <inttypes.h>

#include "common/base/text.h"
#include "common/config/option.h"
#include "common/maps/tiled/tiled.h"
#include "common/platform/file.h"

static const char USAGE[] =
    "Usage: gloam-server check [--json] LEVEL...\n"
    "\n"
    "Checks Tiled JSON maps (.tmj or .json) as a server would read them.\n"
    "Exits 1 if any has a fault. Faults and warnings go to standard error.\n"
    "\n"
    "  --json  print a line of JSON for each level\n"
    "  --help  print this help\n";

typedef struct {
    bool is_json, wants_help;
} CheckFlags;

static const Option FLAGS[] = {
    {"json", &FLAG_KIND, MEMBER(CheckFlags, is_json)},
    {"help", &FLAG_KIND, MEMBER(CheckFlags, wants_help)},
};

static void print_warning(void *err, const char *message)
{
    fprintf(err, "warning: %s\n", message);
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

// A faulty level has its line too, so that lines and arguments pair up.
static void print_json(FILE *out, const char *file, const Level *level, const Error *fault)
{
    cJSON *line = cJSON_CreateObject();
    cJSON_AddStringToObject(line, "file", file);
    cJSON_AddBoolToObject(line, "ok", level != NULL);
    if (level) {
        describe(line, level);
    } else {
        cJSON_AddStringToObject(line, "error", fault->text);
    }
    json_print_line(line, out);
    cJSON_Delete(line);
}

static bool check_level(const char *path, bool is_json, FILE *out, FILE *err)
{
    Path file;
    TEXT_COPY(file.text, path);
    Error fault;
    Level *level = tiled_load(path, (Warnings){print_warning, err}, &fault);
    bool is_good = level != NULL;
    if (!is_good) {
        fprintf(err, "%s\n", fault.text);
    }
    if (is_json) {
        print_json(out, file.text, level, &fault);
    } else if (is_good) {
        fprintf(out, "%s: ok; %d x %d tiles; spawns: %d; lanterns: %d; modes: %s\n", file.text,
                level->width, level->height, level_count(level, "spawn"),
                level_count(level, "lantern"), level->info.modes);
    }
    level_release(level);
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
    bool are_all_good = true;
    for (; *words; words++) {
        are_all_good &= check_level(*words, flags.is_json, out, err);
    }
    return are_all_good ? 0 : 1;
}
