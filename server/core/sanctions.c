#include "server/core/sanctions.h"

#include <stdlib.h>

static bool is_about(const Sanction *sanction, SanctionTarget who)
{
    return sanction->who.session == who.session || sanction->who.origin == who.origin;
}

void sanctions_add(Sanctions *sanctions, SanctionTarget who, Micros now, Micros duration)
{
    sanctions_lift(sanctions, who, now);
    sanctions->sanctions =
        memory_resize(sanctions->sanctions, sanctions->count + 1, sizeof(Sanction));
    sanctions->sanctions[sanctions->count++] = (Sanction){who, now + duration};
}

// Those that have run out go too.
void sanctions_lift(Sanctions *sanctions, SanctionTarget who, Micros now)
{
    int kept = 0;
    for (int i = 0; i < sanctions->count; i++) {
        if (now < sanctions->sanctions[i].until && !is_about(&sanctions->sanctions[i], who)) {
            sanctions->sanctions[kept++] = sanctions->sanctions[i];
        }
    }
    sanctions->count = kept;
}

bool sanctions_cover(const Sanctions *sanctions, SanctionTarget who, Micros now)
{
    for (int i = 0; i < sanctions->count; i++) {
        if (now < sanctions->sanctions[i].until && is_about(&sanctions->sanctions[i], who)) {
            return true;
        }
    }
    return false;
}

void sanctions_free(Sanctions *sanctions)
{
    free(sanctions->sanctions);
}
