// The chaser follows, always by the shortest way.
#include "common/ghosts/ghost_kind.h"

const GhostKind CHASER_GHOST = {.name = "chaser", .speed = 20};
