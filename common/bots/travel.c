// Turns a bot's errand into movement, on foot or as an orb.
#include "common/avatar/movement.h"
#include "common/bots/company.h"
#include "common/bots/errand.h"
#include "common/bots/fight.h"

enum {
    STEER_TICKS = 8,
    WALK_LOOKAHEAD = 8,
    ROLL_LOOKAHEAD = 2, // Any further, and it would cut across the lanterns that it went round.
    DETOUR_LOOKAHEAD = 3,
    LAST_STRETCH = 3 * TILE / 2,
    NEAR_ENOUGH = TILE / 4,
    STEP_ON = TILE / 2,
    STEP_OFF = TILE,
    PERSONAL_SPACE = TILE,
    DASH_RUN = 5 * TILE,
    DASH_PERCENT_TO_HURRY = 75,
    HUNGRY = OIL_LEVELS / 4, // Burnt.
    EMBER_LOOKOUT = 2,       // Tiles.
    BRAKING_TICKS = 16,
    BRAKING_LOOKS = 4,
};

// A lamp that burns low is fed on the way: the waypoint becomes an ember that lies nearly ahead.
static void bend_towards_ember(const Turn *turn, Vec *waypoint)
{
    const Level *level = turn->bot->level;
    Vec at = turn->avatar->at;
    Vec way = vec_sub(*waypoint, at);
    if (!turn->view->embers || turn->self->burnt < HUNGRY || turn->avatar->shutter ||
        turn->avatar->is_wisp || vec_within(way, (Vec){0}, (EMBER_LOOKOUT + 1) * TILE)) {
        return;
    }
    static const int BENDS[] = {0, 1, -1, 2, -2};
    for (int i = 0; i < COUNT_OF(BENDS); i++) {
        int angle = vec_angle(way) + BENDS[i] * ANGLE_STEPS / 12;
        Vec point = vec_add(at, vec_from_angle(angle, EMBER_LOOKOUT * TILE));
        Vec tile = tile_of(point);
        if (point.x > 0 && point.y > 0 && !level_is_wall(level, tile) &&
            embers_has(turn->view->embers, tile) &&
            route_is_straight(level, at, tile_centre(tile), AVATAR_RADIUS)) {
            *waypoint = tile_centre(tile);
            return;
        }
    }
}

// False when the route leads no further. A friend in plain sight needs no route.
static bool steer(const Turn *turn, Vec target, int lookahead)
{
    Bot *bot = turn->bot;
    Errand *errand = &bot->errand;
    Vec at = turn->avatar->at;
    if (errand->goal->type == ENTITY_PLAYER && vec_within(at, target, lookahead * TILE) &&
        route_is_straight(bot->level, at, target, AVATAR_RADIUS)) {
        errand->waypoint = target;
        return true;
    }
    if (!route_waypoint(&errand->route, bot->level, at, AVATAR_RADIUS, lookahead,
                        &errand->waypoint)) {
        return false;
    }
    if (!errand->goal->is_urgent && bot->foe.slot == NO_SLOT) {
        bend_towards_ember(turn, &errand->waypoint);
    }
    return true;
}

// The way to the next waypoint; zero when there is nowhere to go.
static Vec way_on(const Turn *turn, int lookahead)
{
    Bot *bot = turn->bot;
    Errand *errand = &bot->errand;
    if (!errand->goal || (bot->ticks < bot->dawdle_until && !errand->goal->is_urgent)) {
        return (Vec){0};
    }
    Vec at = turn->avatar->at;
    const EntityState *entity = view_find(turn->view, errand->slot);
    Vec target = entity ? entity->at : errand->at;
    errand->is_stepping_off = errand->goal->is_repeated &&
                              vec_within(at, target, errand->is_stepping_off ? STEP_OFF : STEP_ON);
    if (errand->is_stepping_off) {
        return vec_equal(at, target) ? (Vec){1, 0} : vec_sub(at, target);
    }
    int range = max_int(errand->goal->range, NEAR_ENOUGH);
    if (vec_within(at, target, range) && sight_is_clear(bot->level, at, target)) {
        return (Vec){0};
    }
    if (vec_within(at, target, LAST_STRETCH) &&
        route_is_straight(bot->level, at, target, AVATAR_RADIUS - 1)) {
        return vec_sub(target, at);
    }
    bool is_due = bot->ticks % STEER_TICKS == 0 || vec_within(at, errand->waypoint, TILE / 2);
    if (is_due && !steer(turn, target, lookahead)) {
        errand_drop(bot);
        return (Vec){0};
    }
    return vec_sub(errand->waypoint, at);
}

