// Co-op: have every lantern lit at once before the clock, or the team's lives, run out.
#include "common/game/modes/coop.h"

#include "common/game/ghosts/climax.h"
#include "common/game/ghosts/director.h"
#include "common/game/keeper/mission.h"
#include "common/game/world/lantern.h"
#include "common/game/world/special_lantern.h"

enum {
    LIVES_ALONE = 3,
    PLAYERS_PER_EXTRA_LIFE = 4,
    LIVES_SAVED_MAX = 2, // Beyond what the team starts a game with.
    WAIT_FOR_HELP_TICKS = 7 * TICK_RATE,
    WAIT_ALONE_TICKS = 2 * TICK_RATE,
};

static int lives_for(int team_size)
{
    return LIVES_ALONE + (team_size - 1) / PLAYERS_PER_EXTRA_LIFE;
}

int coop_kept_lives(const WorldSetup *setup)
{
    int brought = lives_for(setup->team_size) - lives_for(setup->carry.team_size);
    return clamp_int(setup->carry.lives + brought, 0, LIVES_MAX);
}

// Each level completed earns one back.
static int starting_lives(const WorldSetup *setup)
{
    int fresh = lives_for(setup->team_size) + difficulty_at(setup->difficulty)->extra_lives;
    return min_int(setup->carry.is_carried ? coop_kept_lives(setup) + 1 : fresh,
                   min_int(fresh + LIVES_SAVED_MAX, LIVES_MAX));
}

static int clock_seconds(const World *world)
{
    return clamp_int(world_full_clock(world) * world->difficulty->clock / 100, 1, LEVEL_CLOCK_MAX);
}

void coop_begin(World *world)
{
    world_set_clock(world, clock_seconds(world));
    world->status.lives = starting_lives(&world->setup);
    special_lanterns_open(world);
    ground_lay_embers(world);
    pack_populate(world);
    director_start(world);
}

static void begin(World *world)
{
    coop_begin(world);
    keeper_start_remarking(world);
    mission_offer(world);
}

void coop_grow_team(World *world, int size_before)
{
    Status *status = &world->status;
    int brought = lives_for(world->setup.team_size) - lives_for(size_before);
    status->lives = min_int(status->lives + brought, LIVES_MAX);
    pack_grow(world, size_before);
}

bool coop_is_all_lit(World *world)
{
    return lanterns_left_to_light(world) == 0 && climax_is_over(world);
}

void coop_judge(World *world, bool is_completed)
{
    if (is_completed) {
        world_end(world, OUTCOME_ALL_LIT, TEAM_NONE);
    } else if (world->status.lives == 0 && player_any(world, player_is_fallen) &&
               !player_any(world, player_is_active)) {
        world_end(world, OUTCOME_ALL_DOWN, TEAM_NONE);
    } else {
        keeper_watch(world);
    }
}

static void step(World *world)
{
    coop_judge(world, coop_is_all_lit(world));
}

void coop_touch_lantern(const Contact *contact)
{
    lantern_touch(contact->world, contact->other, contact->mover, true);
    if (contact->other->flags & FLAG_GREAT && lantern_is_dark(contact->other)) {
        keeper_hint(contact->world, contact->mover->slot, LINE_GREAT);
    }
}

// At the lit lantern nearest to the nearest friend who stands, or else to where the wisp is.
static void respawn(World *world, Object *player)
{
    Vec near = player->at;
    int least = INT32_MAX;
    FOR_EACH_OBJECT (other, world, ENTITY_PLAYER) {
        int distance = vec_length(vec_sub(other->at, player->at));
        if (player_is_active(world, other->slot) && distance < least) {
            least = distance;
            near = other->at;
        }
    }
    const Object *lantern = world_nearest(world, ENTITY_LANTERN, near, lantern_is_lit);
    player_respawn_at(world, player, lantern ? lantern->at : ground_next_spawn(world, TEAM_NONE));
}

// A friend's help is free; when none comes, getting up costs one of the team's lives.
void coop_tend_fallen(World *world, Object *player, int ticks_down)
{
    int wait = player_any(world, player_is_active) ? WAIT_FOR_HELP_TICKS : WAIT_ALONE_TICKS;
    player_count_down(world, player, world->status.lives > 0 ? max_int(wait - ticks_down, 1) : 0);
    if (ticks_down >= wait && world->status.lives > 0 && !world->players[player->slot].revival) {
        world->status.lives--;
        respawn(world, player);
    }
}

const ModeRules COOP_RULES = {
    .clock_seconds = 180,
    .scenario = SCENARIO_TREASURE_HUNT,
    .has_reviving = true,
    .begin = begin,
    .step = step,
    .touch_lantern = coop_touch_lantern,
    .update_lantern = twin_update,
    .tend_fallen = coop_tend_fallen,
    .grow_team = coop_grow_team,
};
