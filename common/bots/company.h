// A bot's place in its team. It follows the nearest person; without people, the team follows
// whoever carries the flame, or else the lowest-numbered bot who stands.
#pragma once

#include "common/bots/brain.h"

// A follower does only what lies this near its leader.
enum { LEASH = 6 * TILE };

// Keeps `bot->company` fresh. Call once a tick.
void company_review(const Turn *turn);
// As a wisp, pings now and then, if there is a person to hear it.
void company_call_for_help(Turn *turn);

bool company_is_friend(const Turn *turn, const EntityState *entity);
bool company_is_person(const Turn *turn, int slot);
// NULL for a bot that leads, or goes its own way.
const EntityState *company_leader(const Turn *turn);
// Whether it may go there without leaving its leader.
bool company_allows(const Turn *turn, Vec point);
// How many friends stand nearer to `point`, not counting the players in `ignored`, a bit each.
int company_nearer(const Turn *turn, Vec point, uint64_t ignored);
