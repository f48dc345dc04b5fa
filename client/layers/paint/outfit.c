#include "client/layers/paint/outfit.h"

#include <assert.h>
#include <string.h>

#include "client/engine/tween.h"
#include "client/layers/paint/looks.h"

enum { GLOW_PERCENT = 36 };

static const Garment HATS[HAT_COUNT] = {
    [HAT_PLAIN] = {"plain", "Top Hat", .art = "player/hat_none"},
    [HAT_BOBBLE] = {"bobble", "Bobble Hat", .art = "hat/bobble"},
    [HAT_FEATHER] = {"feather", "Feathered Cap", .art = "hat/feather"},
    [HAT_CANDLE] = {"candle", "Candle Cap", .art = "hat/candle"},
    [HAT_ANTLERS] = {"antlers", "Antlers", .art = "hat/antlers"},
    [HAT_EARFLAPS] = {"earflaps", "Winter Cap", .art = "hat/earflaps"},
    [HAT_TOADSTOOL] = {"toadstool", "Toadstool", .art = "hat/toadstool"},
    [HAT_JESTER] = {"jester", "Cap and Bells", .art = "hat/jester"},
    [HAT_CROWN] = {"crown", "Dawn Crown", .art = "hat/crown"},
};

static const Garment LAMPS[LAMP_COUNT] = {
    [LAMP_PLAIN] = {"plain", "Plain Lamp", .paint = 0},
    [LAMP_HONEY] = {"honey", "Honey Lamp", .paint = 0xFFC22E},
    [LAMP_ROSE] = {"rose", "Rose Lamp", .paint = 0xFF6FB0},
    [LAMP_JADE] = {"jade", "Jade Lamp", .paint = 0x2EE0A0},
    [LAMP_EMBER] = {"ember", "Ember Lamp", .paint = 0xFF5A24},
    [LAMP_FROST] = {"frost", "Frost Lamp", .paint = 0x5CC8FF},
    [LAMP_VIOLET] = {"violet", "Violet Lamp", .paint = 0xB070FF},
    [LAMP_PEARL] = {"pearl", "Pearl Lamp", .paint = 0xEEF0FF},
    [LAMP_GLOWWORM] = {"glowworm", "Glow-worm Lamp", .paint = 0xC4F53C},
};

static_assert(HAT_COUNT <= OUTFIT_ID_MAX + 1 && LAMP_COUNT <= OUTFIT_ID_MAX + 1,
              "an Outfit carries them all");

const Garment *hat_at(int hat)
{
    return &HATS[hat < HAT_COUNT ? hat : HAT_PLAIN];
}

const Garment *lamp_at(int lamp)
{
    return &LAMPS[lamp < LAMP_COUNT ? lamp : LAMP_PLAIN];
}

const char *hat_name(int hat)
{
    return hat_at(hat)->name;
}

const char *lamp_name(int lamp)
{
    return lamp_at(lamp)->name;
}

const char *outfit_hat(Outfit outfit, int team)
{
    return team == TEAM_NONE ? hat_at(outfit.hat)->art : team_look(team)->hat;
}

uint32_t outfit_lamp(Outfit outfit, int team)
{
    return team == TEAM_NONE ? lamp_at(outfit.lamp)->paint : 0;
}

void outfit_draw_lamp(Canvas *canvas, const Stamp *body, uint32_t paint, Point at, float opacity)
{
    static const struct {
        const char *art;
        Point lamp;
    } BODIES[] = {{"player/front", {-12, 2}}, {"player/side", {-9, 3}}, {"player/back", {12, 1}}};
    for (int i = 0; paint && i < COUNT_OF(BODIES); i++) {
        if (strcmp(body->parts[1], BODIES[i].art) == 0) {
            Point place = point_add(at, stamp_offset(body, BODIES[i].lamp));
            Stamp glow = {.parts = {"fx/halo"},
                          .paint = paint,
                          .growth = (100 + body->growth) * GLOW_PERCENT / 100 - 100};
            Stamp lamp = {.parts = {"player/lamp"}, .paint = paint, .growth = body->growth};
            stamp_draw(canvas, glow, place, 0.75F * opacity);
            stamp_draw(canvas, lamp, place, opacity);
        }
    }
}
