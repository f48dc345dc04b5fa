#include "common/bots/company.h"

#include "common/defs/mode.h"

enum { REVIEW_TICKS = 8, HELP_TICKS = 4 * TICK_RATE };

// Players come first in a view.
#define FOR_EACH_FRIEND(entity, turn)                                                       \
    for (const EntityState *(entity) = (turn)->view->entities;                              \
         (entity) != view_end((turn)->view) && (entity)->type == ENTITY_PLAYER; (entity)++) \
        if (company_is_friend(turn, entity))

bool company_is_friend(const Turn *turn, const EntityState *entity)
{
    return entity->type == ENTITY_PLAYER && entity != turn->self &&
           entity->team == turn->self->team && !(entity->flags & FLAG_AWAY);
}

bool company_is_person(const Turn *turn, int slot)
{
    return slot >= 0 && slot < ROOM_PLAYERS_MAX && bits_has(&turn->bot->people, slot);
}

// The player with the lowest leads.
static int rank_of(const Turn *turn, const EntityState *player)
{
    enum { TIER = 2 * POSITION_MAX };
    bool is_down = player->state == AVATAR_DOWN;
    if (company_is_person(turn, player->slot)) {
        return is_down * TIER + turn_distance(turn, player->at);
    }
    return (is_down ? 4 : player->flags & FLAG_FLAME ? 2 : 3) * TIER + player->slot;
}

void company_review(const Turn *turn)
{
    Bot *bot = turn->bot;
    if (bot->ticks % REVIEW_TICKS != 0) {
        return;
    }
    bool follows = !(bot->dropped_habits & HABIT_COMPANY) &&
                   !mode_at(turn->view->mode)->has_sides && turn->avatar->movement == MOVEMENT_WALK;
    Company company = {.leader = NO_SLOT, .nearest = NO_SLOT, .is_first_bot = true};
    int best_rank = rank_of(turn, turn->self);
    int least = INT32_MAX;
    FOR_EACH_FRIEND(friend, turn)
    {
        if (follows && rank_of(turn, friend) < best_rank) {
            best_rank = rank_of(turn, friend);
            company.leader = friend->slot;
        }
        if (friend->state == AVATAR_DOWN) {
            continue;
        }
        company.standing++;
        company.is_first_bot &=
            friend->slot > turn->self->slot || company_is_person(turn, friend->slot);
        company.has_flame |= (friend->flags & FLAG_FLAME) != 0;
        int distance = turn_distance(turn, friend->at);
        company.nearest = distance < least ? friend->slot : company.nearest;
        least = min_int(distance, least);
    }
    bot->company = company;
}

void company_call_for_help(Turn *turn)
{
    if (turn->bot->ticks % HELP_TICKS == 0 && turn->self->progress == 0 &&
        company_is_person(turn, turn->bot->company.nearest)) {
        turn->command.buttons |= BUTTON_PING;
    }
}

const EntityState *company_leader(const Turn *turn)
{
    return view_find(turn->view, turn->bot->company.leader);
}

bool company_allows(const Turn *turn, Vec point)
{
    const EntityState *leader = company_leader(turn);
    return !leader || vec_within(leader->at, point, LEASH);
}

int company_nearer(const Turn *turn, Vec point, uint64_t ignored)
{
    int distance = turn_distance(turn, point);
    int count = 0;
    FOR_EACH_FRIEND(friend, turn)
    {
        // Of two who stand together, the lower number counts as nearer.
        int within = distance + (friend->slot < turn->self->slot ? TILE : -TILE);
        count += friend->state != AVATAR_DOWN && !bits_has(&ignored, friend->slot) && within > 0 &&
                 vec_within(friend->at, point, within);
    }
    return count;
}
