// Lays a stage out: authored rooms on a grid, and doors that join them with loops to spare.
#include "common/maps/generator/stage.h"

#include <assert.h>
#include <stdlib.h>

#include "common/base/text.h"

enum { WALL = 2, DOOR_LEAST = 2, DOOR_MOST = 4, LOOP_PERCENT = 50, SHARED_A_DECK = 3 };

static const RoomSet *const ROOM_SETS[DISTRICT_COUNT] = {[DISTRICT_GARDEN] = &GARDEN_ROOMS,
                                                         [DISTRICT_MERE] = &MERE_ROOMS,
                                                         [DISTRICT_CRYPT] = &CRYPT_ROOMS,
                                                         [DISTRICT_GALLERY] = &GALLERY_ROOMS};

static bool is_arena(const StageDraft *draft)
{
    return draft->night.goal == GOAL_BOSS;
}

// From one room's corner to the next's. An arena's quarters have no wall between them.
static Vec pitch_of(const StageDraft *draft)
{
    int wall = is_arena(draft) ? 0 : WALL;
    return (Vec){ROOM_WIDTH + wall, ROOM_HEIGHT + wall};
}

static Vec corner_of(const StageDraft *draft, Vec cell)
{
    return (Vec){WALL + cell.x * pitch_of(draft).x, WALL + cell.y * pitch_of(draft).y};
}

static Vec size_of(const StageDraft *draft)
{
    Vec last = corner_of(draft, vec_sub(draft->goal->rooms, (Vec){1, 1}));
    return vec_add(last, (Vec){ROOM_WIDTH + WALL, ROOM_HEIGHT + WALL});
}

void stage_shuffle(StageDraft *draft, int *order, int count)
{
    for (int i = 0; i < count; i++) {
        int other = rng_below(&draft->rng, i + 1);
        order[i] = other < i ? order[other] : i;
        order[other] = i;
    }
}

// Rooms are dealt from a deck of the district's own and a few shared ones, so repeats are far
// apart.
static void deal_rooms(StageDraft *draft)
{
    const RoomSet *own = ROOM_SETS[draft->night.district];
    int deck[ROOM_SET_MAX + SHARED_A_DECK] = {0};
    int deck_size = own->count + SHARED_A_DECK;
    for (int i = 0; i < draft->room_count; i++) {
        if (i % deck_size == 0) {
            stage_shuffle(draft, deck, deck_size);
        }
        PlacedRoom *room = &draft->rooms[i];
        int card = deck[i % deck_size];
        room->plan = card < own->count
                         ? &own->rooms[card]
                         : &SHARED_ROOMS.rooms[rng_below(&draft->rng, SHARED_ROOMS.count)];
        room->is_flipped_across = rng_percent(&draft->rng, 50);
        // A landmark is tall, and would stand over what was drawn in front of it.
        room->is_flipped_down = rng_percent(&draft->rng, 50) && !room->plan->landmark;
        room->is_frozen = rng_percent(&draft->rng, draft->twist.frozen);
    }
    // On the west side or the east, so that there is somewhere far to go.
    Vec rooms = draft->goal->rooms;
    draft->home = rng_below(&draft->rng, rooms.y) * rooms.x;
    if (!draft->goal->is_eastward && rng_percent(&draft->rng, 50)) {
        draft->home += rooms.x - 1;
    }
    draft->rooms[draft->home] = (PlacedRoom){.plan = SHARED_ROOMS.special};
}

static void deal_arena(StageDraft *draft)
{
    for (int i = 0; i < draft->room_count; i++) {
        Vec cell = stage_cell(draft, i);
        draft->rooms[i] = (PlacedRoom){.plan = ROOM_SETS[draft->night.district]->special,
                                       .is_flipped_across = cell.x,
                                       .is_flipped_down = cell.y};
    }
}

static void build_room(StageDraft *draft, int index)
{
    PlacedRoom *room = &draft->rooms[index];
    room->corner = corner_of(draft, stage_cell(draft, index));
    room_build(room, draft->builder);
}

static void fill_row(StageDraft *draft, int row)
{
    Vec size = size_of(draft);
    int end = row == draft->goal->rooms.y - 1 ? size.y : corner_of(draft, (Vec){0, row + 1}).y;
    for (Vec tile = {0, row ? corner_of(draft, (Vec){0, row}).y : 0}; tile.y < end; tile.y++) {
        for (tile.x = 0; tile.x < size.x; tile.x++) {
            builder_wall(draft->builder, tile);
        }
    }
}

// The wall on a room's east or south side.
typedef struct {
    Vec first, along, through;
    int length;
} Side;

