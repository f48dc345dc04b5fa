#include "client/layers/interface/layout.h"

#include "client/layers/world/objects.h"

#define GAP 4.0F
#define THUMB_REACH 330.0F
#define SLIDE_STEP 4.0F
#define FOOT_TOP (CANVAS_HEIGHT * 0.7F)

enum { SLIDE_STEPS_MAX = 200 };

// The touch buttons keep to the corner under the right thumb, and to the left edge.
static void keep_clear_of_thumbs(const Scene *scene)
{
    Box safe = canvas_safe_area(scene->canvas);
    layout_claim(scene, (Box){safe.x + safe.w - THUMB_REACH, safe.y + safe.h - THUMB_REACH,
                              THUMB_REACH, THUMB_REACH});
    layout_claim(scene, (Box){safe.x, safe.y + 130, 90, 280});
}

void layout_begin(const Scene *const *scenes, int count)
{
    const Scene *first = scenes[0];
    Layout *layout = first->layout;
    layout->count = 0;
    layout->foot = 0;
    layout->scale = first->canvas->scale;
    SDL_RenderGetViewport(first->canvas->renderer, &layout->viewport);
    for (layout->scene_count = 0; layout->scene_count < count; layout->scene_count++) {
        layout->scenes[layout->scene_count] = scenes[layout->scene_count];
    }
    if (first->canvas->is_handheld) {
        keep_clear_of_thumbs(first);
    }
}

bool layout_is_handheld(const Scene *scene)
{
    return scene->canvas->is_handheld && !scene_is_split(scene);
}

void layout_anchor(const Scene *scene, float x, float y)
{
    if (layout_is_handheld(scene)) {
        canvas_anchor(scene->canvas, (Point){x, y});
    }
}

void layout_release(const Scene *scene)
{
    if (layout_is_handheld(scene)) {
        canvas_reset_viewport(scene->canvas);
    }
}

float layout_width(const Scene *scene)
{
    return scene->layout->is_in_pane ? scene->pane.size.x : CANVAS_WIDTH;
}

Box layout_corner(const Scene *scene, float top, float width, float height)
{
    float x = scene->pane.place % 2 ? scene->pane.size.x - MARGIN - width : MARGIN;
    return layout_stack(scene, (Box){x, top, width, height});
}

Box layout_message(const Scene *scene, float top, float width, float height)
{
    Box box = {(layout_width(scene) - width) / 2, top, width, height};
    if (!scene->layout->is_in_pane && scene->pane.count > 2) {
        box.y = CANVAS_HEIGHT - STRIP_TOP - height;
        if (scene->pane.count < PANES_MAX) {
            box.x = fminf(box.x + CANVAS_WIDTH / 4.0F, CANVAS_WIDTH - MARGIN - width);
        }
    }
    return layout_stack(scene, box);
}

static Box in_scene(const Scene *scene, Box box)
{
    const Layout *layout = scene->layout;
    SDL_Rect viewport;
    SDL_RenderGetViewport(scene->canvas->renderer, &viewport);
    float zoom = scene->canvas->scale / layout->scale;
    return (Box){box.x * zoom + (float)(viewport.x - layout->viewport.x) / layout->scale,
                 box.y * zoom + (float)(viewport.y - layout->viewport.y) / layout->scale,
                 box.w * zoom, box.h * zoom};
}

// How much of the viewer or of a threat a box on the canvas hides, from 0 to 1.
static float hidden_by(const Scene *scene, Box box)
{
    const Cast *cast = &scene->round.cast;
    Point centre = box_centre(box);
    float hidden = 0;
    for (int i = 0; i < cast->shown_count; i++) {
        const Actor *actor = cast->shown[i];
        bool is_in_pane = !scene_is_split(scene) || box_holds(scene_box(scene), actor->at);
        if (is_in_pane &&
            (actor->entity.slot == scene->view.viewer || actor_is_threat(scene, actor))) {
            Point at = pane_to_canvas(&scene->pane, point_moved(actor->at, 0, -8));
            float clearance =
                fmaxf(fabsf(at.x - centre.x) - box.w / 2, fabsf(at.y - centre.y) - box.h / 2);
            hidden = fmaxf(hidden, actor->opacity * clamp_unit((18 - clearance) / 16));
        }
    }
    return hidden;
}

float layout_claim(const Scene *scene, Box box)
{
    Layout *layout = scene->layout;
    box = in_scene(scene, box);
    if (layout->count < LAYOUT_BOXES_MAX) {
        layout->boxes[layout->count++] = box;
    }
    float hidden = 0;
    for (int i = 0; i < layout->scene_count; i++) {
        hidden = fmaxf(hidden, hidden_by(layout->scenes[i], box));
    }
    return mix(1, 0.35F, hidden);
}

static const Box *obstacle_to(const Scene *scene, Box box)
{
    for (int i = 0; i < scene->layout->count; i++) {
        if (SDL_HasIntersectionF(&box, &scene->layout->boxes[i])) {
            return &scene->layout->boxes[i];
        }
    }
    return NULL;
}

bool layout_is_free(const Scene *scene, Box box)
{
    return !obstacle_to(scene, in_scene(scene, box));
}

Box layout_stack(const Scene *scene, Box box)
{
    bool is_rising =
        box.y > (scene->layout->is_in_pane ? scene->pane.size.y : CANVAS_HEIGHT) * 0.8F;
    Box wanted = in_scene(scene, box);
    Box moved = wanted;
    for (const Box *obstacle; (obstacle = obstacle_to(scene, moved));) {
        moved.y = is_rising ? obstacle->y - GAP - moved.h : obstacle->y + obstacle->h + GAP;
    }
    if (is_rising && moved.y > FOOT_TOP) {
        scene->layout->foot = fmaxf(scene->layout->foot, CANVAS_HEIGHT - moved.y);
    }
    box.y += (moved.y - wanted.y) * scene->layout->scale / scene->canvas->scale;
    return box;
}

// One step round the frame: clockwise if `step` is positive.
static Point step_along(Box frame, Point at, float step)
{
    float right = frame.x + frame.w;
    float bottom = frame.y + frame.h;
    float across = at.y < frame.y + 1 ? step : at.y > bottom - 1 ? -step : 0;
    float down = at.x > right - 1 ? step : at.x < frame.x + 1 ? -step : 0;
    return (Point){SDL_clamp(at.x + across, frame.x, right),
                   SDL_clamp(at.y + down, frame.y, bottom)};
}

Point layout_slide(const Scene *scene, Box frame, Point wanted, float side)
{
    Point ways[2] = {wanted, wanted};
    for (int step = 0; step < 2 * SLIDE_STEPS_MAX; step++) {
        Point *at = &ways[step % 2];
        if (layout_is_free(scene, box_around(*at, side, side))) {
            return *at;
        }
        *at = step_along(frame, *at, step % 2 ? SLIDE_STEP : -SLIDE_STEP);
    }
    return wanted;
}

bool layout_is_tight(const Scene *scene)
{
    return !scene_is_split(scene) && scene->level.width * TILE <= VIEW_WIDTH &&
           scene->level.height * TILE <= VIEW_HEIGHT;
}
