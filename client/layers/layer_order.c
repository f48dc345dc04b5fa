#include "client/layers/layer_order.h"

#include "client/layers/interface/alerts.h"
#include "client/layers/interface/chat.h"
#include "client/layers/interface/feed.h"
#include "client/layers/interface/foes.h"
#include "client/layers/interface/graph.h"
#include "client/layers/interface/hud.h"
#include "client/layers/interface/keeper.h"
#include "client/layers/interface/layout.h"
#include "client/layers/interface/minimap.h"
#include "client/layers/interface/name_tags.h"
#include "client/layers/interface/pointers.h"
#include "client/layers/interface/scoreboard.h"
#include "client/layers/state/scene_state.h"
#include "client/layers/world/camera.h"
#include "client/layers/world/explored.h"
#include "client/layers/world/light.h"
#include "client/layers/world/maze.h"
#include "client/layers/world/objects.h"
#include "client/layers/world/particles.h"
#include "client/layers/world/prewarm.h"
#include "client/layers/world/scenery.h"
#include "client/layers/world/shading.h"

typedef struct {
    void (*update)(Scene *scene, const SceneInput *input);
    void (*draw)(const Scene *scene);
    bool is_interface;
} Layer;

static const Layer LAYERS[LAYER_COUNT] = {
    [LAYER_CAMERA] = {.update = camera_update},
    [LAYER_FLOOR] = {.draw = floor_draw},
    [LAYER_WALLS] = {.draw = walls_draw},
    [LAYER_LIGHT] = {.update = light_update, .draw = shading_draw},
    [LAYER_EXPLORED] = {.update = explored_update},
    [LAYER_SCENERY] = {.draw = scenery_draw},
    [LAYER_EMBERS] = {.draw = embers_draw},
    [LAYER_OBJECTS] = {.update = objects_update, .draw = objects_draw},
    [LAYER_PREWARM] = {.draw = prewarm_draw},
    [LAYER_PARTICLES] = {.update = particles_update, .draw = particles_draw},
    [LAYER_FIGHTERS] = {.draw = fighters_draw},
    [LAYER_NAME_TAGS] = {.update = name_tags_update, .draw = name_tags_draw, .is_interface = true},
    [LAYER_POINTERS] = {.update = pointers_update, .draw = pointers_draw, .is_interface = true},
    [LAYER_HUD] = {.update = hud_update, .draw = hud_draw, .is_interface = true},
    [LAYER_FOES] = {.update = foes_update, .draw = foes_draw, .is_interface = true},
    [LAYER_ALERTS] = {.draw = alerts_draw, .is_interface = true},
    [LAYER_KEEPER] = {.update = keeper_layer_update,
                      .draw = keeper_layer_draw,
                      .is_interface = true},
    [LAYER_MINIMAP] = {.draw = minimap_draw, .is_interface = true},
    [LAYER_FEED] = {.update = feed_update, .draw = feed_draw, .is_interface = true},
    [LAYER_CHAT] = {.update = chat_layer_update, .draw = chat_layer_draw, .is_interface = true},
    [LAYER_SCOREBOARD] = {.draw = scoreboard_draw, .is_interface = true},
    [LAYER_GRAPH] = {.update = graph_update, .draw = graph_draw, .is_interface = true},
    [LAYER_CROSSHAIR] = {.draw = crosshair_draw, .is_interface = true},
};

// Light is worked out for what the camera covers, and decides which objects, effects and names
// show.
static const LayerId UPDATE_ORDER[] = {
    LAYER_CAMERA,    LAYER_LIGHT,    LAYER_EXPLORED, LAYER_OBJECTS, LAYER_PARTICLES,
    LAYER_NAME_TAGS, LAYER_POINTERS, LAYER_HUD,      LAYER_FOES,    LAYER_KEEPER,
    LAYER_FEED,      LAYER_CHAT,     LAYER_GRAPH,
};

// Light darkens only the maze. What stands in it keeps its colours, and fades out instead.
// In the interface, what can move comes after what cannot, and keeps clear of it.
static const LayerId DRAW_ORDER[] = {
    LAYER_FLOOR,     LAYER_WALLS,     LAYER_LIGHT,     LAYER_SCENERY,  LAYER_EMBERS,
    LAYER_OBJECTS,   LAYER_PREWARM,   LAYER_PARTICLES, LAYER_FIGHTERS, LAYER_HUD,
    LAYER_MINIMAP,   LAYER_CHAT,      LAYER_FOES,      LAYER_KEEPER,   LAYER_ALERTS,
    LAYER_FEED,      LAYER_NAME_TAGS, LAYER_POINTERS,  LAYER_GRAPH,    LAYER_SCOREBOARD,
    LAYER_CROSSHAIR,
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

LayerList scene_draw_order(const Scene *scene)
{
    LayerList list = {0};
    for (int i = 0; i < COUNT_OF(DRAW_ORDER); i++) {
        LayerId id = DRAW_ORDER[i];
        bool is_hidden =
            scene->is_hidden[id] || (scene->is_interface_hidden && LAYERS[id].is_interface);
        if (!scene->is_removed[id] && !is_hidden) {
            list.ids[list.count++] = id;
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

void layers_draw(const Scene *scene)
{
    LayerList list = scene_draw_order(scene);
    for (int i = 0; i < list.count; i++) {
        LAYERS[list.ids[i]].draw(scene);
        layout_release(scene);
    }
}
