// The hats and lamp colours that deeds earn. A hat is mostly in its wearer's own colour.
#pragma once

#include "client/layers/paint/stamp.h"
#include "common/view/roster.h"

// Replays store these numbers, so a new one goes last.
typedef enum {
    HAT_PLAIN,
    HAT_BOBBLE,
    HAT_FEATHER,
    HAT_CANDLE,
    HAT_ANTLERS,
    HAT_EARFLAPS,
    HAT_TOADSTOOL,
    HAT_JESTER,
    HAT_CROWN,
    HAT_COUNT,
} HatId;

typedef enum {
    LAMP_PLAIN,
    LAMP_HONEY,
    LAMP_ROSE,
    LAMP_JADE,
    LAMP_EMBER,
    LAMP_FROST,
    LAMP_VIOLET,
    LAMP_PEARL,
    LAMP_GLOWWORM,
    LAMP_COUNT,
} LampId;

typedef struct {
    const char *name; // The player's progress stores it.
    const char *title;
    const char *art; // A hat's.
    uint32_t paint;  // A lamp's; 0 leaves it in the player's colour.
} Garment;

// A number from a later release gives the plain one.
const Garment *hat_at(int hat);
const Garment *lamp_at(int lamp);
const char *hat_name(int hat);
const char *lamp_name(int lamp);

// What shows of an outfit. A side is told by its hat and its light, so there nothing does.
const char *outfit_hat(Outfit outfit, int team);
uint32_t outfit_lamp(Outfit outfit, int team);
// Over the lamp that `body` carries, which stands at `at`. Nothing if `paint` is 0.
void outfit_draw_lamp(Canvas *canvas, const Stamp *body, uint32_t paint, Point at, float opacity);