// Those who wait together stand apart, so that each can be seen and one lunge does not hit them
// all.
static Vec way_apart(const Turn *turn)
{
    const Bot *bot = turn->bot;
    const EntityState *friend = view_find(turn->view, bot->company.nearest);
    if (!friend || !bot->errand.goal || bot->errand.goal->range <= PERSONAL_SPACE ||
        !vec_within(turn->avatar->at, friend->at, PERSONAL_SPACE)) {
        return (Vec){0};
    }
    Vec own_side = vec_from_angle(bot_taste(bot, -2, ANGLE_STEPS), TILE / 4);
    return vec_add(vec_sub(turn->avatar->at, friend->at), own_side);
}

static bool is_in_a_hurry(const Turn *turn)
{
    const Bot *bot = turn->bot;
    bool is_lagging = bot->errand.goal == &FOLLOW_GOAL && !company_allows(turn, turn->avatar->at);
    return is_lagging || bot->skill->dash_percent >= DASH_PERCENT_TO_HURRY;
}

void errand_walk(Turn *turn)
{
    const Bot *bot = turn->bot;
    Vec way = way_on(turn, WALK_LOOKAHEAD);
    if (vec_equal(way, (Vec){0})) {
        turn->command.move = vec_resize(way_apart(turn), MOVE_MAX / 2);
    } else {
        turn->command.move = vec_resize(way, MOVE_MAX);
        turn->command.aim = vec_angle(turn->command.move);
    }
    if (bot->foe.slot == NO_SLOT && !vec_within(way, (Vec){0}, DASH_RUN) &&
        turn->avatar->action.state == AVATAR_READY && is_in_a_hurry(turn)) {
        turn->command.buttons |= BUTTON_DASH;
    }
    // A button acts as it goes down, so it is let up every other tick.
    if (bot->errand.goal && bot->ticks % 2 &&
        vec_within(turn->avatar->at, bot->errand.at, TILE / 2)) {
        turn->command.buttons |= bot->errand.goal->buttons;
    }
}

void travel_to(Turn *turn, Vec point)
{
    Bot *bot = turn->bot;
    Flood *detour = &bot->detour;
    Vec at = turn->avatar->at;
    if (!route_is_straight(bot->level, at, point, AVATAR_RADIUS - 1)) {
        if (!detour->marks || !vec_equal(detour->origin, tile_of(point))) {
            flood_begin(detour, tile_of(point));
        }
        if (flood_steps(detour, tile_of(at)) == UNREACHED) {
            flood_spread(detour, BOT_TILES_A_TICK);
        }
        if (flood_steps(detour, tile_of(at)) != UNREACHED &&
            !vec_equal(tile_of(at), detour->origin)) {
            Route route;
            route_to_origin(&route, detour, tile_of(at));
            route_waypoint(&route, bot->level, at, AVATAR_RADIUS, DETOUR_LOOKAHEAD, &point);
        }
    }
    turn->command.move = vec_resize(vec_sub(point, at), MOVE_MAX);
}

// Whether rolling on at `velocity` would soon end in a pit or against a bumper.
static bool is_reckless(const Turn *turn, Vec velocity)
{
    for (int look = 1; look <= BRAKING_LOOKS; look++) {
        Vec ahead =
            vec_add(turn->avatar->at, vec_scale(velocity, look * BRAKING_TICKS, BRAKING_LOOKS));
        TileTypeId type = level_tile(turn->bot->level, tile_of(ahead));
        if (type == TILE_PIT || type == TILE_BUMPER) {
            return true;
        }
    }
    return false;
}

// It tilts towards the difference between the speed that it wants and the speed that it has.
void errand_roll(Turn *turn)
{
    int speed = turn->bot->skill->roll_speed;
    Vec wanted = vec_resize(way_on(turn, ROLL_LOOKAHEAD), speed);
    Vec answer = fight_as_orb(turn, wanted);
    if (is_reckless(turn, turn->avatar->velocity)) {
        wanted = vec_scale(wanted, 1, 2);
    } else if (!is_reckless(turn, answer)) {
        wanted = answer;
    }
    Vec lacking = vec_sub(vec_scale(wanted, MOMENTUM_FINE, 1), turn->avatar->momentum);
    turn->command.move = vec_resize(lacking, min_int(vec_length(lacking) / 4, MOVE_MAX));
}
