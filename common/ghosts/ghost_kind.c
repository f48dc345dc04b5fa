#include "common/ghosts/ghost_kind.h"

#include "common/base/text.h"

#define GHOST_DECLARATION(id) extern const GhostKind id##_GHOST;
GHOST_KINDS(GHOST_DECLARATION)

#define GHOST_TABLE_ROW(id) &id##_GHOST,
static const GhostKind *const ALL[] = {GHOST_KINDS(GHOST_TABLE_ROW)};

const GhostKind *ghost_kind_at(int kind)
{
    return ALL[kind];
}

const char *ghost_kind_name(int kind)
{
    return ALL[kind]->name;
}

int ghost_kind_find(const char *name)
{
    return text_find_name(name, ghost_kind_name, GHOST_KIND_COUNT);
}
