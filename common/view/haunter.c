#include "common/view/haunter.h"

static Exposure exposure_by(const Level *level, const EntityState *light, Vec at, int margin)
{
    bool is_lantern = light->type == ENTITY_LANTERN && light->state == LANTERN_LIT;
    if (!is_lantern && !entity_is_standing_lamplighter(light)) {
        return EXPOSURE_NONE;
    }
    int radius = is_lantern ? LANTERN_RADIUS : lamp_radius(light);
    if (!vec_within(light->at, at, radius + margin) || !sight_is_clear(level, light->at, at)) {
        return EXPOSURE_NONE;
    }
    return is_lantern ? EXPOSURE_LANTERN : EXPOSURE_LAMP;
}

Exposure haunter_exposure(const Level *level, const View *view, const EntityState *haunter,
                          int margin)
{
    if (haunter->flags & (FLAG_SPOTTED | FLAG_MARKED)) {
        return EXPOSURE_LAMP;
    }
    if (haunter->state == AVATAR_DOWN || haunter->flags & FLAG_AWAY) {
        return EXPOSURE_NONE;
    }
    Exposure most = level->info.is_lit ? EXPOSURE_LANTERN : EXPOSURE_NONE;
    FOR_EACH_ENTITY(light, view)
    {
        most = (Exposure)max_int(most, exposure_by(level, light, haunter->at, margin));
    }
    return most;
}
