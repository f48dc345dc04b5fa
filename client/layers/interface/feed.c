#include "client/layers/interface/feed.h"

#include <stdio.h>

#include "client/engine/shapes.h"
#include "client/layers/interface/plaque.h"
#include "common/base/text.h"
#include "common/defs/mode.h"

#define LINE_SECONDS 4.0F

typedef struct {
    const char *icon;
    const char *deed;     // Follows the actor's name, and comes before the target's if it has one.
    const char *nameless; // When no player did it; NULL to say nothing.
    bool is_personal;     // In a crowd, told only to those in it.
    const char *ending;   // After the target's name.
} Headline;

static const Headline HEADLINES[EVENT_TYPE_COUNT] = {
    [EVENT_DOWN] = {"hud/down", "felled", "A ghost caught", .is_personal = true},
    [EVENT_HIT] = {.icon = "hud/heart_lost", .nameless = "A ghost hit"},
    [EVENT_REVIVED] = {.icon = "hud/heart", .deed = "helped", .ending = " up"},
    [EVENT_LANTERN_LIT] = {.icon = "hud/lantern_lit", .deed = "lit a lantern"},
    [EVENT_LANTERN_OUT] = {"hud/lantern_dark", "put a lantern out",
                           .nameless = "A lantern was snuffed"},
    [EVENT_SNUFFING] = {"mark/gust", "is snuffing a lantern",
                        .nameless = "A lantern is being snuffed"},
    [EVENT_PACK_CALLED] = {.icon = "hud/call", .nameless = "The pack is called"},
    [EVENT_TWIN_KINDLED] = {.icon = "hud/twin", .deed = "kindled a twin"},
    [EVENT_FLAME_TAKEN] = {.icon = "item/flame", .deed = "took a flame"},
    [EVENT_FLARE] = {.icon = "item/flare", .deed = "set off a flare"},
    [EVENT_MISSION_STARTED] = {.icon = "hud/mission", .deed = "took the mission"},
    [EVENT_MISSION_DONE] = {"hud/mission", "finished the mission",
                            .nameless = "The mission is done"},
    [EVENT_FIELD_CLEARED] = {"hud/score", "cleared the field", .nameless = "The field is cleared"},
};

// Someone who is only watching is not the player whom they follow.
static const char *name_or(const Scene *scene, int player, const char *you)
{
    bool is_you = player == scene->view.viewer && scene->view.has_avatar && !scene_is_split(scene);
    return is_you ? you : name_of_player(scene, player);
}

// 1 + the kind of ghost to blame, or 0. Only the viewer's own hits are news, and not the last.
static int cause_of(const Scene *scene, const Event *event)
{
    if (event->type == EVENT_HIT) {
        bool is_news = scene->self && event->target == scene->self->slot && scene->self->hearts > 0;
        return is_news && event->value <= GHOST_KIND_COUNT ? event->value : 0;
    }
    const EntityState *actor = view_find(&scene->view, event->actor);
    return event->type == EVENT_DOWN && actor && actor->type == ENTITY_GHOST ? 1 + actor->variant
                                                                             : 0;
}

// The same news again renews its line, so that it cannot push out the rest.
static void add_line(FeedLines *feed, const FeedLine *line)
{
    FeedLine *newest = feed->lines;
    if (strcmp(newest->subject, line->subject) != 0 || strcmp(newest->rest, line->rest) != 0) {
        memmove(newest + 1, newest, (FEED_LINES - 1) * sizeof *newest);
    }
    *newest = *line;
}

static void report(Scene *scene, const Event *event)
{
    const Headline *headline = &HEADLINES[event->type];
    bool has_actor = is_player_number(event->actor);
    const char *words = has_actor ? headline->deed : headline->nameless;
    bool is_viewers = event->actor == scene->view.viewer || event->target == scene->view.viewer;
    if (!words || (headline->is_personal && !is_viewers && scene->is_crowded)) {
        return;
    }
    if (event->type == EVENT_DOWN && !has_actor && event->value != ENTITY_GHOST) {
        words = scene->view.status.fog > 0 ? "The fog took" : "A stray blow felled";
    }
    ShortText blame;
    int cause = cause_of(scene, event);
    if (cause > 0) {
        blame = short_text("%s %s", foe_title(cause - 1).text,
                           event->type == EVENT_HIT ? "hit" : "felled");
        words = blame.text;
    } else if (event->type == EVENT_HIT) {
        return;
    }
    if (event->type == EVENT_LANTERN_LIT && mode_at(scene->view.mode)->has_sides) {
        words = "captured a lantern";
    }
    FeedLine line = {.icon = event->type == EVENT_LANTERN_LIT ? team_look(event->value)->emblem
                                                              : headline->icon,
                     .colour = colour_of_player(scene, event->actor),
                     .seconds = LINE_SECONDS};
    TEXT_COPY(line.subject, has_actor ? name_or(scene, event->actor, "You") : "");
    snprintf(line.rest, sizeof line.rest, "%s%s%s%s", words,
             is_player_number(event->target) ? " " : "",
             is_player_number(event->target) ? name_or(scene, event->target, "you") : "",
             headline->ending ? headline->ending : "");
    add_line(&scene->round.feed, &line);
}

void feed_update(Scene *scene, const SceneInput *input)
{
    (void)input;
    for (int i = 0; i < FEED_LINES; i++) {
        FeedLine *line = &scene->round.feed.lines[i];
        line->seconds = approach(line->seconds, 0, scene->seconds);
    }
    for (int i = 0; i < scene->view.event_count; i++) {
        report(scene, &scene->view.events[i]);
    }
}

static void draw_line(const Scene *scene, const FeedLine *line)
{
    Canvas *canvas = scene->canvas;
    LabelStyle name = enlarged(scene, coloured(SMALL_STYLE, line->colour));
    LabelStyle rest = enlarged(scene, STYLE(FONT_TEXT, 16, CREAM));
    name.width = 110 * scene->text_scale;
    rest.width = (line->subject[0] ? 190 : 260) * scene->text_scale;
    float name_width = line->subject[0] ? label_width(canvas, name, line->subject) + 6 : 0;
    float width = name_width + label_width(canvas, rest, line->rest) + 44;
    bool is_low = layout_is_tight(scene) && !layout_is_handheld(scene);
    Box box = {CANVAS_WIDTH - MARGIN - width, is_low ? CANVAS_HEIGHT - 32 : STRIP_TOP + 6, width,
               rest.size + 8};
    box.x = scene_is_split(scene) ? (CANVAS_WIDTH - width) / 2 : box.x;
    box = layout_stack(scene, box);
    float opacity = fade_out(line->seconds, 0.4F) * layout_claim(scene, box);
    float middle = box_centre(box).y;
    shape_panel(canvas, box, 12, colour_fade(INK, 0.7F * opacity));
    icon_draw(canvas, line->icon, (Point){box.x + 17, middle}, 20, opacity);
    label_draw(canvas, (Point){box.x + 33, middle}, faded(name, opacity), line->subject);
    label_draw(canvas, (Point){box.x + 33 + name_width, middle}, faded(rest, opacity), line->rest);
}

void feed_draw(const Scene *scene)
{
    const FeedLine *lines = scene->round.feed.lines;
    layout_anchor(scene, 1, 0);
    int most = layout_is_tight(scene) ? 1 : scene_is_split(scene) ? FEED_LINES / 2 : FEED_LINES;
    for (int i = 0; i < most && lines[i].seconds > 0; i++) {
        draw_line(scene, &lines[i]);
    }
}
