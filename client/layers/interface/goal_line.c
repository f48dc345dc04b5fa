#include "client/layers/interface/goal_line.h"

#include "client/layers/interface/alerts.h"
#include "client/layers/interface/plaque.h"
#include "common/defs/goal.h"
#include "common/defs/mode.h"
#include "common/defs/omen.h"

// The plainest goal is spelt out only for so long.
#define REMINDER_SECONDS 12.0F

Task goal_line_task(const View *view)
{
    const Status *status = &view->status;
    if (status->goal == GOAL_BOSS) {
        return (Task){0};
    }
    bool is_search = status->goal == GOAL_SEARCH;
    if (status->goal == GOAL_LIGHT_ALL || status->goal_total == 0) {
        int total = status->lantern_total;
        return (Task){"hud/lantern_lit", status->lanterns[TEAM_NONE],
                      .total = is_search ? min_int(total, LANTERNS_TO_CALL) : total};
    }
    return (Task){goal_at(status->goal % GOAL_COUNT)->art, status->goal_done, status->goal_total,
                  .is_walk = is_search};
}

static bool is_flame_out(const View *view)
{
    FOR_EACH_ENTITY(entity, view)
    {
        if (entity->type == ENTITY_PLAYER && entity->flags & FLAG_FLAME) {
            return false;
        }
    }
    return true;
}

static void draw_goal(const Scene *scene, float top)
{
    const Status *status = &scene->view.status;
    const StageGoal *goal = goal_at(status->goal % GOAL_COUNT);
    bool is_bearer = scene->view.has_avatar && scene->view.avatar.has_flame;
    if (status->goal == GOAL_CARRY && is_bearer) {
        alert_draw(scene, top, goal->art, CREAM,
                   "Bring it to a great lantern. %s drops it, to fight.",
                   scene->bindings[BINDING_USE]);
    } else if (status->goal == GOAL_CARRY && is_flame_out(&scene->view)) {
        alert_draw(scene, top, goal->art, CREAM, "%s: Take a flame from any lit lantern.",
                   scene->bindings[BINDING_USE]);
    } else if (status->goal == GOAL_SEARCH && status->goal_total > 0) {
        alert_draw(scene, top, goal->art, CREAM, "Walk the Keeper home, and keep ghosts off him.");
    } else if (status->goal != GOAL_LIGHT_ALL || scene->round.time < REMINDER_SECONDS) {
        alert_draw(scene, top, goal->art, CREAM, "%s", goal->sentence);
    }
}

// Beside the clock, all stage long.
static void draw_omen(const Scene *scene)
{
    const Omen *omen = omen_at(scene->view.status.omen % OMEN_COUNT);
    LabelStyle style = STYLE(FONT_BOLD, 17, EMBER);
    Box box = {CANVAS_WIDTH / 2.0F + 160, STRIP_TOP,
               label_width(scene->canvas, style, omen->title) + 56, STRIP_HEIGHT};
    box = layout_stack(scene, box);
    float opacity = layout_claim(scene, box);
    float middle = box_centre(box).y;
    plaque_draw(scene->canvas, box, opacity);
    icon_draw(scene->canvas, omen->art, (Point){box.x + 23, middle}, 26, opacity);
    label_draw(scene->canvas, (Point){box.x + 42, middle}, faded(style, opacity), omen->title);
}

static void warn_of_gust(const Scene *scene, float top)
{
    const EntityState *self = scene->self;
    int gust = scene->view.status.gust;
    if (self && gust > 0 && !(self->flags & FLAG_SHUTTERED) &&
        !sight_is_sheltered(&scene->level, self->at, (gust - 1) % FACING_COUNT)) {
        alert_draw(scene, top, "omen/gale", MIST,
                   "A gust! Get behind a wall, or shutter your lamp.");
    }
}

static void draw_stage(const Scene *scene, float top)
{
    if (scene->self && scene->self->at.x < scene->view.status.fog * FOG_STEP) {
        alert_draw(scene, top, "omen/fog", EMBER, "The fog is choking you. Run east!");
    } else {
        draw_goal(scene, top);
    }
}

void goal_line_draw(const Scene *scene, float top)
{
    const Status *status = &scene->view.status;
    if (status->omen != OMEN_NONE) {
        draw_omen(scene);
    }
    if (status->goal == GOAL_BOSS || status->mood == MOOD_CLIMAX) {
        return;
    }
    if (scene->view.mode == MODE_NIGHT) {
        draw_stage(scene, top);
    }
    warn_of_gust(scene, top);
}
