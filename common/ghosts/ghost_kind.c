#include "common/ghosts/ghost_kind.h"

#include "common/base/text.h"

#define GHOST_TABLE_ROW(id) [GHOST_##id] = &id##_GHOST,
static const GhostKind *const KINDS[GHOST_KIND_COUNT] = {GHOST_KINDS(GHOST_TABLE_ROW)};

const GhostKind *ghost_kind_at(int kind)
{
    return KINDS[kind];
}

int ghost_kind_find(const char *name)
{
    for (int kind = 0; kind < GHOST_KIND_COUNT; kind++) {
        if (text_same_name(name, KINDS[kind]->name)) {
            return kind;
        }
    }
    return -1;
}
