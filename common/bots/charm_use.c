#include "common/bots/charm_use.h"

#include "common/bots/fight.h"
#include "common/defs/effect_kind.h"
#include "common/defs/ghost_kind.h"
#include "common/defs/weapon.h"

enum { DARK_TICKS = MS_TO_TICKS(2000) };

static void dodge(Turn *turn, const EntityState *ghost)
{
    if (ghost->state == GHOST_WARNING && turn->bot->foe.will_dash && turn->avatar->dash_wait == 0) {
        turn->command.buttons &= ~BUTTON_ATTACK;
        fight_dash(turn);
    }
}

static void dash_at(Turn *turn, const EntityState *ghost)
{
    dodge(turn, ghost);
    if (turn->avatar->dash_wait == 0 && turn->bot->foe.will_dash &&
        turn->avatar->action.state == AVATAR_READY && !(turn->command.buttons & BUTTON_ATTACK)) {
        fight_move(turn, turn_angle(turn, ghost->at));
        fight_dash(turn);
    }
}

static void flash(Turn *turn, const EntityState *ghost)
{
    (void)ghost;
    Bot *bot = turn->bot;
    if (!turn->avatar->shutter && !turn->avatar->flash_wait && bot->foe.will_dash &&
        !(bot->dropped_habits & HABIT_SHUTTER)) {
        bot->open_at = bot->ticks + DARK_TICKS;
    }
}

// A beam needs the lamp open.
static void keep_open(Turn *turn)
{
    turn->bot->shutter_at = max_int(turn->bot->shutter_at, turn->bot->ticks + 2);
}

static void hold_up(Turn *turn, const EntityState *ghost)
{
    (void)ghost;
    turn->command.buttons |= BUTTON_ATTACK;
}

static void shine(Turn *turn, const EntityState *ghost)
{
    hold_up(turn, ghost);
    keep_open(turn);
}

static void strike(Turn *turn, const EntityState *ghost)
{
    if (turn->bot->foe.will_dash && turn->avatar->action.state == AVATAR_READY) {
        hold_up(turn, ghost);
    } else if (turn->avatar->action.state == AVATAR_WIND_UP) {
        turn->command.buttons &= ~BUTTON_ATTACK;
    }
}

// The rest work as the bot plays anyway.
static const struct {
    void (*use)(Turn *turn, const EntityState *ghost);
    int range;
} USES[CHARM_COUNT] = {
    [CHARM_SUNBURST] = {flash, 5 * TILE},       [CHARM_FIRE_RING] = {flash, 5 * TILE},
    [CHARM_HAIR_TRIGGER] = {flash, 4 * TILE},   [CHARM_GLASS_HEART] = {flash, 5 * TILE},
    [CHARM_CINDER_HEELS] = {dodge, 4 * TILE},   [CHARM_SECOND_WIND] = {dodge, 4 * TILE},
    [CHARM_WHIRLWIND] = {strike, 5 * TILE / 2}, [CHARM_SNARE] = {dodge, 5 * TILE},
    [CHARM_COMET] = {dash_at, 3 * TILE},        [CHARM_THUNDERCLAP] = {dash_at, 3 * TILE},
    [CHARM_CRESCENT] = {strike, 4 * TILE},      [CHARM_LANCER] = {strike, 7 * TILE / 2},
    [CHARM_MIRROR] = {shine, BEAM_LENGTH},      [CHARM_CLOSE_SHAVE] = {dodge, 4 * TILE},
    [CHARM_BELL] = {strike, 3 * TILE},          [CHARM_RAM] = {strike, 3 * TILE},
};

void charms_use(Turn *turn)
{
    const EntityState *ghost = view_find(turn->view, turn->bot->foe.slot);
    // A boss is a puzzle, and has tactics of its own.
    if (!ghost || ghost->type != ENTITY_GHOST || ghost_kind_at(ghost->variant)->is_boss ||
        ghost->state == GHOST_STUNNED) {
        return;
    }
    CharmSet working = charm_set_for_weapon(entity_charms(turn->self), turn->avatar->weapon);
    FOR_EACH_BIT (charm, &working, 1) {
        if (USES[charm].use && turn_distance(turn, ghost->at) < USES[charm].range) {
            USES[charm].use(turn, ghost);
        }
    }
}
