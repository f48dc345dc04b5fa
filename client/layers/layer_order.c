#include "client/layers/layer_order.h"

#include "client/layers/interface/alerts.h"
#include "client/layers/interface/chat.h"
#include "client/layers/interface/dividers.h"
#include "client/layers/interface/feed.h"
#include "client/layers/interface/foes.h"
#include "client/layers/interface/graph.h"
#include "client/layers/interface/hud.h"
#include "client/layers/interface/keeper.h"
#include "client/layers/interface/layout.h"
#include "client/layers/interface/lesson.h"
#include "client/layers/interface/minimap.h"
#include "client/layers/interface/name_tags.h"
#include "client/layers/interface/pointers.h"
#include "client/layers/interface/scoreboard.h"
#include "client/layers/state/scene_state.h"
#include "client/layers/world/camera.h"
#include "client/layers/world/explored.h"
#include "client/layers/world/fright.h"
#include "client/layers/world/light.h"
#include "client/layers/world/maze.h"
#include "client/layers/world/objects.h"
#include "client/layers/world/particles.h"
#include "client/layers/world/prewarm.h"
#include "client/layers/world/scenery.h"
#include "client/layers/world/shading.h"

typedef struct {
    void (*update)(Scene *scene, const SceneInput *input);
    // What belongs to one player, within `scene_box`.
    void (*draw)(const Scene *scene);
    // What a split screen shows once, on the whole canvas: the first scene to claim a place has it.
    void (*draw_shared)(const Scene *scene);
    bool is_interface;
} Layer;

static const Layer LAYERS[LAYER_COUNT] = {
    [LAYER_CAMERA] = {.update = camera_update},
    [LAYER_MAZE] = {.draw = maze_draw},
    [LAYER_LIGHT] = {.update = light_update, .draw = shading_draw},
    [LAYER_EXPLORED] = {.update = explored_update},
    [LAYER_SCENERY] = {.draw = scenery_draw},
    [LAYER_EMBERS] = {.draw = embers_draw},
    [LAYER_OBJECTS] = {.update = objects_update, .draw = objects_draw},
    [LAYER_PREWARM] = {.draw = prewarm_draw},
    [LAYER_PARTICLES] = {.update = particles_update, .draw = particles_draw},
    [LAYER_FIGHTERS] = {.draw = fighters_draw},
    [LAYER_FRIGHT] = {.update = fright_update, .draw = fright_draw},
    [LAYER_LESSON] = {.update = lesson_update, .draw = lesson_draw, .is_interface = true},
    [LAYER_NAME_TAGS] = {.update = name_tags_update, .draw = name_tags_draw, .is_interface = true},
    [LAYER_POINTERS] = {.update = pointers_update, .draw = pointers_draw, .is_interface = true},
    [LAYER_HUD] = {.update = hud_update,
                   .draw = hud_draw,
                   .draw_shared = hud_draw_shared,
                   .is_interface = true},
    [LAYER_FOES] = {.update = foes_update, .draw_shared = foes_draw, .is_interface = true},
    [LAYER_ALERTS] = {.draw = alerts_draw, .draw_shared = alerts_draw_shared, .is_interface = true},
    [LAYER_KEEPER] = {.update = keeper_layer_update,
                      .draw = keeper_layer_draw,
                      .draw_shared = keeper_layer_draw_shared,
                      .is_interface = true},
    [LAYER_MINIMAP] = {.draw_shared = minimap_draw, .is_interface = true},
    [LAYER_FEED] = {.update = feed_update, .draw_shared = feed_draw, .is_interface = true},
    [LAYER_CHAT] = {.update = chat_layer_update,
                    .draw_shared = chat_layer_draw,
                    .is_interface = true},
    [LAYER_SCOREBOARD] = {.draw_shared = scoreboard_draw, .is_interface = true},
    [LAYER_GRAPH] = {.update = graph_update, .draw_shared = graph_draw, .is_interface = true},
    [LAYER_CROSSHAIR] = {.draw_shared = crosshair_draw, .is_interface = true},
};

// Light is worked out for what the camera covers, and decides which objects, effects and names
// show.
static const LayerId UPDATE_ORDER[] = {
    LAYER_CAMERA,    LAYER_LIGHT,    LAYER_EXPLORED, LAYER_OBJECTS, LAYER_PARTICLES,
    LAYER_NAME_TAGS, LAYER_POINTERS, LAYER_HUD,      LAYER_FOES,    LAYER_KEEPER,
    LAYER_FEED,      LAYER_CHAT,     LAYER_GRAPH,    LAYER_FRIGHT,  LAYER_LESSON,
};

