// The inside of a scene: the moment being shown, and what each layer keeps between frames.
#pragma once

#include "client/engine/tween.h"
#include "client/layers/paint/looks.h"
#include "client/layers/paint/stamp.h"
#include "client/layers/state/haunt.h"
#include "client/layers/state/interface.h"
#include "client/layers/state/world.h"

typedef enum {
    BINDING_MOVE,
    BINDING_AIM,
    BINDING_ATTACK,
    BINDING_DASH,
    BINDING_USE,
    BINDING_SHUTTER,
    BINDING_PING,
    BINDING_COUNT,
} Binding;

// With more players than this, the layers show less of each and prepare more.
enum { CROWD = 16 };

// What the layers remember of one round. Zeroed, it is a fresh start.
typedef struct {
    float time; // Seconds shown.
    Camera camera;
    Lighting lighting;
    Explored explored;
    Cast cast;
    Particles particles;
    NameTags name_tags;
    Snuffing snuffing;
    Hud hud;
    Speech speech;
    FeedLines feed;
    Foes foes;
    Fright fright;
} SceneRound;

struct Scene {
    Canvas *canvas;
    Pane pane;
    bool is_removed[LAYER_COUNT];
    bool is_hidden[LAYER_COUNT];
    bool is_interface_hidden;

    // Copies of the input. Every entity of `view` has a slot, a variant and a state that its type
    // allows, and its level and embers are the two below.
    View view;
    Level level;
    TileMask changed; // The level's.
    Embers embers;
    Scenery scenery;
    Roster roster;
    bool is_crowded;
    const Theme *theme;
    const EntityState *self; // The viewer's entity, or NULL.
    float seconds;
    bool is_motion_reduced;
    bool is_colour_blind;
    float brightness; // From -1 to 1.
    float text_scale;
    char bindings[BINDING_COUNT][NAME_SIZE];
    bool has_pointer;
    Point pointer;
    uint64_t muted;

    SceneRound round;
    uint64_t kinds_met; // Of ghost, a bit each.
    Lesson lesson;
    Chat chat;
    Graph graph;
    int slices, layers_prepared; // Of the work that a new level needs.

    // Drawing may fill these, since they change nothing that is seen.
    Chunks *maze;
    LightGrids *grids;
    Shading *shading;
    MapPicture *map;
    Layout *layout;
};

static inline bool scene_is_split(const Scene *scene)
{
    return scene->pane.count > 1;
}

// What a layer's `draw` has to draw in. Its `draw_shared` has the whole canvas.
static inline Box scene_box(const Scene *scene)
{
    return (Box){0, 0, scene->pane.size.x, scene->pane.size.y};
}

static inline bool entity_is_down(const EntityState *entity)
{
    return entity->type == ENTITY_PLAYER && entity->state == AVATAR_DOWN;
}

// The viewer, or a team-mate of theirs.
static inline bool entity_is_friend(const Scene *scene, const EntityState *entity)
{
    return entity->type == ENTITY_PLAYER && scene->self && entity->team == scene->self->team;
}

// The viewer is a haunter, and sees as one.
static inline bool scene_is_haunters(const Scene *scene)
{
    return scene->self && entity_is_haunter(scene->self);
}

// A side's colour, or else the player's own, in the palette that the viewer chose.
static inline uint32_t scene_player_paint(const Scene *scene, int player, int team)
{
    if (team != TEAM_NONE) {
        return side_look(scene->view.mode, team)->paint;
    }
    int colour = roster_paint(&scene->roster, player);
    return scene->is_colour_blind ? colour_blind_paint(colour) : player_paint(colour, team);
}
