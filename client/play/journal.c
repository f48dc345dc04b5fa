#include "client/play/journal.h"

#include <stdio.h>

bool journal_has_ghost(const Progress *progress, int kind)
{
    return progress_has_entry(progress, "ghost", ghost_kind_name(kind));
}

bool journal_has_charm(const Progress *progress, int charm)
{
    return progress_has_entry(progress, "charm", charm_name(charm));
}

bool journal_has_deed(const Progress *progress, const Deed *deed)
{
    return !deed || progress_has_entry(progress, "deed", deed->name);
}

// A view also holds ghosts that are behind a wall or out in the dark.
static bool is_met(const View *view, const EntityState *self, const EntityState *ghost)
{
    return entity_is_possible(ghost) && ghost_state_is_solid(ghost->state) &&
           (entity_is_boss(ghost) || (vec_within(self->at, ghost->at, lamp_radius(self)) &&
                                      sight_is_clear(view->level, self->at, ghost->at)));
}

static void note_ghosts(Progress *progress, const View *view)
{
    const EntityState *self = view_find(view, view->viewer);
    FOR_EACH_ENTITY(entity, view)
    {
        if (self && entity->type == ENTITY_GHOST && is_met(view, self, entity)) {
            progress_add_entry(progress, "ghost", ghost_kind_name(entity->variant));
        }
    }
}

static void note_charms(Progress *progress, CharmSet charms)
{
    charms &= ALL_CHARMS;
    FOR_EACH_BIT (charm, &charms, 1) {
        progress_add_entry(progress, "charm", charm_name(charm));
    }
}

static bool note_deeds(Progress *progress, DeedCounts *counts, const Moment *moment)
{
    bool has_new = false;
    for (int i = 0; i < DEED_COUNT; i++) {
        const Deed *deed = deed_at(i);
        if (counts->counts[i] >= deed->times) {
            continue;
        }
        counts->counts[i] += deed->test(moment, deed->argument);
        if (counts->counts[i] >= deed->times && progress_add_entry(progress, "deed", deed->name)) {
            char text[128];
            snprintf(text, sizeof text, "Deed done: %s. New in your Journal: %s.", deed->title,
                     deed_prize(deed)->title);
            notices_add(progress->notices, text);
            has_new = true;
        }
    }
    return has_new;
}

bool journal_observe(Progress *progress, DeedCounts *counts, int round, Moment moment)
{
    if (counts->round != round) {
        *counts = (DeedCounts){.round = round};
    }
    if (moment.view && !moment.view->has_avatar) {
        moment.view = NULL;
    }
    if (moment.view) {
        counts->has_played |= moment.view->status.outcome == OUTCOME_NONE;
        note_ghosts(progress, moment.view);
    }
    if (moment.run) {
        note_charms(progress, moment.run->runners[moment.runner].charms);
    }
    return counts->has_played && note_deeds(progress, counts, &moment);
}

Outfit journal_outfit(const Progress *progress)
{
    int hat = max_int(0, text_find_name(progress_worn(progress, "hat"), hat_name, HAT_COUNT));
    int lamp = max_int(0, text_find_name(progress_worn(progress, "lamp"), lamp_name, LAMP_COUNT));
    return (Outfit){
        journal_has_deed(progress, deed_that_earns((Outfit){.hat = hat})) ? hat : HAT_PLAIN,
        journal_has_deed(progress, deed_that_earns((Outfit){.lamp = lamp})) ? lamp : LAMP_PLAIN};
}

void journal_wear_hat(Progress *progress, int hat)
{
    progress_wear(progress, "hat", hat_name(hat));
}

void journal_wear_lamp(Progress *progress, int lamp)
{
    progress_wear(progress, "lamp", lamp_name(lamp));
}
