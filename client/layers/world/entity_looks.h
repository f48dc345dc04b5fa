// How each type of entity is drawn. An entity has up to three parts, and all entities get one part
// before any gets the next: marks on the floor, the body, and signs overhead.
#pragma once

#include "client/layers/state/scene_state.h"

typedef enum { PART_FLOOR, PART_BODY, PART_SIGNS, PART_COUNT } EntityPart;

typedef struct {
    void (*draw[PART_COUNT])(const Scene *scene, const Actor *actor);
    const char *art;     // For the kinds that are one picture.
    float height;        // Of its top, above its place.
    float least_opacity; // In the dark,
    float recalled;      // and in the dark on explored ground.
    bool can_hurt;
} EntityLook;

const EntityLook *entity_look(int type);
// That of its type, unless it is a haunter.
const EntityLook *entity_own_look(const EntityState *entity);

enum { WALK_STEPS = 4 };
#define WALK_STEPS_PER_TILE 2.6F

void player_draw_floor(const Scene *scene, const Actor *actor);
void player_draw_body(const Scene *scene, const Actor *actor);
void player_draw_signs(const Scene *scene, const Actor *actor);

void haunter_draw_floor(const Scene *scene, const Actor *actor);
void haunter_draw_body(const Scene *scene, const Actor *actor);
void haunter_draw_signs(const Scene *scene, const Actor *actor);

void ghost_draw_floor(const Scene *scene, const Actor *actor);
void ghost_draw_body(const Scene *scene, const Actor *actor);
void ghost_draw_signs(const Scene *scene, const Actor *actor);

void boss_draw_floor(const Scene *scene, const Actor *actor);
void boss_draw_body(const Scene *scene, const Actor *actor);
void boss_draw_signs(const Scene *scene, const Actor *actor);

void hazard_draw_floor(const Scene *scene, const Actor *actor);
void hazard_draw_body(const Scene *scene, const Actor *actor);

void lantern_draw_floor(const Scene *scene, const Actor *actor);
void lantern_draw_body(const Scene *scene, const Actor *actor);
void lantern_draw_signs(const Scene *scene, const Actor *actor);
// The last lantern, while the team must stand by it.
bool lantern_is_held(const Scene *scene, const EntityState *entity);
// A twin that is waiting for its other. NULL is allowed.
bool lantern_is_kindled(const EntityState *entity);

// The picture of a ping, on the map and off it.
Stamp ping_stamp(const Scene *scene, const EntityState *ping);

// Cycles of an idle motion, which no two neighbours have in step.
static inline float actor_phase(const Scene *scene, const Actor *actor, float per_second)
{
    return scene->round.time * per_second + (float)actor->entity.slot * 0.37F;
}
