// Goals at lanterns: plain ones, twins, great ones, the last one, and those of versus.
#include "common/bots/company.h"
#include "common/bots/goal.h"
#include "common/defs/ghost_kind.h"

enum {
    // In steps.
    CLAIMED_COST = 25,
    CROWD_COST = 6,
    TASTE_COST = 10,
    REFUGE_STEPS = 7,

    ASKING_RANGE = 3 * TILE, // A person who stands this near a great lantern wants the flame.
    TWIN_PATIENCE = MS_TO_TICKS(12000),
    THREATS_TO_SHELTER = 2,
};

static int lanterns_left(const Turn *turn)
{
    return turn->view->status.lantern_total - turn->view->status.lanterns[TEAM_NONE];
}

// A follower lights what its leader passes by, and leaves them twins and the last one.
static int price_light(const Turn *turn, const EntityState *lantern, int steps)
{
    if (lantern->state == LANTERN_LIT || lantern->flags & FLAG_GREAT || lantern->progress > 0) {
        return UNREACHED;
    }
    const Bot *bot = turn->bot;
    if (bot->company.leader != NO_SLOT) {
        bool is_free = steps <= NEARBY_STEPS && company_allows(turn, lantern->at) &&
                       !(lantern->flags & FLAG_TWIN) && lanterns_left(turn) > 1 &&
                       company_nearer(turn, lantern->at, 0) == 0;
        return is_free ? steps + LANTERN_COST : UNREACHED;
    }
    bool shares_out = bot->dropped_habits & HABIT_COMPANY || turn->self->flags & FLAG_ROLLING;
    int claims = shares_out ? company_nearer(turn, lantern->at, 0) : 0;
    return steps + LANTERN_COST + min_int(claims, 2) * CLAIMED_COST;
}

// The bit of the one player who keeps a kindled twin burning, a person for choice; 0 if none does.
static uint64_t keeper_of(const Turn *turn, const EntityState *kindled)
{
    uint64_t there = 0;
    FOR_EACH_ENTITY(player, turn->view)
    {
        if (player->type == ENTITY_PLAYER && player->state != AVATAR_DOWN &&
            vec_within(player->at, kindled->at, TILE)) {
            bits_add(&there, player->slot);
        }
    }
    there = there & turn->bot->people ? there & turn->bot->people : there;
    return there & -there;
}

// One keeps a kindled twin burning while half the team goes to the other. Alone, it runs.
static int price_twin(const Turn *turn, const EntityState *lantern, int steps)
{
    const EntityState *twin = view_find(turn->view, lantern->link);
    if (!(lantern->flags & FLAG_TWIN) || lantern->state == LANTERN_LIT || !twin ||
        lantern->progress + twin->progress == 0) {
        return UNREACHED;
    }
    const Bot *bot = turn->bot;
    const EntityState *kindled = lantern->progress > 0 ? lantern : twin;
    uint64_t keeper = keeper_of(turn, kindled);
    bool keeps = bot->company.standing > 0 && (keeper ? bits_has(&keeper, turn->self->slot)
                                                      : company_nearer(turn, kindled->at, 0) == 0);
    if (kindled == lantern || keeps) {
        return kindled == lantern && keeps ? steps : UNREACHED;
    }
    int runners = max_int((bot->company.standing + 1) / 2, 1);
    return company_nearer(turn, lantern->at, keeper | bot->people) < runners ? steps : UNREACHED;
}

static bool is_pinged(const Turn *turn, const EntityState *lantern)
{
    FOR_EACH_ENTITY(ping, turn->view)
    {
        if (ping->type == ENTITY_PING && vec_equal(ping->at, lantern->at)) {
            return true;
        }
    }
    return false;
}

static bool wants_flame(const EntityState *entity)
{
    return entity->flags & FLAG_GREAT && entity->state == LANTERN_DARK;
}

// A person asks for the flame with a ping or by standing there, and the bot sees it through.
static bool is_asked_for(const Turn *turn, const EntityState *great)
{
    const EntityState *leader = company_leader(turn);
    return turn->bot->errand.goal == &OFFER_FLAME_GOAL ||
           (leader && company_is_person(turn, leader->slot) &&
            (vec_within(leader->at, great->at, ASKING_RANGE) || is_pinged(turn, great)));
}

