#include "common/game/ghosts/director.h"

#include <stdlib.h>

#include "common/game/ghosts/muster.h"
#include "common/game/ghosts/pack_state.h"
#include "common/game/world/lantern.h"
#include "common/level/sight.h"

enum {
    REVIEW_TICKS = TICK_RATE / 4, // Players are reviewed in turn, each once in so many.
    SPOT_RADIUS = 2 * TILE,
    STAGE_MAX = 12,         // Nothing changes beyond it.
    REST_PERCENT_MAX = 130, // Any longer would be a lull.
    FIRST_LULL_TICKS = MS_TO_TICKS(4500),
    NIGHT_CALM_TICKS = MS_TO_TICKS(5000), // More, to read what a stage asks.
    LULL_TICKS = MS_TO_TICKS(12000),
    LAST_TRACK_TICKS = MS_TO_TICKS(3000), // Into a rest.
    STRESS_OF_A_HIT = 1,
    STRESS_OF_A_FALL = 2,
    STRESS_ENOUGH = 3, // And one more for each friend: then a peak ends early.
};

typedef struct {
    int ticks;
    DirectorMood next;
    int hunters, per_stages; // For each group of friends; one more in so many stages.
    int send_ticks, callers, pause_ticks;
} MoodRow;

static const MoodRow MOODS[MOOD_COUNT] = {
    [MOOD_CALM] = {MS_TO_TICKS(1500), MOOD_BUILD, 0, 0, 0, HUNTERS_CALLED_MAX, MS_TO_TICKS(300)},
    [MOOD_BUILD] = {MS_TO_TICKS(15000), MOOD_PEAK, 1, 6, MS_TO_TICKS(3500), 3, MS_TO_TICKS(700)},
    [MOOD_PEAK] = {MS_TO_TICKS(9000), MOOD_REST, 2, 2, MS_TO_TICKS(2000), HUNTERS_CALLED_MAX,
                   MS_TO_TICKS(400)},
    [MOOD_REST] = {MS_TO_TICKS(10000), MOOD_BUILD, 0, 0, 0, 0, MS_TO_TICKS(1200)},
    [MOOD_CLIMAX] = {INT32_MAX, MOOD_REST, 2, 2, MS_TO_TICKS(1500), HUNTERS_CALLED_MAX,
                     MS_TO_TICKS(400)},
};

static const Pressure LULL = {2, MS_TO_TICKS(1200), 2, MS_TO_TICKS(700), 100, true, 1};
// The first levels teach, so straying costs little until this one.
enum { STRAY_STAGE = 3 };
static const Pressure STRAY_EARLY = {1, MS_TO_TICKS(5000), 3, MS_TO_TICKS(300), 100, false, 1};
// One warns while another still lunges.
static const Pressure STRAY = {
    8, MS_TO_TICKS(400), HUNTERS_CALLED_MAX, -MS_TO_TICKS(400), 140, true, 2};

// The campaign's last level is its peak: the waves are bigger and quicker, and hit harder.
enum { FINALE_STAGE = 7, FINALE_HEARTS = 2, FINALE_LUNGE_HASTE = 3 };

typedef struct {
    int more_hunters, send_haste, pace;
    int overlap_ticks; // Taken off the pause between lunges.
} FinaleRow;

// By team size. A pair is pressed least, since one fall leaves nobody to cover the rescue.
static const FinaleRow FINALE[] = {
    {5, 3, 130, MS_TO_TICKS(340)},
    {4, 3, 130, MS_TO_TICKS(200)},
    {7, 4, 135, MS_TO_TICKS(340)},
    {10, 6, 140, MS_TO_TICKS(500)},
};

// What a Twist's fury of 100 adds.
enum {
    FURY_HUNTERS = 8,
    FURY_PACE = 40,
    FURY_SEND_HASTE = 5,
    FURY_OVERLAP_TICKS = MS_TO_TICKS(800),
    FURY_RELENTLESS = 70, // From this much on.
};

// Per cent of the time that the pack leaves between its moves.
static int mercy(const World *world)
{
    return 100 * 100 / world->difficulty->pressure;
}

void director_start(World *world)
{
    world->pack->director.is_on =
        world_first(world, ENTITY_GHOST) != NULL && !boss_is_present(world);
    world->pack->director.mood_began = world->setup.mode == MODE_NIGHT ? NIGHT_CALM_TICKS : 0;
    world->pack->director.lull_at = world->pack->director.mood_began + FIRST_LULL_TICKS;
}

