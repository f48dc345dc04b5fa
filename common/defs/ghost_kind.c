#include "common/defs/ghost_kind.h"

#include "common/base/text.h"

static const GhostKind ALL[GHOST_KIND_COUNT] = {
    [GHOST_CHASER] = {.name = "chaser", .speed = 20},
    [GHOST_AMBUSHER] = {.name = "ambusher", .speed = 21, .takes_detours = true},
    [GHOST_FLANKER] = {.name = "flanker", .speed = 22, .takes_detours = true},
    [GHOST_SNUFFER] = {.name = "snuffer", .speed = 17, .snuffs = true},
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