// The way on from the source is judged as the crow flies.
static int price_flame(const Turn *turn, const EntityState *source, int steps, bool must_be_asked)
{
    if (source->state != LANTERN_LIT || turn->view->status.flames_wanted == 0 ||
        turn->avatar->has_flame || turn->bot->company.has_flame) {
        return UNREACHED;
    }
    int least = UNREACHED;
    FOR_EACH_ENTITY(great, turn->view)
    {
        if (wants_flame(great) && (!must_be_asked || is_asked_for(turn, great))) {
            int onward = 3 * vec_length(vec_sub(great->at, source->at)) / (2 * TILE);
            least = min_int(least, steps + onward + LANTERN_COST);
        }
    }
    return least;
}

static int price_fetch_flame(const Turn *turn, const EntityState *source, int steps)
{
    return company_leader(turn) ? UNREACHED : price_flame(turn, source, steps, false);
}

// Only the lowest-numbered bot goes, so that the rest stay with the person.
static int price_offer_flame(const Turn *turn, const EntityState *source, int steps)
{
    return turn->bot->company.is_first_bot ? price_flame(turn, source, steps, true) : UNREACHED;
}

static int price_bring_flame(const Turn *turn, const EntityState *lantern, int steps)
{
    return turn->avatar->has_flame && wants_flame(lantern) ? steps : UNREACHED;
}

static int price_hold(const Turn *turn, const EntityState *lantern, int steps)
{
    bool is_last = turn->view->status.mood == MOOD_CLIMAX && lantern->flags & FLAG_MARKED;
    return is_last ? steps + LANTERN_COST : UNREACHED;
}

// Ghosts are slow in a lantern's light, so that is where to meet several on one's last heart.
static int price_refuge(const Turn *turn, const EntityState *lantern, int steps)
{
    bool is_pressed = turn->bot->threats >= THREATS_TO_SHELTER && turn->self->hearts == 1 &&
                      turn->view->status.mood != MOOD_CLIMAX;
    bool is_handy = steps <= REFUGE_STEPS && company_allows(turn, lantern->at);
    return is_pressed && lantern->state == LANTERN_LIT && is_handy ? steps : UNREACHED;
}

static int price_capture(const Turn *turn, const EntityState *lantern, int steps)
{
    const Status *status = &turn->view->status;
    int team = turn->self->team;
    bool is_safe = lantern->state == LANTERN_LIT && lantern->team == team && lantern->progress == 0;
    if (is_safe && status->lanterns[team] < status->lantern_total) {
        return UNREACHED;
    }
    return steps + LANTERN_COST + bot_taste(turn->bot, lantern->slot, TASTE_COST) +
           company_nearer(turn, lantern->at, 0) * CROWD_COST;
}

const Goal LIGHT_GOAL = {ENTITY_LANTERN, price_light, .patience = USUAL_PATIENCE};
const Goal TWIN_GOAL = {ENTITY_LANTERN, price_twin, .patience = TWIN_PATIENCE, .is_urgent = true};
const Goal FETCH_FLAME_GOAL = {ENTITY_LANTERN, price_fetch_flame, .patience = USUAL_PATIENCE,
                               .buttons = BUTTON_USE};
const Goal OFFER_FLAME_GOAL = {ENTITY_LANTERN, price_offer_flame, .patience = USUAL_PATIENCE,
                               .buttons = BUTTON_USE, .is_urgent = true};
const Goal BRING_FLAME_GOAL = {ENTITY_LANTERN, price_bring_flame, .is_urgent = true};
const Goal HOLD_GOAL = {ENTITY_LANTERN, price_hold, .range = HOLD_RADIUS / 2, .is_urgent = true};
const Goal REFUGE_GOAL = {ENTITY_LANTERN, price_refuge, .range = 2 * TILE,
                          .patience = USUAL_PATIENCE, .is_urgent = true};
const Goal CAPTURE_GOAL = {ENTITY_LANTERN, price_capture, .patience = USUAL_PATIENCE};
