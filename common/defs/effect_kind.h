// What charms leave in the world: the variants of ENTITY_EFFECT.
#pragma once

#include "common/base/limits.h"
#include "common/base/vec.h"

typedef enum {
    EFFECT_FIRE,
    EFFECT_RING,
    EFFECT_TORCH,
    EFFECT_SNARE,
    EFFECT_MOTH,
    EFFECT_WAVE,
    // These three are lines, from the entity in `link` to their own place.
    EFFECT_BEAM,
    EFFECT_THREAD,
    EFFECT_BOLT,
    EFFECT_BLAZE, // On the ghost in `link`, which is alight.
    EFFECT_KIND_COUNT,
} EffectKindId;

// An effect's state.
typedef enum { EFFECT_PLAIN, EFFECT_FANNED, EFFECT_STATE_COUNT } EffectState;

typedef enum { SHAPE_DISC, SHAPE_RING, SHAPE_LINE } EffectShape;

// What a charm does to a ghost. One that burns is scattered a moment later.
typedef enum { HARM_NONE, HARM_BURN, HARM_SCATTER, HARM_STUN, HARM_SHOVE, HARM_DAZZLE } Harm;

enum { EFFECTS_MAX = 112, TORCH_RADIUS = 7 * TILE / 2, BEAM_LENGTH = 5 * TILE };

typedef struct {
    const char *name; // Replays store it.
    EffectShape shape;
    int radius; // Of a line, half its width.
    Harm harm;
    int life_ticks;   // 0 for one that lasts only while its charm keeps it up.
    int speed;        // Units a tick.
    int burst_radius; // If not 0, the first ghost sets it off, and it harms all within this.
    bool is_fire;
    bool is_dazzling; // As well as its harm.
} EffectKind;

const EffectKind *effect_kind_at(int kind);
const char *effect_kind_name(int kind);
int effect_kind_radius(int kind, int state);
