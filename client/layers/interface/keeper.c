#include "client/layers/interface/keeper.h"

#include <stdio.h>

#include "client/engine/shapes.h"
#include "client/layers/interface/plaque.h"
#include "client/layers/world/camera.h"
#include "common/defs/keeper_lines.h"

#define REMARK_SECONDS 4.5F
#define SPEECH_WIDTH 430.0F
#define PORTRAIT_WIDTH 74.0F

enum { PROMPT_RANGE = TILE };

static const char *const PLACEHOLDERS[BINDING_COUNT] = {
    [BINDING_MOVE] = "{move}", [BINDING_AIM] = "{aim}", [BINDING_ATTACK] = "{attack}",
    [BINDING_DASH] = "{dash}", [BINDING_USE] = "{use}", [BINDING_SHUTTER] = "{shutter}",
    [BINDING_PING] = "{ping}",
};

static const char *const MISSIONS[MISSION_COUNT] = {
    [MISSION_TREASURE] = "Find the chests",
    [MISSION_BATTLE] = "Beat the den's guards",
};

static void fill_in(const Scene *scene, const char *line, char *text, int size)
{
    int length = 0;
    while (*line && length < size - 1) {
        int binding = 0;
        while (binding < BINDING_COUNT &&
               strncmp(line, PLACEHOLDERS[binding], strlen(PLACEHOLDERS[binding])) != 0) {
            binding++;
        }
        if (binding < BINDING_COUNT) {
            length += snprintf(text + length, size - length, "%s", scene->bindings[binding]);
            line += strlen(PLACEHOLDERS[binding]);
        } else {
            length += snprintf(text + length, size - length, "%c", *line++);
        }
    }
}

void keeper_layer_update(Scene *scene, const SceneInput *input)
{
    (void)input;
    Speech *speech = &scene->round.speech;
    speech->remark_seconds = approach(speech->remark_seconds, 0, scene->seconds);
    for (int i = 0; i < scene->view.event_count; i++) {
        const Event *event = &scene->view.events[i];
        if (event->type == EVENT_KEEPER_SAYS && event_is_for(event, scene->view.viewer)) {
            speech->remark = event->value;
            speech->remark_seconds = REMARK_SECONDS;
        } else if (event->type == EVENT_HOWL ||
                   (event->type == EVENT_DOWN && event->target == scene->view.viewer)) {
            speech->remark_seconds = 0; // It has been overtaken.
        }
    }
    const char *line =
        keeper_line(speech->remark_seconds > 0 ? speech->remark : scene->view.status.lesson);
    fill_in(scene, line, speech->text, sizeof speech->text);
    speech->opacity = approach(speech->opacity, *line != '\0', scene->seconds * 6);
    if (scene_is_split(scene)) {
        speech->is_raised = false;
    } else if (scene->self) {
        Point at = camera_place(&scene->round.camera, scene->self->at);
        bool is_behind = at.y > CANVAS_HEIGHT * 0.82F &&
                         fabsf(at.x - CANVAS_WIDTH / 2.0F) < SPEECH_WIDTH * 0.75F;
        speech->is_raised =
            is_behind || (speech->is_raised && *line && at.y > CANVAS_HEIGHT * 0.55F);
    }
}

