#include "client/layers/interface/plaque.h"

#include "client/engine/shapes.h"

enum { ICON_ART_SIDE = 32 };

void plaque_draw(Canvas *canvas, Box box, float opacity)
{
    shape_panel(canvas, box, 12, colour_fade(INK, opacity));
    shape_outline(canvas, box, 12, 1.5F, colour_fade(VIOLET, opacity));
}

void icon_draw(Canvas *canvas, const char *art, Point at, int size, float opacity)
{
    stamp_draw(canvas, (Stamp){.parts = {art}, .growth = size * 100 / ICON_ART_SIDE - 100}, at,
               opacity);
}

void hearts_draw(Canvas *canvas, const EntityState *player, Point at, float opacity)
{
    int most = HEARTS_FULL + player->extra_hearts;
    for (int heart = 0; heart < most; heart++) {
        icon_draw(canvas, heart < player->hearts ? "hud/heart" : "hud/heart_lost",
                  point_moved(at, (float)(2 * heart + 1 - most) * 5.5F, 0), 14, opacity);
    }
}

void bar_draw(Canvas *canvas, Box box, float share, Colour colour)
{
    float width = box.w * clamp_unit(fabsf(share));
    if (width >= 1) {
        shape_panel(canvas, (Box){share < 0 ? box.x + box.w - width : box.x, box.y, width, box.h},
                    box.h / 2, colour);
    }
}

static const Member *member_of(const Scene *scene, int player)
{
    bool is_present = is_player_number(player) && scene->roster.members[player].is_present;
    return is_present ? &scene->roster.members[player] : NULL;
}

const char *name_of_player(const Scene *scene, int player)
{
    const Member *member = member_of(scene, player);
    return member ? member->name : "Someone";
}

Colour colour_of_player(const Scene *scene, int player)
{
    const Member *member = member_of(scene, player);
    return member
               ? colour_of(hex_mix(scene_player_paint(scene, player, member->team), 0xFFFFFF, 0.4F))
               : MIST;
}
