#include "client/layers/interface/pointers.h"

#include "client/layers/interface/feed.h"
#include "client/layers/interface/minimap.h"
#include "client/layers/interface/plaque.h"
#include "client/layers/world/camera.h"

// The pointers keep to this frame, below the HUD.
#define FRAME ((Box){28, BELOW_STRIP + 26, CANVAS_WIDTH - 56, CANVAS_HEIGHT - BELOW_STRIP - 54})
#define SPACING 36.0F

enum { POINTERS_MAX = 16 };

typedef struct {
    bool (*wants)(const Scene *scene, const EntityState *entity);
    const char *icon;
    uint32_t paint;
    int most; // Only the nearest few are pointed at.
} Sought;

typedef struct {
    Point places[POINTERS_MAX];
    int count;
} Placed;

static bool is_marked(const Scene *scene, const EntityState *entity)
{
    (void)scene;
    return entity->flags & FLAG_MARKED;
}

static bool is_fallen_friend(const Scene *scene, const EntityState *entity)
{
    return entity_is_down(entity) && entity_is_friend(scene, entity) && entity->team == TEAM_NONE;
}

static bool is_to_be_lit(const Scene *scene, const EntityState *entity)
{
    return entity->type == ENTITY_LANTERN &&
           (entity->state != LANTERN_LIT || entity->team != scene->self->team);
}

// The most urgent first.
static const Sought SOUGHT[] = {
    {is_fallen_friend, "hud/heart", 0xFF7A8C, 3},
    {is_marked, "hud/mission", 0xFFC94D, 2},
    {is_to_be_lit, "hud/lantern_dark", 0xB4BAFF, 4},
};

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
static Point on_frame(Point goal)
{
    Point centre = box_centre(FRAME);
    Point away = {goal.x - centre.x, goal.y - centre.y};
    float beyond = fmaxf(fabsf(away.x) * 2 / FRAME.w, fabsf(away.y) * 2 / FRAME.h);
    return point_moved(centre, away.x / beyond, away.y / beyond);
}

// Slides along the frame, the shorter way, until it is off the minimap.
static Point beside_minimap(const Scene *scene, Point at)
{
    Box map = box_inset(minimap_box(scene), -SPACING / 2);
    if (!box_holds(map, at)) {
        return at;
    }
    return at.x - map.x < at.y - map.y ? (Point){map.x, at.y} : (Point){at.x, map.y};
}

// The same for the feed, in the corner above.
static Point beside_feed(const Scene *scene, Point at)
{
    Box feed = box_inset(feed_box(scene), -SPACING / 2);
    if (!box_holds(feed, at)) {
        return at;
    }
    return at.x - feed.x < feed.w / 2 ? (Point){feed.x, at.y}
                                      : (Point){FRAME.x + FRAME.w, feed.y + feed.h};
}

static void draw_pointer(const Scene *scene, const Sought *sought, const EntityState *goal,
                         Placed *placed)
{
    Point at = on_frame(camera_place(&scene->round.camera, goal->at));
    at = beside_feed(scene, beside_minimap(scene, at));
    for (int i = 0; i < placed->count; i++) {
        if (hypotf(placed->places[i].x - at.x, placed->places[i].y - at.y) < SPACING) {
            return;
        }
    }
    placed->places[placed->count++] = at;
    Stamp arrow = {.parts = {"mark/pointer"},
                   .paint = sought->paint,
                   .turn =
                       stamp_direction(vec_angle(vec_sub(goal->at, scene->round.camera.centre)))};
    stamp_draw(scene->canvas, arrow, at, 1);
    icon_draw(scene->canvas, sought->icon, at, 22, 1);
}

void pointers_draw(const Scene *scene)
{
    Placed placed = {0};
    for (int i = 0; scene->self && i < COUNT_OF(SOUGHT); i++) {
        int64_t beyond = -1;
        for (int found = 0; found < SOUGHT[i].most; found++) {
            const EntityState *goal = next_nearest(scene, &SOUGHT[i], &beyond);
            if (goal) {
                draw_pointer(scene, &SOUGHT[i], goal, &placed);
            }
        }
    }
}

void crosshair_draw(const Scene *scene)
{
    if (scene->has_pointer && scene->view.has_avatar) {
        stamp_draw(scene->canvas, STAMP("mark/crosshair"), scene->pointer, 1);
    }
}
