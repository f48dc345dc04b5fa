#include "common/defs/effect_kind.h"

#define SECONDS(count) .life_ticks = ((count)*TICK_RATE)

static const EffectKind ALL[EFFECT_KIND_COUNT] = {
    [EFFECT_FIRE] = {"fire", SHAPE_DISC, 7 * TILE / 8, HARM_BURN, SECONDS(6), .is_fire = true},
    [EFFECT_RING] = {"ring", SHAPE_RING, 2 * TILE, HARM_BURN, SECONDS(5), .is_fire = true,
                     .is_dazzling = true},
    [EFFECT_TORCH] = {"torch", SHAPE_DISC, 7 * TILE / 8, HARM_BURN, SECONDS(12), .is_fire = true},
    [EFFECT_SNARE] = {"snare", SHAPE_DISC, 3 * TILE / 2, HARM_SCATTER, SECONDS(15),
                      .burst_radius = 7 * TILE / 2},
    [EFFECT_MOTH] = {"moth", SHAPE_DISC, TILE / 3, HARM_SCATTER, .burst_radius = TILE},
    [EFFECT_WAVE] = {"wave", SHAPE_DISC, 2 * TILE / 3, HARM_STUN, .life_ticks = 22, .speed = 60},
    [EFFECT_BEAM] = {"beam", SHAPE_LINE, TILE / 4, HARM_BURN, .is_dazzling = true},
    [EFFECT_THREAD] = {"thread", SHAPE_LINE, TILE / 4, HARM_BURN, .is_dazzling = true},
    [EFFECT_BOLT] = {"bolt", SHAPE_LINE, .life_ticks = MS_TO_TICKS(300)},
    [EFFECT_BLAZE] = {"blaze", .life_ticks = MS_TO_TICKS(700)},
};

const EffectKind *effect_kind_at(int kind)
{
    return &ALL[kind];
}

const char *effect_kind_name(int kind)
{
    return ALL[kind].name;
}

int effect_kind_radius(int kind, int state)
{
    return ALL[kind].radius + (state == EFFECT_FANNED ? TILE / 2 : 0);
}
