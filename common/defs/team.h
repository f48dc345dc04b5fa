// The sides. In a mode without them, every player is TEAM_NONE.
#pragma once

typedef enum { TEAM_NONE, TEAM_SUN, TEAM_MOON, TEAM_COUNT } Team;
