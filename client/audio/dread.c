#include "client/audio/dread.h"

#include "common/view/haunter.h"

enum {
    PULSE_TICKS = MS_TO_TICKS(1000),
    RACING_PULSE_TICKS = MS_TO_TICKS(480),
    STARTLE_RANGE = 5 * TILE,
    ABSENCE_TICKS = 4 * TICK_RATE, // For which it must have been out of sight, to startle again.
    SLIP_TICKS = TICK_RATE / 2,
};

// A replay's view holds hidden haunters too, so being in the view is not enough.
static bool is_face_to_face(const View *view, const EntityState *self)
{
    FOR_EACH_ENTITY(entity, view)
    {
        if (entity_is_haunter(entity) && vec_within(entity->at, self->at, STARTLE_RANGE) &&
            sight_is_clear(view->level, entity->at, self->at) &&
            haunter_exposure(view->level, view, entity, 0) != EXPOSURE_NONE) {
            return true;
        }
    }
    return false;
}

DreadBeat dread_follow(Dread *dread, const View *view)
{
    const EntityState *self = view_find(view, view->viewer);
    if (view->tick < dread->tick - SLIP_TICKS) {
        *dread = (Dread){0};
    }
    dread->tick = view->tick;
    if (!self || !entity_is_standing_lamplighter(self) || view->status.outcome != OUTCOME_NONE) {
        return DREAD_NONE;
    }
    if (is_face_to_face(view, self)) {
        bool is_sudden = view->tick >= dread->startle_after;
        dread->startle_after = view->tick + ABSENCE_TICKS;
        if (is_sudden) {
            return DREAD_STARTLE;
        }
    }
    if (!(self->flags & FLAG_HAUNTER_NEAR) || view->tick < dread->pulse_after) {
        return DREAD_NONE;
    }
    bool is_close = self->flags & FLAG_HAUNTER_CLOSE;
    dread->pulse_after = view->tick + (is_close ? RACING_PULSE_TICKS : PULSE_TICKS);
    return is_close ? DREAD_RACING_PULSE : DREAD_PULSE;
}
