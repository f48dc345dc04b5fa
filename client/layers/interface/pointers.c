#include "client/layers/interface/pointers.h"

#include "client/layers/interface/plaque.h"
#include "client/layers/world/camera.h"
#include "client/layers/world/entity_looks.h"
#include "client/layers/world/objects.h"
#include "common/defs/ghost_kind.h"
#include "common/defs/goal.h"

// The pointers keep to this frame, below the HUD.
#define FRAME(size) ((Box){28, BELOW_STRIP + 20, (size).x - 56, (size).y - BELOW_STRIP - 48})
#define SPACING 40.0F

typedef struct {
    bool (*wants)(const Scene *scene, const EntityState *entity);
    const char *icon; // NULL shows the ping or the player, in their own colour.
    uint32_t paint;
    int most; // Only the nearest few are pointed at.
    bool is_urgent;
} Sought;

static bool is_marked(const Scene *scene, const EntityState *entity)
{
    return entity->flags & FLAG_MARKED && !lantern_is_held(scene, entity) &&
           !entity_is_haunter(entity);
}

static bool is_fallen_friend(const Scene *scene, const EntityState *entity)
{
    return entity_is_down(entity) && entity_is_friend(scene, entity) && entity->team == TEAM_NONE;
}

static bool is_being_snuffed(const Scene *scene, const EntityState *entity)
{
    const Snuffing *snuffing = &scene->round.snuffing;
    return snuffing->seconds > 0 && entity->slot == snuffing->lantern &&
           entity->state == LANTERN_LIT;
}

static bool is_companion(const Scene *scene, const EntityState *entity)
{
    return entity_is_friend(scene, entity) && !entity_is_down(entity) && entity->team == TEAM_NONE;
}

static bool is_team_mate(const Scene *scene, const EntityState *entity)
{
    return entity_is_friend(scene, entity) && !entity_is_down(entity) &&
           entity->team != TEAM_NONE && !entity_is_haunter(entity);
}

static bool is_fellow_haunter(const Scene *scene, const EntityState *entity)
{
    return scene_is_haunters(scene) && entity_is_haunter(entity);
}

// In a replay the view also holds those whose shutters hide them.
static bool is_prey(const Scene *scene, const EntityState *entity)
{
    return scene_is_haunters(scene) && entity_is_standing_lamplighter(entity) &&
           !(entity->flags & FLAG_SHUTTERED);
}

static bool can_be_snuffed(const Scene *scene, const EntityState *entity)
{
    return scene_is_haunters(scene) && haunter_snuff_wait(scene->self) == 0 &&
           entity->type == ENTITY_LANTERN && entity->state == LANTERN_LIT;
}

static bool is_ping(const Scene *scene, const EntityState *entity)
{
    (void)scene;
    return entity->type == ENTITY_PING;
}

static bool is_awaited_twin(const Scene *scene, const EntityState *entity)
{
    return entity->flags & FLAG_TWIN && lantern_is_kindled(view_find(&scene->view, entity->link));
}

static bool awaits_own_flame(const Scene *scene, const EntityState *entity)
{
    return scene->self->flags & FLAG_FLAME && entity->flags & FLAG_GREAT &&
           entity->state != LANTERN_LIT;
}

static bool is_to_be_lit(const Scene *scene, const EntityState *entity)
{
    // Where a goal marks the way, other lanterns would only lead astray.
    const Status *status = &scene->view.status;
    bool is_way_marked =
        status->goal != GOAL_LIGHT_ALL && status->goal != GOAL_CARRY && status->goal_total > 0;
    return entity->type == ENTITY_LANTERN && !scene_is_haunters(scene) && !is_way_marked &&
           !(entity->flags & FLAG_MARKED) && !is_awaited_twin(scene, entity) &&
           !awaits_own_flame(scene, entity) &&
           (entity->state != LANTERN_LIT || entity->team != scene->self->team);
}

// The first have the pick of the places.
static const Sought SOUGHT[] = {
    {is_being_snuffed, "mark/gust", 0xFF4D79, 1, .is_urgent = true},
    {lantern_is_held, "hud/lantern_lit", 0xFFC94D, 1, .is_urgent = true},
    {is_awaited_twin, "hud/twin", 0x7CF0D8, 2, .is_urgent = true},
    {awaits_own_flame, "item/flame", 0xFF9A3C, 1, .is_urgent = true},
    {is_fallen_friend, .most = CROWD, .is_urgent = true},
    {is_ping, .most = 4, .is_urgent = true},
    {is_marked, "hud/mission", 0xFFC94D, .most = 2},
    {is_companion, .most = CROWD},
    {is_to_be_lit, "hud/lantern_dark", 0xB4BAFF, .most = 3},
    {is_team_mate, .most = 3},
    {is_prey, .most = 4},
    {can_be_snuffed, "hud/lantern_lit", HAUNTER_PAINT, .most = 2},
    {is_fellow_haunter, "hud/haunter", HAUNTER_PAINT, .most = 3},
};

