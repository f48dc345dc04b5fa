// Haunt: the lamplighters must have every lantern lit at once; the haunters must outlast the clock,
// or down them all.
#include "common/game/modes/haunt/state.h"
#include "common/game/world/lantern.h"
#include "common/game/world/score.h"

enum {
    LAMP_PERCENT = -30,
    KINDLED = 1 << 16,
    COOLING_RATE = 4, // A lantern that is left cools this many times slower than it kindles.
    // The warning is renewed no oftener, so that its edge is a poor measure of distance.
    WARNING_TICKS = TICK_RATE / 4,
    POINTS_WIN = 500,
};

uint64_t players_within(const World *world, PlayerTest test, Vec point, int radius)
{
    uint64_t found = 0;
    FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
        if (vec_within(player->at, point, radius) && test(world, player->slot)) {
            bits_add(&found, player->slot);
        }
    }
    return found;
}

static void set_handicap(World *world, int lamplighters, int haunters)
{
    ((Haunt *)world->mode_state)->handicap = handicap_for(lamplighters, haunters);
}

// The dens give the kinds, and the handicap how many.
static void begin(World *world)
{
    int haunters = haunters_among(world->setup.team_size);
    set_handicap(world, world->setup.team_size - haunters, haunters);
    ground_lay_embers(world);
    pack_populate(world);
    int wanted = haunt_handicap(world)->ghosts;
    FOR_EACH_OBJECT (ghost, world, ENTITY_GHOST) {
        if (wanted-- <= 0) {
            world_destroy(world, ghost);
        }
    }
}

static void admit(World *world, Object *object, bool is_taking_over)
{
    Player *player = &world->players[object->slot];
    bool haunts = object->team == TEAM_HAUNTERS;
    const Handicap *handicap = haunt_handicap(world);
    int hearts = haunts ? handicap->haunter_hearts : handicap->lamplighter_hearts;
    player->avatar.stats.hearts = hearts - HEARTS_FULL;
    player->hearts = is_taking_over ? min_int(player->hearts, hearts) : hearts;
    if (haunts) {
        haunter_admit(world, object);
    } else {
        player->avatar.stats.lamp = LAMP_PERCENT;
    }
}

static void follow_numbers(World *world)
{
    int counts[TEAM_COUNT] = {0};
    FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
        counts[player->team]++;
    }
    set_handicap(world, counts[TEAM_NONE], counts[TEAM_HAUNTERS]);
}

static bool is_haunting(const World *world, int player)
{
    return player_is_standing(world, player) && player_is_haunter(world, player);
}

// The fallen feel nothing, or they could drift about as scouts.
static void warn(World *world, Object *player)
{
    player->flags &= ~(FLAG_HAUNTER_NEAR | FLAG_HAUNTER_CLOSE);
    if (player_is_active(world, player->slot)) {
        player->flags |=
            (players_within(world, is_haunting, player->at, HAUNTER_NEAR) ? FLAG_HAUNTER_NEAR : 0) |
            (players_within(world, is_haunting, player->at, HAUNTER_CLOSE) ? FLAG_HAUNTER_CLOSE
                                                                           : 0);
    }
}

static uint64_t kindlers_of(const World *world, const Object *lantern)
{
    uint64_t kindlers = players_within(world, player_is_active, lantern->at, TEND_RADIUS);
    uint64_t near = kindlers;
    FOR_EACH_BIT (slot, &near, 1) {
        if (world->players[slot].avatar.shutter ||
            !sight_is_clear(world->level, lantern->at, world->pool.objects[slot]->at)) {
            bits_remove(&kindlers, slot);
        }
    }
    return kindlers;
}

// Its warmth gives each of them a heart back, and each has the points.
static void catch_light(World *world, Object *lantern, uint64_t kindlers)
{
    int first = __builtin_ctzll(kindlers);
    lantern->lantern.turned = lantern->progress = 0;
    lantern_light(world, lantern, world_object(world, first), TEAM_NONE);
    FOR_EACH_BIT (slot, &kindlers, 1) {
        Player *player = &world->players[slot];
        player->hearts = min_int(player->hearts + 1, stats_hearts(&player->avatar.stats));
        score_award(world, slot, slot == first ? 0 : POINTS_LANTERN);
    }
}

static void kindle(World *world, Object *lantern)
{
    uint64_t kindlers = kindlers_of(world, lantern);
    int rate = KINDLED / haunt_handicap(world)->kindle_ticks;
    int32_t *heat = &lantern->lantern.turned;
    *heat = kindlers ? *heat + rate * __builtin_popcountll(kindlers)
                     : max_int(*heat - rate / COOLING_RATE, 0);
    lantern->progress = min_int((*heat * PROGRESS_FULL + KINDLED - 1) / KINDLED, PROGRESS_FULL);
    if (*heat >= KINDLED) {
        catch_light(world, lantern, kindlers);
    }
}

static void finish(World *world, Outcome outcome, Team winner)
{
    FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
        score_award(world, player->slot, player->team == (int32_t)winner ? POINTS_WIN : 0);
        player->flags &= ~(FLAG_HAUNTER_NEAR | FLAG_HAUNTER_CLOSE | FLAG_MARKED);
        // Everyone may see where it was.
        player->flags |= player_is_haunter(world, player->slot) ? FLAG_SPOTTED : 0;
    }
    world_end(world, outcome, winner);
}

static void judge(World *world)
{
    if (lanterns_left_to_light(world) == 0) {
        finish(world, OUTCOME_WON, TEAM_NONE);
    } else if (player_any(world, player_is_fallen) && !player_any(world, player_is_active)) {
        finish(world, OUTCOME_ALL_DOWN, TEAM_HAUNTERS);
    } else if (world->clock_ticks == 1) {
        world->status.seconds_left = 0;
        finish(world, OUTCOME_CLOCK_EXPIRED, TEAM_HAUNTERS);
    }
}

static void step(World *world)
{
    follow_numbers(world);
    FOR_EACH_OBJECT (lantern, world, ENTITY_LANTERN) {
        if (lantern_is_dark(lantern)) {
            kindle(world, lantern);
        } else {
            lantern->progress = 0; // Until a haunter who is still snuffing it says otherwise.
        }
    }
    FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
        if (player_is_haunter(world, player->slot)) {
            haunter_update(world, player);
        } else if (world->tick % WARNING_TICKS == 0) {
            warn(world, player);
        }
    }
    judge(world);
}

// Only a friend gets them up.
static void tend_fallen(World *world, Object *player, int ticks_down)
{
    (void)world;
    (void)ticks_down;
    player->flags &= ~(FLAG_HAUNTER_NEAR | FLAG_HAUNTER_CLOSE);
}

const ModeRules HAUNT_RULES = {
    .clock_seconds = 180,
    .scenario = SCENARIO_TREASURE_HUNT,
    .has_reviving = true,
    .state_size = sizeof(Haunt),
    .begin = begin,
    .step = step,
    .admit = admit,
    .tend_fallen = tend_fallen,
    .observe = haunters_observe,
};
