// The reliable news, as one viewer may hear it.
#pragma once

#include "server/room/feed.h"

// The feed's waiting news, without the enemies whom `viewer` cannot perceive: a lantern is lit, but
// by nobody. Only the kill feed, which tells of no place, names everyone.
News news_for(const Feed *feed, int viewer);
