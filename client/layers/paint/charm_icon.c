#include "client/layers/paint/charm_icon.h"

enum { ART_WIDTH = 32 };

uint32_t charm_colour(int charm)
{
    static const uint32_t COLOURS[FAMILY_COUNT] = {
        [FAMILY_SWORD] = 0xCFE0FF, [FAMILY_SHIELD] = 0x5FB8F0, [FAMILY_BOW] = 0xFF9A5C,
        [FAMILY_LAMP] = 0xFFD35C,  [FAMILY_DASH] = 0x7CF0D8,   [FAMILY_TEAM] = 0xA4E868,
        [FAMILY_HEART] = 0xFF7A8C, [FAMILY_CURSE] = 0xB48CFF,
    };
    return COLOURS[charm_at(charm)->family];
}

void charm_icon_draw(Canvas *canvas, int charm, Point centre, float size, float opacity)
{
    ShortText sign = short_text("charm/%s", charm_name(charm));
    stamp_draw(canvas,
               (Stamp){.parts = {"charm/frame", sign.text},
                       .paint = charm_colour(charm),
                       .growth = (int)size * 100 / ART_WIDTH - 100},
               centre, opacity);
}
