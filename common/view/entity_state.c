#include "common/view/entity_state.h"

#include "common/avatar/movement.h"

static const Field FIELDS[] = {
    STORED_FIELD("at.x", EntityState, at.x, 0, POSITION_MAX),
    STORED_FIELD("at.y", EntityState, at.y, 0, POSITION_MAX),
    STORED_FIELD("velocity.x", EntityState, velocity.x, -SPEED_MAX, SPEED_MAX),
    STORED_FIELD("velocity.y", EntityState, velocity.y, -SPEED_MAX, SPEED_MAX),
    STORED_FIELD("aim", EntityState, aim, 0, ANGLE_STEPS - 1),
    STORED_FIELD("state", EntityState, state, 0, STATES_MAX - 1),
    STORED_FIELD("progress", EntityState, progress, 0, PROGRESS_FULL),
    STORED_FIELD("flags", EntityState, flags, 0, FLAGS_ALL),
    STORED_FIELD("hearts", EntityState, hearts, 0, HEARTS_FULL),
    STORED_FIELD("variant", EntityState, variant, 0, VARIANTS_MAX - 1),
    STORED_FIELD("team", EntityState, team, 0, TEAM_COUNT - 1),
    STORED_FIELD("generation", EntityState, generation, 0, ENTITY_GENERATIONS - 1),
    STORED_FIELD("kind", EntityState, type, 0, ENTITY_TYPE_COUNT - 1),
};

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
    entity->flags |= movement_at(avatar->movement)->flags;
    // While down, progress is the revival, which only the world knows.
    if (avatar->action.state != AVATAR_DOWN) {
        entity->progress = avatar_drawn(avatar);
    }
}