static void draw_speech(const Scene *scene, const Speech *speech)
{
    Canvas *canvas = scene->canvas;
    LabelStyle style = faded(enlarged(scene, STYLE(FONT_TEXT, 19, CREAM)), speech->opacity);
    style.width = SPEECH_WIDTH * scene->text_scale;
    layout_anchor(scene, 0.5F, speech->is_raised ? 0 : 1);
    float text_height = paragraph_height(canvas, style, speech->text);
    float width = label_width(canvas, style, speech->text) + PORTRAIT_WIDTH + 18;
    float height = fmaxf(text_height, 26) + 20;
    Box box = {(CANVAS_WIDTH - width) / 2 + 20,
               speech->is_raised ? BELOW_STRIP + 16 : CANVAS_HEIGHT - MARGIN - height, width,
               height};
    box = layout_stack(scene, box);
    float opacity = speech->opacity * fmaxf(layout_claim(scene, box), 0.6F);
    plaque_draw(canvas, box, opacity);
    stamp_draw(canvas, (Stamp){.parts = {"item/keeper"}, .growth = 30},
               (Point){box.x + 30, box.y + box.h - 22}, opacity);
    paragraph_draw(canvas,
                   (Point){box.x + PORTRAIT_WIDTH,
                           box.y + (box.h - text_height + style.size * LINE_SPACING) / 2},
                   style, speech->text);
}

static void draw_mission(const Scene *scene, const Status *status)
{
    ShortText text = short_text("%s  %d / %d", MISSIONS[status->mission], status->mission_done,
                                status->mission_goal);
    layout_anchor(scene, 0, 0);
    Box box =
        layout_stack(scene, (Box){MARGIN, BELOW_STRIP - 4,
                                  label_width(scene->canvas, SMALL_STYLE, text.text) + 54, 32});
    float opacity = layout_claim(scene, box);
    plaque_draw(scene->canvas, box, opacity);
    icon_draw(scene->canvas, "hud/mission", (Point){box.x + 22, box.y + 16}, 22, opacity);
    label_draw(scene->canvas, (Point){box.x + 40, box.y + 16}, faded(SMALL_STYLE, opacity),
               text.text);
}

static void draw_key_cap(const Scene *scene, Point at)
{
    const char *key = scene->bindings[BINDING_USE];
    LabelStyle style = centred(coloured(SMALL_STYLE, INK));
    Box cap = box_around(at, fmaxf(24, label_width(scene->canvas, style, key) + 14), 24);
    shape_panel(scene->canvas, box_inset(cap, -2), 8, INK);
    shape_panel(scene->canvas, cap, 6, CREAM);
    label_draw(scene->canvas, at, style, key);
}

static void draw_prompts(const Scene *scene, const EntityState *self)
{
    const Status *status = &scene->view.status;
    bool has_offer = status->mission != MISSION_NONE && status->mission_stage == MISSION_OFFERED;
    bool wants_flame = status->flames_wanted > 0 && !(self->flags & FLAG_FLAME);
    FOR_EACH_ENTITY(entity, &scene->view)
    {
        bool is_offering = entity->type == ENTITY_KEEPER && has_offer;
        bool is_hearth =
            wants_flame && entity->type == ENTITY_LANTERN && entity->state == LANTERN_LIT;
        bool is_usable = is_offering || is_hearth ||
                         (entity->type == ENTITY_WEAPON && entity->variant != self->variant);
        Point at = camera_place(&scene->round.camera, entity->at);
        if (is_usable && vec_within(entity->at, self->at, PROMPT_RANGE)) {
            draw_key_cap(scene, point_moved(at, 0, 36));
            if (is_hearth) {
                icon_draw(scene->canvas, "item/flame", point_moved(at, 0, 66), 26, 1);
            }
        }
        if (is_offering) {
            icon_draw(scene->canvas, "hud/mission",
                      point_moved(at, 0, 2 * wave(scene->round.time * 0.8F) - 50), 22, 1);
        }
    }
}

void keeper_layer_draw(const Scene *scene)
{
    const Status *status = &scene->view.status;
    if (scene->self && scene->view.has_avatar && !entity_is_down(scene->self)) {
        draw_prompts(scene, scene->self);
    }
    if (status->mission != MISSION_NONE && status->mission_stage == MISSION_UNDER_WAY &&
        scene->pane.place == 0) {
        draw_mission(scene, status);
    }
}

void keeper_layer_draw_shared(const Scene *scene)
{
    if (scene->round.speech.opacity > 0) {
        draw_speech(scene, &scene->round.speech);
    }
}
