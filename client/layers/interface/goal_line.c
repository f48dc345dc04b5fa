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

static bool is_in_fog(const Scene *scene)
{
    return scene->self && scene->self->at.x < scene->view.status.fog * FOG_STEP;
}

static bool is_bearer(const Scene *scene)
{
    return scene->view.status.goal == GOAL_CARRY && scene->view.has_avatar &&
           scene->view.avatar.has_flame;
}

static bool needs_flame(const Scene *scene)
{
    return scene->self && scene->view.status.goal == GOAL_CARRY && is_flame_out(&scene->view);
}

static void draw_goal(const Scene *scene, float top)
{
    const Status *status = &scene->view.status;
    const StageGoal *goal = goal_at(status->goal % GOAL_COUNT);
    if (status->goal == GOAL_SEARCH && status->goal_total > 0) {
        alert_draw(scene, top, goal->art, CREAM, "Walk the Keeper home, and keep ghosts off him.");
    } else if (status->goal != GOAL_LIGHT_ALL || scene->round.time < REMINDER_SECONDS) {
        alert_draw(scene, top, goal->art, CREAM, "%s", goal->sentence);
    }
}

// All stage long: beside the clock, or in a corner where a split screen leaves no room there.
static void draw_omen(const Scene *scene)
{
    const Omen *omen = omen_at(scene->view.status.omen % OMEN_COUNT);
    LabelStyle style = STYLE(FONT_BOLD, 17, EMBER);
    Box box = {CANVAS_WIDTH / 2.0F + 160, STRIP_TOP,
               label_width(scene->canvas, style, omen->title) + 56, STRIP_HEIGHT};
    if (scene_is_split(scene)) {
        box.x = CANVAS_WIDTH - MARGIN - box.w;
        box.y = CANVAS_HEIGHT - STRIP_TOP - box.h;
    }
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

static bool has_goal_line(const Status *status)
{
    return status->goal != GOAL_BOSS && status->mood != MOOD_CLIMAX;
}

void goal_line_draw_shared(const Scene *scene, float top)
{
    const Status *status = &scene->view.status;
    if (status->omen != OMEN_NONE) {
        draw_omen(scene);
    }
    bool has_own_line = is_in_fog(scene) || is_bearer(scene) || needs_flame(scene);
    if (scene->view.mode == MODE_NIGHT && has_goal_line(status) && !has_own_line) {
        draw_goal(scene, top);
    }
}

void goal_line_draw(const Scene *scene, float top)
{
    const char *flame = goal_at(GOAL_CARRY)->art;
    const char *use = scene->bindings[BINDING_USE];
    if (!has_goal_line(&scene->view.status)) {
        return;
    }
    if (is_in_fog(scene)) {
        alert_draw(scene, top, "omen/fog", EMBER, "The fog is choking you. Run east!");
    } else if (is_bearer(scene)) {
        alert_draw(scene, top, flame, CREAM, "Bring it to a great lantern. %s drops it, to fight.",
                   use);
    } else if (needs_flame(scene)) {
        alert_draw(scene, top, flame, CREAM, "%s: Take a flame from any lit lantern.", use);
    }
    warn_of_gust(scene, top);
}
