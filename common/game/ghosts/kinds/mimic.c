// The mimic sleeps in its den while its spirit lies in one of the level's own dark lanterns, so
// nothing that a client is sent tells which. Close by, in lamplight, the lantern shows its eyes.
#include "common/base/hash.h"
#include "common/game/ghosts/senses.h"
#include "common/game/world/lantern.h"

enum {
    TELL_RANGE = 7 * TILE / 2,
    STRIKE_RANGE = 2 * TILE,
    BITE_RANGE = 9 * TILE / 8,
    PRIVACY = 8 * TILE, // It slips only into a lantern that nobody is this near.
    STARTLE_TICKS = 24,
    FLUSHED_TICKS = MS_TO_TICKS(3000),
};

static Object *hideout_of(const World *world, const Object *object)
{
    const int32_t *id = object->ghost.own.numbers;
    return world_find(world, (ObjectId){id[0], id[1]});
}

static void hide_in(const Mind *mind, const Object *lantern)
{
    ObjectId id = object_id(lantern);
    mind->ghost->own = (KindState){{id.slot, id.generation}};
}

static bool is_hiding(const World *world, const Object *object)
{
    return hideout_of(world, object) != NULL;
}

static bool is_vacant(const World *world, const Object *lantern)
{
    FOR_EACH_OBJECT (other, world, ENTITY_GHOST) {
        if (other->ghost.kind == GHOST_MIMIC && hideout_of(world, other) == lantern) {
            return false;
        }
    }
    const Object *player = world_nearest(world, ENTITY_PLAYER, lantern->at, NULL);
    return lantern_is_dark(lantern) && !lantern->flags &&
           !(player && vec_within(player->at, lantern->at, PRIVACY));
}

// Each vacant lantern is as likely as any other. The world's own generator would not do, as a
// client can work it out from the run's seed.
static void slip_into_lantern(const Mind *mind)
{
    const World *world = mind->world;
    Rng rng = {hash_int(hash_int(world->setup.seed ^ world->setup.secret, world->tick),
                        mind->object->slot)};
    int seen = 0;
    FOR_EACH_OBJECT (lantern, world, ENTITY_LANTERN) {
        if (is_vacant(world, lantern) && rng_below(&rng, ++seen) == 0) {
            hide_in(mind, lantern);
        }
    }
}

static void come_out(const Mind *mind, Object *lantern, const Object *bitten)
{
    World *world = mind->world;
    lantern->flags &= ~FLAG_HUNTED;
    hide_in(mind, NULL);
    world_place(world, mind->object, lantern->at);
    mind->object->generation++; // To a client it is a new ghost, not one that slid there.
    if (bitten) {
        mind->ghost->lead = (Lead){bitten->slot, bitten->at, {0}, world->tick};
        player_stagger(world, bitten, vec_angle(vec_sub(bitten->at, lantern->at)),
                       STARTLE_TICKS / 2);
    }
    ghost_restart(world, mind->object, bitten ? GHOST_WARNING : GHOST_STUNNED,
                  bitten ? STARTLE_TICKS : FLUSHED_TICKS);
    ghost_report_trick(world, mind->object);
}

static bool is_flushed_by(const World *world, const Object *lantern, const Object *player)
{
    const Avatar *avatar = &world->players[player->slot].avatar;
    return avatar_flags(avatar) & FLAG_FLASHING ||
           (avatar->action.state == AVATAR_STRIKE &&
            vec_within(player->at, lantern->at, STRIKE_RANGE));
}

static void lie_in_wait(const Mind *mind, Object *lantern)
{
    World *world = mind->world;
    mind->ghost->wait_ticks = mind->ghost->machine.age + THINK_TICKS;
    lantern->flags &= ~FLAG_HUNTED;
    if (!lantern_is_dark(lantern)) {
        come_out(mind, lantern, NULL);
        return;
    }
    FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
        if (!player_is_active(world, player->slot) ||
            !vec_within(player->at, lantern->at, FLASH_RADIUS) ||
            !sight_is_clear(world->level, player->at, lantern->at)) {
            continue;
        }
        bool is_flushed = is_flushed_by(world, lantern, player);
        if (is_flushed || vec_within(player->at, lantern->at, BITE_RANGE)) {
            come_out(mind, lantern, is_flushed ? NULL : player);
            return;
        }
        if (senses_can_see(world, player) && vec_within(player->at, lantern->at, TELL_RANGE)) {
            lantern->flags |= FLAG_HUNTED;
        }
    }
}

static void lurk(const Mind *mind)
{
    const Machine *machine = &mind->ghost->machine;
    Object *lantern = hideout_of(mind->world, mind->object);
    if (lantern) {
        lie_in_wait(mind, lantern);
    } else if (machine->state == GHOST_RESTING && machine->age == TICK_RATE / 2) {
        slip_into_lantern(mind);
    }
}

const GhostRules MIMIC_RULES = {.update = lurk, .has_errand = is_hiding};
