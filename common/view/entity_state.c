#include "common/view/entity_state.h"

typedef EntityState Record;
static const Field FIELDS[] = {ENTITY_ROWS(NUMBER_FIELD, VECTOR_FIELD)};

const FieldTable ENTITY_FIELDS = {FIELDS, COUNT_OF(FIELDS)};

bool entity_is_possible(const EntityState *entity)
{
    return entity->slot >= 0 && entity->slot < SLOTS_MAX &&
           (entity->type == ENTITY_PLAYER) == is_player_number(entity->slot) &&
           entity->variant < entity_type_variant_count(entity->type) &&
           entity->state < entity_type_state_count(entity->type);
}

void avatar_show(const Avatar *avatar, EntityState *entity)
{
    entity->at = avatar->at;
    entity->velocity = avatar->velocity;
    entity->aim = avatar->aim;
    entity->state = avatar->action.state;
    entity->variant = avatar->weapon;
    entity->flags = (entity->flags & ~AVATAR_FLAGS) | avatar_flags(avatar);
    entity->extra_hearts = avatar->stats.hearts;
    // While down, progress is the revival, which only the world knows.
    if (avatar->action.state != AVATAR_DOWN) {
        entity->progress = avatar_drawn(avatar);
    }
}

int lamp_radius(const EntityState *player)
{
    if (player->flags & FLAG_HAUNTER) {
        return 0;
    }
    if (player->state == AVATAR_DOWN) {
        return WISP_RADIUS;
    }
    if (player->flags & FLAG_FLASHING) {
        return LAMP_RADIUS_MAX;
    }
    return player->flags & FLAG_SHUTTERED ? SHUTTERED_RADIUS
                                          : LAMP_RADIUS + player->lamp * LAMP_STEP;
}
