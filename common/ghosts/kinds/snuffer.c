// The snuffer goes for lanterns, and is a slow hunter between them.
#include "common/ghosts/ghost_kind.h"

const GhostKind SNUFFER_GHOST = {.name = "snuffer", .speed = 17, .snuffs = true};