void pointers_update(Scene *scene, const SceneInput *input)
{
    (void)input;
    Snuffing *snuffing = &scene->round.snuffing;
    snuffing->seconds = approach(snuffing->seconds, 0, scene->seconds);
    for (int i = 0; i < scene->view.event_count; i++) {
        const Event *event = &scene->view.events[i];
        if (event->type == EVENT_SNUFFING) {
            *snuffing = (Snuffing){event->target, (float)GHOST_SNUFF_TICKS / TICK_RATE};
        }
    }
}

// The nearest entity off the canvas that is further than `*beyond`, which is then moved out to it.
static const EntityState *next_nearest(const Scene *scene, const Sought *sought, int64_t *beyond)
{
    const EntityState *nearest = NULL;
    int64_t least = INT64_MAX;
    FOR_EACH_ENTITY(entity, &scene->view)
    {
        Vec away = vec_sub(entity->at, scene->self->at);
        int64_t distance = vec_dot(away, away) * SLOTS_MAX + entity->slot;
        if (distance > *beyond && distance < least && sought->wants(scene, entity) &&
            !camera_covers(&scene->round.camera, entity->at, 0)) {
            nearest = entity;
            least = distance;
        }
    }
    *beyond = least;
    return nearest;
}

// Where the line from the middle of the canvas to `goal` crosses the frame.
static Point on_frame(Box frame, Point goal)
{
    Point centre = box_centre(frame);
    Point away = {goal.x - centre.x, goal.y - centre.y};
    float beyond = fmaxf(fabsf(away.x) * 2 / frame.w, fabsf(away.y) * 2 / frame.h);
    return point_moved(centre, away.x / beyond, away.y / beyond);
}

static Stamp figure_of(const Scene *scene, const EntityState *goal)
{
    Stamp figure =
        goal->type == ENTITY_PING
            ? ping_stamp(scene, goal)
            : lamplighter_stamp(scene_player_paint(scene, goal->slot, goal->team), goal->team);
    if (entity_is_down(goal)) {
        figure.parts[0] = NULL;
        figure.parts[1] = "player/wisp";
    }
    figure.growth = goal->type == ENTITY_PING ? -25 : -40;
    return figure;
}

static void draw_pointer(const Scene *scene, const Sought *sought, const EntityState *goal)
{
    Canvas *canvas = scene->canvas;
    Point place = camera_place(&scene->round.camera, goal->at);
    Box frame = FRAME(scene->pane.size);
    Point at = layout_slide(scene, frame, on_frame(frame, place), SPACING);
    float opacity = layout_claim(scene, box_around(at, SPACING, SPACING));
    int throb = scene->is_motion_reduced ? 0 : wave_steps(scene->round.time * 2, 1);
    Stamp figure = sought->icon ? STAMP(NULL) : figure_of(scene, goal);
    Stamp arrow = {
        .parts = {"mark/pointer"},
        .paint = sought->icon ? sought->paint : figure.paint,
        .turn = stamp_direction(vec_angle((Vec){(int)(place.x - at.x), (int)(place.y - at.y)})),
        .growth = sought->is_urgent ? 22 + 8 * throb : 0};
    stamp_draw(canvas, arrow, at, opacity);
    if (sought->icon) {
        icon_draw(canvas, sought->icon, at, sought->is_urgent ? 26 : 22, opacity);
        return;
    }
    stamp_draw(canvas, figure, point_moved(at, 0, goal->type == ENTITY_PLAYER ? 6 : 0), opacity);
    if (goal->type == ENTITY_PLAYER && !(goal->flags & FLAG_ROLLING)) {
        hearts_draw(canvas, goal, point_moved(at, 0, at.y > scene->pane.size.y / 2 ? -19 : 19),
                    opacity);
    }
}

void pointers_draw(const Scene *scene)
{
    for (int i = 0; scene->self && i < COUNT_OF(SOUGHT); i++) {
        int64_t beyond = -1;
        for (int found = 0; found < SOUGHT[i].most; found++) {
            const EntityState *goal = next_nearest(scene, &SOUGHT[i], &beyond);
            if (!goal) {
                break;
            }
            draw_pointer(scene, &SOUGHT[i], goal);
        }
    }
}

void crosshair_draw(const Scene *scene)
{
    if (scene->has_pointer && scene->view.has_avatar) {
        stamp_draw(scene->canvas, STAMP("mark/crosshair"), scene->pointer, 1);
    }
}
