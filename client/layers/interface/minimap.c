#include "client/layers/interface/minimap.h"

#include <stdlib.h>

#include "client/engine/shapes.h"
#include "client/layers/interface/plaque.h"
#include "client/layers/world/entity_looks.h"
#include "client/layers/world/explored.h"
#include "client/layers/world/light.h"

#define WIDTH_MAX 190.0F
#define HEIGHT_MAX 130.0F
#define PADDING 7.0F
#define QUARTER_MARGIN 50.0F

struct MapPicture {
    Sprite plan;
    int generation; // The canvas's, when the plan was made,
    int explored;   // and how many tiles were known.
};

MapPicture *map_picture_new(void)
{
    return NEW(MapPicture);
}

void map_picture_free(MapPicture *picture)
{
    if (picture) {
        SDL_DestroyTexture(picture->plan.texture);
        free(picture);
    }
}

static SDL_Surface *paint_plan(const Scene *scene, int width, int height)
{
    const Level *level = &scene->level;
    SDL_Surface *plan =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int y = 0; plan && y < height; y++) {
        uint32_t *row = (uint32_t *)plan->pixels + y * plan->pitch / 4;
        for (int x = 0; x < width; x++) {
            Vec tile = {x * level->width / width, y * level->height / height};
            row[x] = explored_share(scene, tile) <= 0 ? 0
                     : level_is_wall(level, tile)     ? 0xFF262256
                                                      : 0xFF5C55A8;
        }
    }
    return plan;
}

// Whole pixels a tile where there is room, so that corridors are all one width.
static Box map_box(const Scene *scene)
{
    float scale = scene->canvas->scale;
    Point tiles = {(float)scene->level.width, (float)scene->level.height};
    bool has_quarter = scene->pane.count == PANES_MAX - 1;
    Box quarter = box_inset(pane_at(PANES_MAX - 1, PANES_MAX).area, QUARTER_MARGIN);
    Point most = has_quarter ? (Point){quarter.w, quarter.h} : (Point){WIDTH_MAX, HEIGHT_MAX};
    float pixels = fminf(most.x / tiles.x, most.y / tiles.y) * scale;
    float side = (pixels > 2 ? floorf(pixels) : pixels) / scale;
    Box map = {CANVAS_WIDTH - MARGIN - PADDING - tiles.x * side,
               CANVAS_HEIGHT - MARGIN - PADDING - tiles.y * side, tiles.x * side, tiles.y * side};
    // A split screen has it where its panes meet, or in the quarter that is free.
    if (scene->pane.count == 2) {
        map.x = (CANVAS_WIDTH - map.w) / 2;
    } else if (scene_is_split(scene)) {
        map = box_around(box_centre(has_quarter ? quarter : WHOLE_CANVAS), map.w, map.h);
    }
    return map;
}

static bool is_on_this_screen(const Scene *scene, const EntityState *entity)
{
    for (int i = 0; i < scene->layout->scene_count; i++) {
        if (scene->layout->scenes[i]->view.viewer == entity->slot) {
            return true;
        }
    }
    return false;
}

static void draw_entity(const Scene *scene, const EntityState *entity, Box map, float opacity)
{
    Canvas *canvas = scene->canvas;
    Point at = {
        map.x + map.w * clamp_unit((float)entity->at.x / (float)(scene->level.width * TILE)),
        map.y + map.h * clamp_unit((float)entity->at.y / (float)(scene->level.height * TILE))};
    if (scene_is_split(scene) && is_on_this_screen(scene, entity)) {
        shape_disc(canvas, at, 5.5F, colour_fade(WHITE, opacity));
        shape_disc(
            canvas, at, 4,
            colour_fade(colour_of(scene_player_paint(scene, entity->slot, TEAM_NONE)), opacity));
    } else if (entity == scene->self) {
        shape_disc(canvas, at, 5, colour_fade(INK, opacity));
        shape_disc(canvas, at, 3.5F, colour_fade(WHITE, opacity));
    } else if (entity->type == ENTITY_PING) {
        Stamp ping = ping_stamp(scene, entity);
        ping.growth = -50;
        stamp_draw(canvas, ping, at, opacity);
    } else if (entity_is_haunter(entity) && entity->flags & FLAG_MARKED) {
        icon_draw(canvas, "hud/haunter", at, 16, opacity);
    } else if (entity->flags & FLAG_MARKED) {
        icon_draw(canvas, "mark/goal", point_moved(at, 0, 4), 16, opacity);
    } else if (entity->type == ENTITY_LANTERN && entity->state == LANTERN_LIT) {
        icon_draw(canvas,
                  entity->team == TEAM_NONE ? "item/ember" : team_look(entity->team)->emblem, at,
                  entity->team == TEAM_NONE ? 32 : 14, opacity);
    } else if (entity->type == ENTITY_LANTERN) {
        shape_disc(canvas, at, entity->flags & FLAG_GREAT ? 5.5F : 4,
                   colour_fade(entity->flags & FLAG_TWIN ? RGB(0x7CF0D8) : MIST, opacity));
        shape_disc(canvas, at, 2.4F, colour_fade(INK, opacity));
    } else if (entity_is_friend(scene, entity) ||
               (entity->type == ENTITY_PLAYER && (!scene->self || scene_is_haunters(scene)))) {
        shape_disc(
            canvas, at, 2.2F,
            colour_fade(colour_of(scene_player_paint(scene, entity->slot, entity->team)), opacity));
    }
}

void minimap_draw(const Scene *scene)
{
    Canvas *canvas = scene->canvas;
    MapPicture *picture = scene->map;
    if (layout_is_tight(scene)) {
        return;
    }
    // On a phone its corner is under a thumb, so it goes below the score.
    layout_anchor(scene, 1, 0);
    Box frame = box_inset(map_box(scene), -PADDING);
    frame.y = layout_is_handheld(scene) ? BELOW_STRIP : frame.y;
    Box map = box_inset(frame, PADDING);
    int explored = light_has_dark(scene) ? scene->round.explored.count : -1;
    SDL_Rect rect = canvas_rect(canvas, map);
    if (!picture->plan.texture || picture->generation != canvas->generation ||
        picture->explored != explored) {
        picture->explored = explored;
        SDL_DestroyTexture(picture->plan.texture);
        picture->plan = canvas_upload(canvas, paint_plan(scene, rect.w, rect.h));
        picture->generation = canvas->generation;
    }
    float opacity = layout_claim(scene, frame);
    plaque_draw(canvas, frame, opacity);
    canvas_copy(canvas, &picture->plan, NULL, rect, colour_fade(WHITE, opacity));
    // Backwards, so that players, who have the first slots, are on top.
    for (int i = scene->view.entity_count - 1; i >= 0; i--) {
        draw_entity(scene, &scene->view.entities[i], map, opacity);
    }
    if (scene->self) {
        draw_entity(scene, scene->self, map, opacity);
    }
}
