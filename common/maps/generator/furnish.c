// What stands in a stage's rooms: its goal's stations, lanterns, dens and finds.
#include <stdlib.h>

#include "common/base/text.h"
#include "common/defs/ghost_kind.h"
#include "common/level/name_list.h"
#include "common/maps/generator/stage.h"

enum { DENS_FIRST = 4, STAGES_A_DEN = 5, SNUFFER_STAGE = 4, ROOMS_A_FLARE = 7 };

static const char *const BROODS[] = {"chaser", "chaser,flanker", "ambusher", "flanker,ambusher"};

static void put(StageDraft *draft, int room, char symbol, const char *kind, const char *detail)
{
    room_place(draft->builder, kind, detail, room_spot(&draft->rooms[room], symbol));
}

static int rooms_between(const StageDraft *draft, int from, int to)
{
    Vec gap = vec_sub(stage_cell(draft, from), stage_cell(draft, to));
    return abs(gap.x) + abs(gap.y);
}

// Eastward it is in the next column, and another row. Otherwise it is about as far as can be.
static int next_station(StageDraft *draft, int from, const bool *is_taken)
{
    Vec rooms = draft->goal->rooms;
    if (draft->goal->is_eastward) {
        Vec cell = stage_cell(draft, from);
        return (cell.y + rng_between(&draft->rng, 1, rooms.y - 1)) % rooms.y * rooms.x + cell.x + 1;
    }
    int best = from;
    for (int room = 0, most = 0; room < draft->room_count; room++) {
        int merit = 2 * rooms_between(draft, from, room) + rng_below(&draft->rng, 5);
        if (!is_taken[room] && merit > most) {
            most = merit;
            best = room;
        }
    }
    return best;
}

static void place_stations(StageDraft *draft, bool *is_taken)
{
    const StageGoal *goal = draft->goal;
    for (int i = 0, room = draft->home; i < goal->stations; i++) {
        room = next_station(draft, room, is_taken);
        is_taken[room] = true;
        put(draft, room, 'L', goal->station_kind,
            goal->station_detail ? goal->station_detail : station_detail(i).text);
    }
}

static void place_lanterns(StageDraft *draft, const int *order, int count, const bool *is_taken)
{
    int twins = draft->night.goal == GOAL_LIGHT_ALL ? 1 + draft->night.number / DISTRICT_STAGES : 0;
    put(draft, draft->home, 'L', "lantern", "");
    for (int i = 0; i < count * draft->goal->lantern_percent / 100; i++) {
        ShortText detail = i < twins ? short_text("twin,%d", i) : (ShortText){0};
        if (!is_taken[order[i]]) {
            put(draft, order[i], 'L', "lantern", detail.text);
        }
        if (i < twins) {
            put(draft, order[i], 'l', "lantern", detail.text);
        }
    }
}

static void add_ghost(char *brood, const char *kind)
{
    if (ghost_kind_find(kind) >= 0) {
        name_list_add(brood, kind);
    }
}

static void place_den(StageDraft *draft, int room, int number)
{
    const NightStage *night = &draft->night;
    char brood[LEVEL_LIST_SIZE];
    TEXT_COPY(brood, BROODS[number % COUNT_OF(BROODS)]);
    if (number % 2 == 0) {
        add_ghost(brood, district_at(night->district)->ghost);
    }
    if (number < draft->twist.snuffers + (night->number >= SNUFFER_STAGE)) {
        add_ghost(brood, "snuffer");
    }
    if (number < draft->twist.strangers) {
        int other = (night->district + 1 + number % (DISTRICT_COUNT - 1)) % DISTRICT_COUNT;
        add_ghost(brood, district_at(other)->ghost);
    }
    put(draft, room, 'd', "den", brood);
}

static void place_finds(StageDraft *draft, const int *order, int count)
{
    static const char *const FINDS[][2] = {
        {"armour", ""}, {"chest", ""}, {"key", ""}, {"chest", "locked"}};
    int flares = draft->twist.no_flares ? 0 : draft->room_count / ROOMS_A_FLARE;
    for (int i = 0; i < min_int(COUNT_OF(FINDS) + flares, count); i++) {
        bool is_flare = i >= COUNT_OF(FINDS);
        put(draft, order[i], '$', is_flare ? "flare" : FINDS[i][0], is_flare ? "" : FINDS[i][1]);
    }
}

// Every room but home, in a random order. Returns how many.
static int shuffle_rooms(StageDraft *draft, int *order)
{
    int count = draft->room_count - 1;
    stage_shuffle(draft, order, count);
    for (int i = 0; i < count; i++) {
        order[i] += order[i] >= draft->home;
    }
    return count;
}

void stage_furnish(StageDraft *draft)
{
    bool is_taken[STAGE_ROOMS_MAX] = {false};
    int order[STAGE_ROOMS_MAX] = {0};
    is_taken[draft->home] = true;
    place_stations(draft, is_taken);
    place_lanterns(draft, order, shuffle_rooms(draft, order), is_taken);
    place_finds(draft, order, shuffle_rooms(draft, order));

    int count = shuffle_rooms(draft, order);
    int wanted = DENS_FIRST + draft->night.number / STAGES_A_DEN + draft->twist.dens;
    for (int i = 0, dens = 0; i < count && dens < wanted; i++) {
        if (rooms_between(draft, draft->home, order[i]) > 1) {
            place_den(draft, order[i], dens++);
        }
    }
}

void stage_furnish_arena(StageDraft *draft)
{
    static const struct {
        const char *kind;
        Vec from_middle;
    } FIXED[] = {{"spawn", {-1, 6}}, {"spawn", {0, 6}},  {"bow", {-3, 8}},
                 {"sword", {0, 8}},  {"shield", {2, 8}}, {"armour", {-1, -9}}};
    Vec middle = draft->rooms[draft->room_count - 1].corner;
    for (int i = 0; i < COUNT_OF(FIXED); i++) {
        room_place(draft->builder, FIXED[i].kind, "", vec_add(middle, FIXED[i].from_middle));
    }
    for (int room = 0; room < draft->room_count; room++) {
        put(draft, room, 'L', "lantern", "");
        // Of the inner four, two that face each other across the middle.
        if (stage_cell(draft, room).x == stage_cell(draft, room).y) {
            put(draft, room, 'l', "lantern", "");
        }
    }
    char brood[LEVEL_LIST_SIZE] = "";
    add_ghost(brood, district_at(draft->night.district)->boss);
    room_place(draft->builder, "den", brood, vec_add(middle, (Vec){0, -2}));
}
