#include "client/layers/scene.h"

#include <stdlib.h>

#include "client/layers/interface/chat.h"
#include "client/layers/interface/foes.h"
#include "client/layers/interface/layout.h"
#include "client/layers/interface/minimap.h"
#include "client/layers/layer_order.h"
#include "client/layers/state/scene_state.h"
#include "client/layers/world/light.h"
#include "client/layers/world/maze.h"
#include "client/layers/world/scenery.h"
#include "client/layers/world/shading.h"
#include "common/base/text.h"
#include "common/defs/mode.h"

// A longer gap between frames is a stall, and animations should not leap across it.
#define STEP_SECONDS_MAX 0.1F

// A client's clock may slip back a little; a new round or a seek goes further.
enum { SLIP_TICKS_MAX = TICK_RATE / 2 };

Scene *scene_new(Canvas *canvas)
{
    Scene *scene = NEW(Scene);
    scene->canvas = canvas;
    scene->pane = pane_at(0, 1);
    scene->layout = NEW(Layout);
    scene->shading = shading_new();
    scene->is_hidden[LAYER_SCOREBOARD] = true;
    scene->is_hidden[LAYER_GRAPH] = true;
    return scene;
}

static void free_caches(Scene *scene)
{
    chunks_free(scene->maze);
    light_grids_free(scene->grids);
    map_picture_free(scene->map);
}

void scene_free(Scene *scene)
{
    if (scene) {
        free_caches(scene);
        shading_free(scene->shading);
        free(scene->layout);
        view_free(&scene->view);
        free(scene->level.walls);
        free(scene);
    }
}

static bool looks_the_same(const Level *a, const Level *b)
{
    return a->width == b->width && a->height == b->height && a->info.is_lit == b->info.is_lit &&
           strcmp(a->info.theme, b->info.theme) == 0 &&
           memcmp(a->walls, b->walls, (size_t)a->width * a->height) == 0;
}

static void take_level(Scene *scene, const Level *level)
{
    size_t tiles = (size_t)level->width * level->height;
    uint8_t *walls = memcpy(memory_resize(scene->level.walls, tiles, 1), level->walls, tiles);
    scene->level = (Level){
        .info = level->info, .width = level->width, .height = level->height, .walls = walls};
    scene->theme = theme_at(level_theme(level));
    scene->slices = scene->layers_prepared = 0;
}

static void renew_caches(Scene *scene)
{
    free_caches(scene);
    scene->maze = chunks_new();
    scene->grids = light_grids_new();
    scene->map = map_picture_new();
}

static void take_view(Scene *scene, const View *from)
{
    View *view = &scene->view;
    view_begin_from(view, from);
    view->level = &scene->level;
    if (from->level->changed &&
        memcmp(&scene->changed, from->level->changed, sizeof scene->changed) != 0) {
        scene->changed = *from->level->changed;
        // Their shadows are of the tiles as they were.
        light_grids_free(scene->grids);
        scene->grids = light_grids_new();
    }
    scene->level.changed = from->level->changed ? &scene->changed : NULL;
    view->explored = NULL; // It is only lent, and the explored layer keeps its own.
    view->mode = clamp_int(from->mode, 0, MODE_COUNT - 1);
    if (from->embers) {
        memcpy(&scene->embers, from->embers, level_mask_size(from->level));
        view->embers = &scene->embers;
    }
    FOR_EACH_ENTITY(entity, from)
    {
        if (entity_is_possible(entity)) {
            *view_add_entity(view) = *entity;
        }
    }
    view_add_events_of(view, from);
    const EntityState *self = view_find(view, view->viewer);
    scene->self = self && self->type == ENTITY_PLAYER ? self : NULL;
}

static void want_layer(Scene *scene, LayerId layer, bool is_wanted)
{
    (is_wanted ? scene_add_layer : scene_remove_layer)(scene, layer);
}

static void take_roster(Scene *scene, const Roster *roster)
{
    scene->roster = roster ? *roster : (Roster){0};
    int present = 0;
    for (int player = 0; player < ROOM_PLAYERS_MAX; player++) {
        present += scene->roster.members[player].is_present;
    }
    scene->is_crowded = present > CROWD;
    want_layer(scene, LAYER_PREWARM, scene->is_crowded || scene->view.mode == MODE_NIGHT);
}

