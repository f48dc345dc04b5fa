#include "common/level/builder.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/defs/entity_type.h"
#include "common/defs/ghost_kind.h"
#include "common/defs/mode.h"
#include "common/level/name_list.h"
#include "common/level/reachable.h"

struct LevelBuilder {
    Level *level;
    Vec origin;
    int placement_capacity;
    int ids[LEVEL_OBJECTS_MAX]; // The editor's number for each placement; 0 for none.
    bool has_fault;
    LevelFault fault;
};

// The text may come from the network, so even its terminator is in doubt.
static bool is_clean(const char *text, size_t size, int chars_max)
{
    return memchr(text, '\0', size) && text_is_clean(text, chars_max);
}
#define IS_CLEAN(array, chars_max) is_clean(array, sizeof(array), chars_max)

// Lists the modes in the table's order, so that the order of typing does not count.
static bool set_modes(LevelInfo *info, const char *modes, Error *error)
{
    ListedName name;
    for (const char *rest = modes; name_list_next(&rest, &name);) {
        if (mode_find(name.text) < 0) {
            return error_set(error, "modes: there is no mode called \"%s\"", name.text);
        }
    }
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        if (name_list_has(modes, mode_name(mode))) {
            name_list_add(info->modes, mode_name(mode));
        }
    }
    return true;
}

static bool set_info(LevelInfo *info, const LevelInfo *given, Error *error)
{
    if (!IS_CLEAN(given->name, NAME_CHARS_MAX) || !IS_CLEAN(given->title, NAME_CHARS_MAX)) {
        return error_set(error, "a name or title must be plain text of at most %d characters",
                         NAME_CHARS_MAX);
    }
    if (!IS_CLEAN(given->hint, LEVEL_HINT_SIZE) || !IS_CLEAN(given->theme, LEVEL_WORD_SIZE) ||
        !IS_CLEAN(given->modes, LEVEL_LIST_SIZE)) {
        return error_set(error, "the hint, theme and modes must be plain text");
    }
    if (given->clock_seconds < 0 || given->clock_seconds > LEVEL_CLOCK_MAX) {
        return error_set(error, "clock: expected from 0 to %d seconds", LEVEL_CLOCK_MAX);
    }
    TEXT_COPY(info->name, given->name);
    TEXT_COPY(info->title, given->title[0] ? given->title : given->name);
    TEXT_COPY(info->hint, given->hint);
    TEXT_COPY(info->theme, given->theme);
    info->clock_seconds = given->clock_seconds;
    info->is_lit = given->is_lit;
    info->par_seconds = clamp_int(given->par_seconds, 0, LEVEL_CLOCK_MAX);
    info->gusts = clamp_int(given->gusts, 0, LEVEL_GUSTS_MAX);
    return set_modes(info, given->modes, error);
}

static bool set_size(Level *level, int width, int height, Error *error)
{
    if (width < 1 || height < 1 || width > LEVEL_SIDE_MAX || height > LEVEL_SIDE_MAX) {
        return error_set(error, "the level is %d x %d tiles; the limits are 1 x 1 and %d x %d",
                         width, height, LEVEL_SIDE_MAX, LEVEL_SIDE_MAX);
    }
    level->width = width;
    level->height = height;
    level->walls = NEW_ARRAY(uint8_t, width * height);
    return true;
}

LevelBuilder *builder_begin(const LevelInfo *info, int width, int height)
{
    LevelBuilder *builder = NEW(LevelBuilder);
    builder->level = level_retain(NEW(Level));
    builder->has_fault = !set_size(builder->level, width, height, &builder->fault.error) ||
                         !set_info(&builder->level->info, info, &builder->fault.error);
    return builder;
}

void builder_set_origin(LevelBuilder *builder, Vec origin)
{
    builder->origin = origin;
}

// Puts the place in front of the fault's cause. Returns false.
static bool fail_at(LevelBuilder *builder, const char *what, Vec tile, int id)
{
    char number[32] = "";
    if (id != 0) {
        snprintf(number, sizeof number, " (object %d)", id);
    }
    builder->has_fault = true;
    builder->fault.has_tile = level_contains(builder->level, tile);
    builder->fault.tile = builder->fault.has_tile ? vec_add(tile, builder->origin) : (Vec){0};
    return error_wrap(&builder->fault.error, "%.*s at tile %lld, %lld%s", LEVEL_WORD_SIZE, what,
                      (long long)tile.x + builder->origin.x, (long long)tile.y + builder->origin.y,
                      number);
}