static Side side_of(const PlacedRoom *room, bool is_south)
{
    return is_south
               ? (Side){vec_add(room->corner, (Vec){0, ROOM_HEIGHT}), {1, 0}, {0, 1}, ROOM_WIDTH}
               : (Side){vec_add(room->corner, (Vec){ROOM_WIDTH, 0}), {0, 1}, {1, 0}, ROOM_HEIGHT};
}

static Vec side_tile(const Side *side, int along, int through)
{
    return vec_add(side->first,
                   vec_add(vec_scale(side->along, along, 1), vec_scale(side->through, through, 1)));
}

static bool has_ground_both_sides(const StageDraft *draft, const Side *side, int along)
{
    return builder_tile_at(draft->builder, side_tile(side, along, -1)) != TILE_WALL &&
           builder_tile_at(draft->builder, side_tile(side, along, WALL)) != TILE_WALL;
}

// Returns false if the two rooms leave no place for one.
static bool cut_door(StageDraft *draft, Side side)
{
    int start = -1;
    for (int along = 0, run = 0, choices = 0; along < side.length; along++) {
        run = has_ground_both_sides(draft, &side, along) ? run + 1 : 0;
        if (run >= DOOR_LEAST && rng_below(&draft->rng, ++choices) == 0) {
            start = along + 1 - DOOR_LEAST;
        }
    }
    int end = min_int(start + rng_between(&draft->rng, DOOR_LEAST, DOOR_MOST), side.length);
    TileTypeId type = rng_percent(&draft->rng, draft->twist.overgrown) ? TILE_HEDGE : TILE_FLOOR;
    for (int along = start; start >= 0 && along < end && has_ground_both_sides(draft, &side, along);
         along++) {
        for (int through = 0; through < WALL; through++) {
            builder_tile(draft->builder, side_tile(&side, along, through), type);
        }
    }
    return start >= 0;
}

static int root_of(const int *parents, int room)
{
    while (parents[room] != room) {
        room = parents[room];
    }
    return room;
}

// Kruskal's spanning tree over the walls in a random order, with some of the rest opened too.
static void cut_doors(StageDraft *draft)
{
    Vec rooms = draft->goal->rooms;
    int parents[STAGE_ROOMS_MAX];
    int walls[2 * STAGE_ROOMS_MAX] = {0};
    for (int i = 0; i < STAGE_ROOMS_MAX; i++) {
        parents[i] = i;
    }
    int count = 2 * draft->room_count;
    stage_shuffle(draft, walls, count);
    for (int i = 0; i < count; i++) {
        int room = walls[i] / 2;
        bool is_south = walls[i] % 2;
        Vec cell = stage_cell(draft, room);
        if (is_south ? cell.y == rooms.y - 1 : cell.x == rooms.x - 1) {
            continue;
        }
        int root = root_of(parents, room);
        int other = root_of(parents, room + (is_south ? rooms.x : 1));
        if ((root != other || rng_percent(&draft->rng, LOOP_PERCENT)) &&
            cut_door(draft, side_of(&draft->rooms[room], is_south))) {
            parents[root] = other;
        }
    }
}

PendingLevel stage_order(const NightStage *stage)
{
    const District *district = district_at(stage->district);
    StageDraft *draft = NEW(StageDraft);
    *draft = (StageDraft){.night = *stage,
                          .goal = goal_at(stage->goal),
                          .twist = stage_twist(stage),
                          .rng = {stage->seed}};
    draft->room_count = draft->goal->rooms.x * draft->goal->rooms.y;
    assert(draft->room_count <= STAGE_ROOMS_MAX);

    LevelInfo info = {.modes = "night", .clock_seconds = draft->goal->clock_seconds};
    TEXT_COPY(info.name, district->name);
    TEXT_COPY(info.title, district->title);
    TEXT_COPY(info.hint, district->sentence);
    TEXT_COPY(info.theme, district->theme);
    draft->builder = builder_begin(&info, size_of(draft).x, size_of(draft).y);
    (is_arena(draft) ? deal_arena : deal_rooms)(draft);
    return (PendingLevel){.stage = draft};
}

Level *stage_step(StageDraft *draft)
{
    int step = draft->steps_done++;
    if (step < draft->room_count) {
        if (stage_cell(draft, step).x == 0) {
            fill_row(draft, stage_cell(draft, step).y);
        }
        build_room(draft, step);
        return NULL;
    }
    if (step == draft->room_count) {
        if (is_arena(draft)) {
            stage_furnish_arena(draft);
        } else {
            cut_doors(draft);
            stage_furnish(draft);
        }
        return NULL;
    }
    Error error;
    Level *level = builder_finish(draft->builder, &error);
    assert(level && "rooms are in one piece, and doors join them all");
    free(draft);
    return level;
}

void stage_cancel(StageDraft *draft)
{
    builder_cancel(draft->builder);
    free(draft);
}
