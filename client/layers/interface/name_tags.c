#include "client/layers/interface/name_tags.h"

#include "client/engine/shapes.h"
#include "client/layers/interface/plaque.h"
#include "client/layers/world/camera.h"
#include "client/layers/world/objects.h"

#define TAG_HEIGHT 20.0F
#define TAG_WIDTH_MAX 130.0F

// With more players than CROWD in view, names would hide the fight, so only the nearest get one.
enum { TAGS_IN_A_CROWD = 3 };

static LabelStyle tag_style(void)
{
    LabelStyle style = centred(SMALL_STYLE);
    style.width = TAG_WIDTH_MAX;
    return style;
}

static Point overhead(const Scene *scene, int player)
{
    const Actor *actor = &scene->round.cast.actors[player];
    bool is_low = actor->entity.flags & FLAG_ROLLING ||
                  (entity_is_down(&actor->entity) && actor->entity.team != TEAM_NONE);
    return point_moved(actor->at, 0, is_low ? -27 : entity_is_haunter(&actor->entity) ? -58 : -47);
}

static Box tag_box(const Scene *scene, int player)
{
    float width = label_width(scene->canvas, tag_style(), name_of_player(scene, player));
    Box box = box_around(overhead(scene, player), width + 14, TAG_HEIGHT);
    box.x = SDL_clamp(box.x, 0, scene->pane.size.x - box.w);
    return box;
}

// Fills `players` with the others in view, nearest first.
static int rank_players(const Scene *scene, int *players)
{
    Vec from = scene->self ? scene->self->at : scene->round.camera.centre;
    int distances[ROOM_PLAYERS_MAX];
    int count = 0;
    FOR_EACH_ENTITY(entity, &scene->view)
    {
        if (entity->type != ENTITY_PLAYER || entity == scene->self ||
            cast_opacity(&scene->round.cast, entity->slot) <= 0 ||
            !scene->roster.members[entity->slot].is_present ||
            !camera_covers(&scene->round.camera, entity->at, 0)) {
            continue;
        }
        // A tag that is showing keeps its place against a close rival.
        float showing = scene->round.name_tags.opacity[entity->slot];
        int distance = vec_length(vec_sub(entity->at, from)) - (int)(showing * 2 * TILE);
        int place = count++;
        for (; place > 0 && distances[place - 1] > distance; place--) {
            distances[place] = distances[place - 1];
            players[place] = players[place - 1];
        }
        distances[place] = distance;
        players[place] = entity->slot;
    }
    return count;
}

// No name is written over something that can hurt.
static bool covers_threat(const Scene *scene, int player)
{
    const Cast *cast = &scene->round.cast;
    Box box = box_inset(tag_box(scene, player), -12);
    for (int i = 0; i < cast->shown_count; i++) {
        const Actor *actor = cast->shown[i];
        if (actor_is_threat(scene, actor) && box_holds(box, point_moved(actor->at, 0, -10))) {
            return true;
        }
    }
    return false;
}

void name_tags_update(Scene *scene, const SceneInput *input)
{
    (void)input;
    int players[ROOM_PLAYERS_MAX];
    int count = rank_players(scene, players);
    int wanted = count > CROWD ? TAGS_IN_A_CROWD : count;
    bool is_tagged[ROOM_PLAYERS_MAX] = {0};
    Box taken[CROWD + 1] = {0};
    int taken_count = 1;
    if (scene->self) {
        taken[0] = box_around(point_moved(overhead(scene, scene->self->slot), 0, 22), 36, 70);
    }
    for (int i = 0; i < count && taken_count <= wanted; i++) {
        Box box = tag_box(scene, players[i]);
        bool is_clear = !covers_threat(scene, players[i]);
        for (int other = 0; other < taken_count; other++) {
            is_clear = is_clear && !SDL_HasIntersectionF(&box, &taken[other]);
        }
        if (is_clear) {
            is_tagged[players[i]] = true;
            taken[taken_count++] = box;
        }
    }
    for (int player = 0; player < ROOM_PLAYERS_MAX; player++) {
        float *opacity = &scene->round.name_tags.opacity[player];
        *opacity = approach(*opacity, is_tagged[player], scene->seconds * 10);
    }
}

// A friend's hearts always show; anyone else's, and those of a crowd, only once they are hurt.
static void draw_hearts(const Scene *scene, const Actor *actor, float opacity)
{
    const EntityState *player = &actor->entity;
    bool is_close =
        entity_is_friend(scene, player) && player->slot != scene->view.viewer && !scene->is_crowded;
    if (opacity > 0 && (is_close || player->hearts < HEARTS_FULL + player->extra_hearts) &&
        !entity_is_down(player) && !(player->flags & FLAG_ROLLING)) {
        hearts_draw(scene->canvas, player, point_moved(actor->at, 0, 21), opacity);
    }
}

void name_tags_draw(const Scene *scene)
{
    const Cast *cast = &scene->round.cast;
    for (int player = 0; player < ROOM_PLAYERS_MAX; player++) {
        float opacity = scene->round.name_tags.opacity[player] * cast_opacity(cast, player);
        if (opacity > 0 && layout_is_free(scene, tag_box(scene, player))) {
            LabelStyle style = coloured(tag_style(), colour_of_player(scene, player));
            Box box = tag_box(scene, player);
            shape_panel(scene->canvas, box, TAG_HEIGHT / 2, colour_fade(INK, 0.75F * opacity));
            label_draw(scene->canvas, box_centre(box), faded(style, opacity),
                       name_of_player(scene, player));
        }
        draw_hearts(scene, &cast->actors[player], cast_opacity(cast, player));
    }
    if (scene->self && cast_opacity(cast, scene->self->slot) > 0) {
        float bounce = scene->is_motion_reduced ? 0 : 2 * wave(scene->round.time * 1.2F);
        stamp_draw(scene->canvas, STAMP("mark/self"),
                   point_moved(overhead(scene, scene->self->slot), 0, 10 + bounce), 1);
    }
}