static bool fail_placement(LevelBuilder *builder, int index, const char *cause)
{
    const Placement *placement = &builder->level->placements[index];
    error_set(&builder->fault.error, "%s", cause);
    return fail_at(builder, placement->kind, placement->tile, builder->ids[index]);
}

static bool check_inside(const Level *level, Vec tile, Error *error)
{
    return level_contains(level, tile) ||
           error_set(error, "outside the map, which is %d x %d tiles", level->width, level->height);
}

void builder_tile(LevelBuilder *builder, Vec tile, int type)
{
    Level *level = builder->level;
    if (builder->has_fault) {
        return;
    }
    if (type < 0 || type >= TILE_TYPE_COUNT) {
        error_set(&builder->fault.error, "there is no such type");
        fail_at(builder, "ground", tile, 0);
    } else if (check_inside(level, tile, &builder->fault.error)) {
        level->walls[tile.y * level->width + tile.x] = (uint8_t)type;
    } else {
        fail_at(builder, "wall", tile, 0);
    }
}

int builder_tile_at(const LevelBuilder *builder, Vec tile)
{
    return level_tile(builder->level, tile);
}

static bool set_placement(Placement *placement, const Placement *given, Error *error)
{
    if (!IS_CLEAN(given->kind, LEVEL_WORD_SIZE) || !IS_CLEAN(given->detail, LEVEL_LIST_SIZE)) {
        return error_set(error, "its class and detail must be plain text");
    }
    ListedName name;
    const char *rest = given->kind;
    if (!name_list_next(&rest, &name) || !text_same_name(name.text, given->kind) ||
        !is_level_class(name.text)) {
        return error_set(error, "there is no such class");
    }
    if ((unsigned)given->team >= TEAM_COUNT) {
        return error_set(error, "there is no such team");
    }
    *placement = (Placement){.tile = given->tile, .team = given->team};
    TEXT_COPY(placement->kind, name.text);
    for (rest = given->detail; name_list_next(&rest, &name);) {
        if (strcmp(placement->kind, "den") == 0 && ghost_kind_find(name.text) < 0) {
            return error_set(error, "there is no ghost called \"%s\"", name.text);
        }
        if (strcmp(placement->kind, "mirror") == 0 && facing_find(name.text) < 0) {
            return error_set(error, "facing: expected east, south, west or north, not \"%s\"",
                             name.text);
        }
        name_list_add(placement->detail, name.text);
    }
    return true;
}

static bool add_placement(LevelBuilder *builder, const Placement *given, Error *error)
{
    Level *level = builder->level;
    int count = level->placement_count;
    if (count == LEVEL_OBJECTS_MAX) {
        return error_set(error, "past the limit of %d objects", LEVEL_OBJECTS_MAX);
    }
    level->placements =
        memory_grow(level->placements, count, &builder->placement_capacity, sizeof(Placement));
    return set_placement(&level->placements[count], given, error) &&
           check_inside(level, given->tile, error);
}

void builder_place_numbered(LevelBuilder *builder, const Placement *placement, int id)
{
    if (builder->has_fault) {
        return;
    }
    if (add_placement(builder, placement, &builder->fault.error)) {
        builder->ids[builder->level->placement_count++] = id;
    } else {
        fail_at(builder, placement->kind, placement->tile, id);
    }
}

void builder_place(LevelBuilder *builder, const Placement *placement)
{
    builder_place_numbered(builder, placement, 0);
}

static bool check_contents(LevelBuilder *builder)
{
    static const char *const NEEDED[] = {"spawn", "lantern"};
    const Level *level = builder->level;
    for (int i = 0; i < COUNT_OF(NEEDED); i++) {
        if (level_count(level, NEEDED[i]) == 0) {
            return error_set(&builder->fault.error, "no %s: add an object of class \"%s\"",
                             NEEDED[i], NEEDED[i]);
        }
    }
    for (int i = 0; i < level->placement_count; i++) {
        const Placement *placement = &level->placements[i];
        if (level_is_wall(level, placement->tile) && strcmp(placement->kind, "landmark") != 0) {
            return fail_placement(builder, i, "stands in a wall");
        }
    }
    return true;
}

static bool shares_tile(const Level *level, const Placement *lantern)
{
    for (int i = 0; i < level->placement_count; i++) {
        const Placement *other = &level->placements[i];
        if (other != lantern && vec_equal(other->tile, lantern->tile) &&
            strcmp(other->kind, "lantern") == 0) {
            return true;
        }
    }
    return false;
}