void director_note_contact(World *world)
{
    world->pack->director.lull_at = world->tick + LULL_TICKS;
}

void director_set_mood(World *world, DirectorMood mood)
{
    Director *director = &world->pack->director;
    world->status.mood = mood;
    director->mood_began = world->tick;
    director->stress = mood == MOOD_BUILD ? 0 : director->stress;
    if (mood == MOOD_REST) {
        // Or those that answered a call would hunt right through the rest.
        FOR_EACH_OBJECT (object, world, ENTITY_GHOST) {
            object->ghost.fixed_until =
                min_int(object->ghost.fixed_until, world->tick + LAST_TRACK_TICKS);
        }
    }
}

static bool is_finale(const World *world)
{
    return world->setup.mode == MODE_COOP && world->setup.stage == FINALE_STAGE;
}

static void harden_finale(const World *world, Pressure *pressure)
{
    const FinaleRow *row = &FINALE[clamp_int(world->setup.team_size, 1, COUNT_OF(FINALE)) - 1];
    pressure->hunters += row->more_hunters;
    pressure->pace = row->pace;
    pressure->send_ticks /= row->send_haste;
    pressure->pause_ticks = pressure->pause_ticks / FINALE_LUNGE_HASTE - row->overlap_ticks;
    pressure->is_relentless = true;
}

// Every fall costs a life to one who plays alone, and hardly any to a crowd.
static int fury_of(const World *world)
{
    static const int PERCENTS[] = {30, 100, 130, 160};
    int row = clamp_int(world->setup.team_size, 1, COUNT_OF(PERCENTS)) - 1;
    return world->twist.fury * PERCENTS[row] / 100;
}

// The Long Night's answer to a team that grows stronger with every stage.
static void enrage(Pressure *pressure, int fury)
{
    pressure->hunters += FURY_HUNTERS * fury / 100;
    pressure->pace += FURY_PACE * fury / 100;
    pressure->send_ticks = pressure->send_ticks * 100 / (100 + FURY_SEND_HASTE * fury);
    pressure->pause_ticks -= FURY_OVERLAP_TICKS * min_int(fury, 100) / 100;
    pressure->is_relentless |= fury >= FURY_RELENTLESS;
}

Pressure director_pressure(const World *world, int player)
{
    const MoodRow *mood = &MOODS[world->status.mood];
    int stage = min_int(world->setup.stage, STAGE_MAX);
    Pressure pressure = {mood->hunters + (mood->per_stages ? stage / mood->per_stages : 0),
                         mood->send_ticks,
                         mood->callers,
                         mood->pause_ticks,
                         100,
                         false,
                         1};
    if (is_finale(world) && pressure.hunters > 0) {
        harden_finale(world, &pressure);
    }
    if (pressure.hunters > 0) {
        enrage(&pressure, fury_of(world));
    }
    if (world->pool.objects[player]->flags & FLAG_HUNTED) {
        int hunters = pressure.hunters;
        pressure = stage < STRAY_STAGE ? STRAY_EARLY : STRAY;
        pressure.hunters = max_int(pressure.hunters, hunters);
    }
    if (world->pack->director.is_on && world->tick >= world->pack->director.lull_at &&
        pressure.hunters <= LULL.hunters) {
        pressure = LULL;
    }
    int hearts =
        is_finale(world) ? FINALE_HEARTS : twist_blow_hearts(&world->twist, world->setup.team_size);
    pressure.hearts = max_int(pressure.hearts, hearts);
    pressure.hunters = (pressure.hunters * world->difficulty->pressure + 50) / 100;
    pressure.send_ticks = pressure.send_ticks * mercy(world) / 100;
    pressure.pause_ticks += abs(pressure.pause_ticks) * (mercy(world) - 100) / 100;
    return pressure;
}

// The player and their friends in range, a bit each.
static uint64_t group_of(const World *world, const Object *player, bool *has_company)
{
    uint64_t group = 0;
    bool has_friends = false;
    *has_company = false;
    FOR_EACH_OBJECT (other, world, ENTITY_PLAYER) {
        bool is_near = vec_within(other->at, player->at, COMPANY_RANGE);
        if (is_near) {
            bits_add(&group, other->slot);
        }
        if (other != player && player_is_active(world, other->slot)) {
            has_friends = true;
            *has_company |= is_near && (vec_within(other->at, player->at, EARSHOT_RANGE) ||
                                        sight_is_clear(world->level, other->at, player->at));
        }
    }
    // One who plays alone, or is the last standing, has nobody to stray from.
    *has_company |= !has_friends;
    return group;
}