static void take_bindings(Scene *scene, BindingLabels labels)
{
    const char *names[BINDING_COUNT] = {labels.move, labels.aim,     labels.attack, labels.dash,
                                        labels.use,  labels.shutter, labels.ping};
    for (int i = 0; i < BINDING_COUNT; i++) {
        TEXT_COPY(scene->bindings[i], names[i] ? names[i] : "(unbound)");
    }
}

void scene_update(Scene *scene, const SceneInput *input)
{
    const View *view = input->view;
    bool is_new_level = !scene->theme || !looks_the_same(&scene->level, view->level);
    if (is_new_level) {
        take_level(scene, view->level);
    }
    Pane pane = pane_at(input->pane, input->pane_count);
    if (is_new_level || pane.count != scene->pane.count) {
        renew_caches(scene);
    }
    scene->pane = pane;
    scenery_take(&scene->scenery, view->level);
    if (is_new_level || (int64_t)scene->view.tick - view->tick > SLIP_TICKS_MAX) {
        memset(&scene->round, 0, sizeof scene->round);
    }
    take_view(scene, view);
    take_bindings(scene, input->bindings);
    take_roster(scene, input->roster);
    want_layer(scene, LAYER_FRIGHT, mode_at(scene->view.mode)->has_haunters);
    want_layer(scene, LAYER_LESSON, mode_at(scene->view.mode)->has_haunters);
    scene->seconds = SDL_clamp(input->seconds, 0.0F, STEP_SECONDS_MAX);
    scene->is_motion_reduced = input->is_motion_reduced;
    scene->is_colour_blind = input->is_colour_blind;
    scene->brightness = (float)clamp_int(input->brightness, -50, 50) / 50;
    scene->text_scale = 1 + (float)clamp_int(input->text_growth, 0, 50) / 100;
    scene->has_pointer = input->has_pointer;
    scene->pointer = (Point){input->pointer_x, input->pointer_y};
    scene->muted = input->muted;
    layers_update(scene, input);
    scene->round.time += scene->seconds;
}

void scenes_share(Scene *const *scenes, int count)
{
    for (int i = 1; i < count; i++) {
        foes_hand_over_card(scenes[i], scenes[0]);
    }
}

bool scene_is_prepared(const Scene *scene)
{
    return layers_are_prepared(scene);
}

bool scenes_prepare(Scene *const *scenes, int count)
{
    for (int i = 0; i < count; i++) {
        if (!layers_are_prepared(scenes[i])) {
            SDL_Renderer *renderer = scenes[i]->canvas->renderer;
            SDL_Rect viewport;
            SDL_RenderGetViewport(renderer, &viewport);
            layers_prepare(scenes[i]);
            SDL_RenderSetViewport(renderer, &viewport);
            return false;
        }
    }
    return true;
}

float scene_foot(const Scene *scene)
{
    return scene->layout->foot;
}

void scene_draw(const Scene *scene)
{
    if (scene->theme) {
        layout_begin(&scene, 1);
        layers_draw(&scene, 1);
    }
}

void scenes_draw(Scene *const *scenes, int count)
{
    const Scene *shown[PANES_MAX];
    Layout *own[PANES_MAX];
    // For this frame they all keep clear of one another, in the first one's layout.
    for (int i = 0; i < count; i++) {
        shown[i] = scenes[i];
        own[i] = scenes[i]->layout;
        scenes[i]->layout = own[0];
    }
    if (count > 0) {
        layout_begin(shown, count);
        layers_draw(shown, count);
    }
    for (int i = 0; i < count; i++) {
        scenes[i]->layout = own[i];
    }
}

void scene_add_chat(Scene *scene, const ChatLine *line)
{
    chat_layer_add(scene, line);
}

void scene_know_ghost(Scene *scene, int kind)
{
    bits_add(&scene->kinds_met, kind);
}

// Shake is left out, so that a blow does not spoil the aim.
Vec scene_to_world(const Scene *scene, float x, float y)
{
    const Pane *pane = &scene->pane;
    Point at = pane_from_canvas(pane, (Point){x, y});
    return vec_add(scene->round.camera.centre,
                   (Vec){(int)lroundf((at.x - pane->size.x / 2) / WORLD_UNIT),
                         (int)lroundf((at.y - pane->size.y / 2) / WORLD_UNIT)});
}
