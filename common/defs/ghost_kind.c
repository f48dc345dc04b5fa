#include "common/defs/ghost_kind.h"

#include "common/base/text.h"

#define ORDINARY .radius = GHOST_RADIUS, .health = 1, .den_weight = 1

static const GhostKind ALL[GHOST_KIND_COUNT] = {
    [GHOST_CHASER] = {.name = "chaser", .speed = 20, ORDINARY},
    [GHOST_AMBUSHER] = {.name = "ambusher", .speed = 21, .takes_detours = true, ORDINARY},
    [GHOST_FLANKER] = {.name = "flanker", .speed = 22, .takes_detours = true, ORDINARY},
    [GHOST_SNUFFER] = {.name = "snuffer", .speed = 17, ORDINARY},
};

const GhostKind *ghost_kind_at(int kind)
{
    return &ALL[kind];
}

const char *ghost_kind_name(int kind)
{
    return ALL[kind].name;
}

int ghost_kind_find(const char *name)
{
    return text_find_name(name, ghost_kind_name, GHOST_KIND_COUNT);
}