static void press(World *world, const Object *player, uint64_t group)
{
    Watch *watches = world->pack->director.watches;
    Pressure pressure = director_pressure(world, player->slot);
    int sent_for = watches[player->slot].sent_for;
    if ((sent_for && world->tick - sent_for < pressure.send_ticks) ||
        muster_count(world, group) >= pressure.hunters ||
        !muster_send(world, player, pressure.is_relentless)) {
        return;
    }
    FOR_EACH_BIT (slot, &group, 1) {
        watches[slot].sent_for = world->tick;
    }
}

static void review(World *world, int slot)
{
    Watch *watch = &world->pack->director.watches[slot];
    Object *player = world->pool.objects[slot];
    if (player) {
        player->flags &= ~FLAG_HUNTED;
    }
    if (!player || !player_is_active(world, slot) || world->status.mood == MOOD_CALM) {
        watch->in_company = watch->on_the_move = world->tick;
        return;
    }
    bool has_company;
    uint64_t group = group_of(world, player, &has_company);
    if (has_company) {
        watch->in_company = world->tick;
    }
    if (!vec_within(player->at, watch->spot, SPOT_RADIUS) || world->status.mood == MOOD_CLIMAX) {
        watch->spot = player->at;
        watch->on_the_move = world->tick;
    }
    if (world->tick - watch->in_company > STRAY_TICKS ||
        world->tick - watch->on_the_move > IDLE_TICKS) {
        player->flags |= FLAG_HUNTED;
    }
    if (world->flare_ticks == 0) {
        press(world, player, group);
    }
}

static bool is_mood_over(const World *world)
{
    const Director *director = &world->pack->director;
    int mood = world->status.mood;
    int ticks = mood == MOOD_REST
                    ? MOODS[mood].ticks * min_int(mercy(world), REST_PERCENT_MAX) / 100
                    : MOODS[mood].ticks;
    bool has_had_enough = director->stress >= STRESS_ENOUGH + world->setup.team_size - 1;
    return world->tick - director->mood_began >= ticks || (mood == MOOD_PEAK && has_had_enough);
}

void director_update(World *world)
{
    if (!world->pack->director.is_on) {
        return;
    }
    if (is_mood_over(world)) {
        director_set_mood(world, MOODS[world->status.mood].next);
    }
    for (int slot = world->tick % REVIEW_TICKS; slot < ROOM_PLAYERS_MAX; slot += REVIEW_TICKS) {
        review(world, slot);
    }
}

// So that racing ahead alone does not pay, even once the lives are spent.
static void put_out_lanterns_near(World *world, Vec at)
{
    enum { LANTERNS_LOST = 2 };
    for (int i = 0; i < LANTERNS_LOST; i++) {
        const Object *lantern = world_nearest(world, ENTITY_LANTERN, at, lantern_is_lit);
        if (lantern) {
            lantern_put_out(world, world_object(world, lantern->slot), NULL);
        }
    }
}

// Once the levels have taught it, the pack takes a life from the team for a stray that it fells.
static void take_toll(World *world, int player)
{
    const Watch *watch = &world->pack->director.watches[player];
    if (world->pack->director.is_on && world->setup.stage >= STRAY_STAGE &&
        world->pool.objects[player]->flags & FLAG_HUNTED &&
        world->tick - watch->in_company > STRAY_TICKS) {
        world->status.lives = max_int(world->status.lives - 1, 0);
        if (world->setup.mode == MODE_COOP && world->status.mood != MOOD_CLIMAX) {
            put_out_lanterns_near(world, world->pool.objects[player]->at);
        }
    }
}

void director_observe(World *world, const Event *event)
{
    Director *director = &world->pack->director;
    director->stress += (event->type == EVENT_HIT) * STRESS_OF_A_HIT +
                        (event->type == EVENT_DOWN) * STRESS_OF_A_FALL;
    if (event->type == EVENT_DOWN) {
        take_toll(world, event->target);
    }
}