// What keeps a twin or great lantern from being lit, or NULL.
static const char *special_fault(const Level *level, const Placement *lantern, int greats)
{
    const Placement *twin = level_twin_of(level, lantern);
    if (placement_is_twin(lantern) && (!twin || level_twin_of(level, twin) != lantern)) {
        return "exactly two lanterns must have this name for \"twin\"";
    }
    if (placement_is_great(lantern) && greats == level_count(level, "lantern")) {
        return "a great lantern needs another kind to take its flame from";
    }
    bool is_special = twin || placement_is_great(lantern);
    return is_special && shares_tile(level, lantern) ? "shares its tile with another lantern"
                                                     : NULL;
}

static bool check_special_lanterns(LevelBuilder *builder)
{
    const Level *level = builder->level;
    int greats = 0;
    for (int i = 0; i < level->placement_count; i++) {
        greats += placement_is_great(&level->placements[i]);
        const char *cause = special_fault(level, &level->placements[i], greats);
        if (cause) {
            return fail_placement(builder, i, cause);
        }
    }
    return true;
}

// The first placement of a kind that has been reached, or has not; -1 if there is none.
static int find_placement(const Reachable *reach, const char *kind, bool is_reached)
{
    for (int i = 0; i < reach->level->placement_count; i++) {
        const Placement *placement = &reach->level->placements[i];
        if (strcmp(placement->kind, kind) == 0 &&
            reachable_has(reach, placement->tile) == is_reached) {
            return i;
        }
    }
    return -1;
}

// Every spawn must reach every lantern. Where one does not, the blame goes to what is walled in.
static bool check_paths(LevelBuilder *builder)
{
    const Placement *placements = builder->level->placements;
    Reachable reach;
    reachable_init(&reach, builder->level);
    int first_spawn = find_placement(&reach, "spawn", false);
    reachable_from(&reach, placements[first_spawn].tile);
    int lantern = find_placement(&reach, "lantern", false);
    int spawn = find_placement(&reach, "spawn", false);
    if (lantern >= 0) {
        reachable_from(&reach, placements[lantern].tile);
        spawn = find_placement(&reach, "spawn", true) >= 0 ? first_spawn : -1;
    }
    reachable_free(&reach);
    if (spawn >= 0) {
        return fail_placement(builder, spawn, "walls make a lantern unreachable from here");
    }
    return lantern < 0 ||
           fail_placement(builder, lantern, "unreachable: walls cut it off from every spawn");
}

static bool check_sides(LevelBuilder *builder)
{
    Level *level = builder->level;
    bool has_spawn[TEAM_COUNT] = {false};
    for (int i = 0; i < level->placement_count; i++) {
        has_spawn[level->placements[i].team] |= strcmp(level->placements[i].kind, "spawn") == 0;
    }
    bool has_both = has_spawn[TEAM_SUN] && has_spawn[TEAM_MOON];
    if (!level->info.modes[0]) {
        set_modes(&level->info, has_both ? "coop,versus" : "coop", &builder->fault.error);
    }
    if (level_allows_mode(level, "versus") && !has_both && !has_spawn[TEAM_NONE]) {
        return error_set(&builder->fault.error, "no spawn for team \"%s\", which versus needs",
                         has_spawn[TEAM_SUN] ? "moon" : "sun");
    }
    return true;
}

static int compare_placements(const void *first, const void *second)
{
    const Placement *a = first;
    const Placement *b = second;
    const int orders[] = {a->tile.y - b->tile.y, a->tile.x - b->tile.x, strcmp(a->kind, b->kind),
                          (int)a->team - (int)b->team, strcmp(a->detail, b->detail)};
    for (int i = 0; i < COUNT_OF(orders); i++) {
        if (orders[i] != 0) {
            return orders[i];
        }
    }
    return 0;
}

Level *builder_finish_placed(LevelBuilder *builder, LevelFault *fault)
{
    Level *level = builder->level;
    if (!builder->has_fault && check_contents(builder) && check_special_lanterns(builder) &&
        check_paths(builder) && check_sides(builder)) {
        for (int i = 0; i < level->width * level->height; i++) {
            level->can_change |= TILE_TYPES[level->walls[i]].becomes != level->walls[i];
        }
        qsort(level->placements, level->placement_count, sizeof(Placement), compare_placements);
    } else {
        *fault = builder->fault;
        level_release(level);
        level = NULL;
    }
    free(builder);
    return level;
}

Level *builder_finish(LevelBuilder *builder, Error *error)
{
    LevelFault fault;
    Level *level = builder_finish_placed(builder, &fault);
    if (!level) {
        *error = fault.error;
    }
    return level;
}

void builder_cancel(LevelBuilder *builder)
{
    level_release(builder->level);
    free(builder);
}
