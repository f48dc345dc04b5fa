#include "client/layers/interface/plaque.h"

#include "client/engine/shapes.h"
#include "client/layers/world/camera.h"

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

void bar_draw(Canvas *canvas, Box box, float share, Colour colour)
{
    float width = box.w * clamp_unit(fabsf(share));
    if (width >= 1) {
        shape_panel(canvas, (Box){share < 0 ? box.x + box.w - width : box.x, box.y, width, box.h},
                    box.h / 2, colour);
    }
}

float opacity_over_viewer(const Scene *scene, Box box)
{
    if (!scene->self) {
        return 1;
    }
    Point at = camera_place(&scene->round.camera, scene->self->at);
    Point centre = box_centre(box);
    float clearance =
        fmaxf(fabsf(at.x - centre.x) - box.w / 2, fabsf(at.y - 10 - centre.y) - box.h / 2);
    return mix(0.45F, 1, clamp_unit((clearance - 10) / 20));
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
    return member ? colour_of(hex_mix(player_paint(player, member->team), 0xFFFFFF, 0.4F)) : MIST;
}