// Light darkens only the maze. What stands in it keeps its colours, and fades out instead.
// In the interface, what can move comes after what cannot, and keeps clear of it.
static const LayerId DRAW_ORDER[] = {
    LAYER_MAZE,       LAYER_LIGHT,     LAYER_SCENERY,   LAYER_EMBERS,   LAYER_OBJECTS,
    LAYER_PREWARM,    LAYER_PARTICLES, LAYER_FRIGHT,    LAYER_FIGHTERS, LAYER_HUD,
    LAYER_MINIMAP,    LAYER_CHAT,      LAYER_FOES,      LAYER_KEEPER,   LAYER_LESSON,
    LAYER_ALERTS,     LAYER_FEED,      LAYER_NAME_TAGS, LAYER_POINTERS, LAYER_GRAPH,
    LAYER_SCOREBOARD, LAYER_CROSSHAIR,
};

void scene_add_layer(Scene *scene, LayerId layer)
{
    scene->is_removed[layer] = false;
}

void scene_remove_layer(Scene *scene, LayerId layer)
{
    scene->is_removed[layer] = true;
}

void scene_hide_layer(Scene *scene, LayerId layer, bool is_hidden)
{
    scene->is_hidden[layer] = is_hidden;
}

void scene_hide_interface(Scene *scene, bool is_hidden)
{
    scene->is_interface_hidden = is_hidden;
}

LayerList scene_update_order(const Scene *scene)
{
    LayerList list = {0};
    for (int i = 0; i < COUNT_OF(UPDATE_ORDER); i++) {
        if (!scene->is_removed[UPDATE_ORDER[i]]) {
            list.ids[list.count++] = UPDATE_ORDER[i];
        }
    }
    return list;
}

static bool is_drawn(const Scene *scene, LayerId id)
{
    return !scene->is_removed[id] && !scene->is_hidden[id] &&
           !(scene->is_interface_hidden && LAYERS[id].is_interface);
}

LayerList scene_draw_order(const Scene *scene)
{
    LayerList list = {0};
    for (int i = 0; i < COUNT_OF(DRAW_ORDER); i++) {
        if (is_drawn(scene, DRAW_ORDER[i])) {
            list.ids[list.count++] = DRAW_ORDER[i];
        }
    }
    return list;
}

void layers_update(Scene *scene, const SceneInput *input)
{
    LayerList list = scene_update_order(scene);
    for (int i = 0; i < list.count; i++) {
        LAYERS[list.ids[i]].update(scene, input);
    }
}

static void draw_shared(const Scene *const *scenes, int count, LayerId id)
{
    const Layout *layout = scenes[0]->layout;
    for (int i = 0, claimed = layout->count; i < count && layout->count == claimed; i++) {
        if (is_drawn(scenes[i], id)) {
            LAYERS[id].draw_shared(scenes[i]);
            layout_release(scenes[i]);
        }
    }
}

static void draw_in_pane(const Scene *scene, LayerId id)
{
    if (scene_is_split(scene)) {
        canvas_set_viewport(scene->canvas, scene->pane.area, scene->pane.zoom);
        scene->layout->is_in_pane = true;
        LAYERS[id].draw(scene);
        scene->layout->is_in_pane = false;
        canvas_reset_viewport(scene->canvas);
    } else {
        LAYERS[id].draw(scene);
        layout_release(scene);
    }
}

static void draw_layer(const Scene *const *scenes, int count, LayerId id)
{
    if (LAYERS[id].draw_shared) {
        draw_shared(scenes, count, id);
    }
    for (int i = 0; LAYERS[id].draw && i < count; i++) {
        if (is_drawn(scenes[i], id)) {
            draw_in_pane(scenes[i], id);
        }
    }
}

void layers_draw(const Scene *const *scenes, int count)
{
    for (int layer = 0; layer < COUNT_OF(DRAW_ORDER); layer++) {
        if (DRAW_ORDER[layer] == LAYER_HUD && scene_is_split(scenes[0])) {
            dividers_draw(scenes[0]); // Over the world, and under the interface.
        }
        draw_layer(scenes, count, DRAW_ORDER[layer]);
    }
}

bool layers_are_prepared(const Scene *scene)
{
    return scene->layers_prepared == COUNT_OF(DRAW_ORDER);
}

// Drawing a layer where nobody will see it leaves its pictures and letters in the caches.
void layers_prepare(Scene *scene)
{
    enum { LAYERS_A_SLICE = 2 };
    const Scene *alone = scene;
    if (scene->layers_prepared == 0) {
        canvas_set_viewport(scene->canvas, scene->pane.area, scene->pane.zoom);
        if (maze_prepare(scene, scene->slices++)) {
            // The other panes draw much the same things as the first.
            scene->layers_prepared = scene->pane.place == 0 ? 1 : COUNT_OF(DRAW_ORDER);
        }
        canvas_reset_viewport(scene->canvas);
        return;
    }
    canvas_reset_viewport(scene->canvas);
    layout_begin(&alone, 1);
    for (int i = 0; i < LAYERS_A_SLICE && !layers_are_prepared(scene); i++) {
        draw_layer(&alone, 1, DRAW_ORDER[scene->layers_prepared++]);
    }
}
