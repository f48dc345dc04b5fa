#include "client/layers/interface/alerts.h"

#include "client/layers/interface/goal_line.h"
#include "client/layers/interface/plaque.h"
#include "client/layers/world/camera.h"
#include "client/layers/world/entity_looks.h"
#include "common/base/text.h"
#include "common/defs/goal.h"
#include "common/defs/mode.h"

#define SIDE_SECONDS 8.0F

Box alert_draw(const Scene *scene, float top, const char *icon, Colour colour, const char *format,
               ...)
{
    char text[256];
    TEXT_FORMAT_ARGUMENTS(text, format);

    LabelStyle style = enlarged(scene, STYLE(FONT_BOLD, 19, colour));
    float room = layout_width(scene);
    style.width = fminf(720 * scene->text_scale, room - 62);
    float width = label_width(scene->canvas, style, text) + 62;
    Box box = layout_message(scene, top, width, STRIP_HEIGHT);
    float opacity = layout_claim(scene, box);
    plaque_draw(scene->canvas, box, opacity);
    icon_draw(scene->canvas, icon, (Point){box.x + 25, box.y + STRIP_HEIGHT / 2}, 26, opacity);
    label_draw(scene->canvas, (Point){box.x + 46, box.y + STRIP_HEIGHT / 2}, faded(style, opacity),
               text);
    return box;
}

// Beside the fallen player, who is looking there, and clear of the strip and the speech.
static void draw_fallen(const Scene *scene)
{
    const EntityState *self = scene->self;
    float y = camera_place(&scene->round.camera, self->at).y;
    float top = y > scene->pane.size.y * 0.7F ? y - 110 : y + 56;
    if (mode_at(scene->view.mode)->has_sides) {
        const char *weapon = entity_type_variant_name(ENTITY_PLAYER, self->variant);
        alert_draw(scene, top, short_text("weapon/%s", weapon).text, CREAM,
                   "Back soon with the %s. %s picks another.", weapon,
                   scene->bindings[BINDING_USE]);
    } else if (self->progress > 0) {
        alert_draw(scene, top, "hud/heart", CREAM, "A friend is helping you up");
    } else if (mode_at(scene->view.mode)->has_lives && scene->view.status.lives == 0) {
        alert_draw(scene, top, "hud/down", EMBER, "No lives left. Only a friend can help you up.");
    } else if (self->countdown > 0 && scene->round.foes.last_blow > 0) {
        alert_draw(scene, top, "hud/down", CREAM, "%s made you a wisp. Back in %d",
                   foe_title(scene->round.foes.last_blow - 1).text, self->countdown);
    } else if (self->countdown > 0 && !entity_is_haunter(self)) {
        alert_draw(scene, top, "hud/down", CREAM, "You are a wisp, and mark ghosts. Back in %d",
                   self->countdown);
    }
}

static void draw_hold(const Scene *scene, float top)
{
    FOR_EACH_ENTITY(entity, &scene->view)
    {
        if (lantern_is_held(scene, entity)) {
            Box box =
                alert_draw(scene, top, "hud/lantern_lit", AMBER, "Hold the %s!",
                           scene->view.status.goal == GOAL_BEACON ? "beacon" : "last lantern");
            Box bar = {box.x + 12, box.y + box.h - 5, box.w - 24, 7};
            bar_draw(scene->canvas, bar, 1, DUSK);
            bar_draw(scene->canvas, bar, scene->round.cast.actors[entity->slot].progress, AMBER);
        }
    }
}

// Idling draws the pack as straying does, and is the only way for one who has no friend standing.
const char *alerts_hunted_advice(const Scene *scene)
{
    FOR_EACH_ENTITY(entity, &scene->view)
    {
        if (entity->type == ENTITY_PLAYER && entity != scene->self && !entity_is_down(entity)) {
            return "Hunted! A fall may cost a life. Keep moving, and near a friend.";
        }
    }
    return "The pack has your scent. Keep moving!";
}

static float alerts_top(const Scene *scene)
{
    return layout_is_tight(scene) ? CANVAS_HEIGHT - STRIP_TOP - STRIP_HEIGHT : BELOW_STRIP;
}

void alerts_draw_shared(const Scene *scene)
{
    const View *view = &scene->view;
    const Status *status = &view->status;
    float top = alerts_top(scene);
    if (status->outcome != OUTCOME_NONE) {
        return;
    }
    layout_anchor(scene, 0.5F, layout_is_tight(scene) ? 1 : 0);
    if (scene->self && view->has_avatar && mode_at(view->mode)->has_sides &&
        scene->round.time < SIDE_SECONDS) {
        const TeamLook *side = team_look(scene->self->team);
        alert_draw(scene, top, side->emblem, colour_of_player(scene, view->viewer),
                   "You are on the %s side", side->title);
    }
    goal_line_draw_shared(scene, top);
    if (status->mood == MOOD_CLIMAX) {
        draw_hold(scene, top);
    } else if (status->hold_seconds > 0) {
        const TeamLook *side = team_look(status->lanterns[TEAM_SUN] ? TEAM_SUN : TEAM_MOON);
        alert_draw(scene, top, side->emblem, AMBER, "%s holds every lantern, and wins in %d",
                   side->title, status->hold_seconds);
    }
    if (status->rallying != TEAM_NONE) {
        const TeamLook *side = team_look(status->rallying);
        alert_draw(scene, top, side->emblem, CREAM, "%s rallies, and captures faster", side->title);
    }
    if (status->flare_seconds > 0) {
        alert_draw(scene, top, "item/flare", AMBER, "Catch the ghosts!  %d", status->flare_seconds);
    }
}

void alerts_draw(const Scene *scene)
{
    const EntityState *self = scene->self;
    if (!self || scene->view.status.outcome != OUTCOME_NONE) {
        return;
    }
    layout_anchor(scene, 0.5F, layout_is_tight(scene) ? 1 : 0);
    goal_line_draw(scene, alerts_top(scene));
    if (!scene->view.has_avatar) {
        return;
    }
    if (self->flags & FLAG_HUNTED) {
        alert_draw(scene, alerts_top(scene), "mark/hunted", EMBER, "%s",
                   alerts_hunted_advice(scene));
    }
    layout_release(scene);
    if (!(self->flags & FLAG_ROLLING) && entity_is_down(self)) {
        draw_fallen(scene);
    }
}
