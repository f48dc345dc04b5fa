#include "client/layers/interface/hud.h"

#include "client/engine/shapes.h"
#include "client/layers/interface/plaque.h"
#include "client/widgets/score_text.h"
#include "common/defs/mode.h"

#define PULSE_SECONDS 0.35F
#define MIDDLE (STRIP_TOP + STRIP_HEIGHT / 2 - 1)
#define CENTRE (CANVAS_WIDTH / 2.0F)
#define NUMBER_STYLE STYLE(FONT_BOLD, 22, CREAM)

enum { HURRY_SECONDS = 30, ICON = 26, ICON_STEP = 30 };

void hud_update(Scene *scene, const SceneInput *input)
{
    (void)input;
    Hud *hud = &scene->round.hud;
    const Status *status = &scene->view.status;
    float catching_up = scene->round.time > 0 ? clamp_unit(scene->seconds * 12) : 1;
    for (int team = 0; team < TEAM_COUNT; team++) {
        float lit = (float)status->lanterns[team] / (float)max_int(status->lantern_total, 1);
        float score = (float)status->scores[team];
        hud->lit[team] = mix(hud->lit[team], lit, catching_up);
        hud->scores[team] = approach(hud->scores[team], score,
                                     ceilf(fabsf(score - hud->scores[team]) * catching_up));
    }
    hud->lantern_pulse = approach(hud->lantern_pulse, 0, scene->seconds);
    hud->heart_pulse = approach(hud->heart_pulse, 0, scene->seconds);
    for (int i = 0; i < scene->view.event_count; i++) {
        if (scene->view.events[i].type == EVENT_LANTERN_LIT) {
            hud->lantern_pulse = PULSE_SECONDS;
        }
    }
    int hearts = scene->self ? scene->self->hearts : 0;
    hud->heart_pulse = hearts < hud->hearts ? PULSE_SECONDS : hud->heart_pulse;
    hud->hearts = hearts;
}

static int pulsing(float pulse)
{
    return ICON + 4 * wave_steps(pulse / PULSE_SECONDS / 2, 3);
}

static void draw_dash(const Scene *scene, Point at, float opacity)
{
    float wait = (float)scene->view.avatar.dash_wait / DASH_WAIT_TICKS;
    icon_draw(scene->canvas, "hud/dash", point_moved(at, 0, -3), 24,
              opacity * (wait > 0 ? 0.35F : 1));
    Box bar = box_around(point_moved(at, 0, 13), 24, 4);
    bar_draw(scene->canvas, bar, 1, colour_fade(DUSK, opacity));
    bar_draw(scene->canvas, bar, clamp_unit(1 - wait), colour_fade(RGB(0x9FF0DC), opacity));
}

static void draw_kit(const Scene *scene, const EntityState *self)
{
    Canvas *canvas = scene->canvas;
    ShortText weapon =
        short_text("weapon/%s", entity_type_variant_name(ENTITY_PLAYER, self->variant));
    const char *items[] = {weapon.text, self->flags & FLAG_ARMOUR ? "item/armour" : NULL,
                           self->flags & FLAG_KEY ? "item/key" : NULL};
    int places = HEARTS_FULL + 1 + (items[1] != NULL) + (items[2] != NULL) + scene->view.has_avatar;
    Box box = {MARGIN, STRIP_TOP, (float)places * ICON_STEP + 30, STRIP_HEIGHT};
    float opacity = layout_claim(scene, box);
    plaque_draw(canvas, box, opacity);

    Point at = {box.x + 25, MIDDLE};
    for (int heart = 0; heart < HEARTS_FULL; heart++) {
        int size = heart == self->hearts ? pulsing(scene->round.hud.heart_pulse) : ICON;
        icon_draw(canvas, heart < self->hearts ? "hud/heart" : "hud/heart_lost", at, size + 2,
                  opacity);
        at.x += ICON_STEP;
    }
    canvas_fill(canvas, (Box){at.x - 11, STRIP_TOP + 9, 1.5F, STRIP_HEIGHT - 18}, colour_fade(VIOLET, opacity));
    at.x += 12;
    for (int i = 0; i < COUNT_OF(items); i++) {
        if (items[i]) {
            icon_draw(canvas, items[i], at, ICON, opacity);
            at.x += ICON_STEP;
        }
    }
    if (scene->view.has_avatar) {
        draw_dash(scene, at, opacity);
    }
}

static void draw_clock(const Scene *scene, Point at, float opacity)
{
    int left = scene->view.status.seconds_left;
    bool is_hurried = left <= HURRY_SECONDS;
    Stamp glass = {.parts = {"hud/clock"}, .growth = -25};
    if (is_hurried && left > 0 && !scene->is_motion_reduced) {
        glass.turn = 6 * wave_steps(scene->round.time * 2, 2);
    }
    stamp_draw(scene->canvas, glass, point_moved(at, -40, 0), opacity);
    LabelStyle style = STYLE(FONT_BOLD, 24, is_hurried ? RGB(0xFF7A8C) : CREAM);
    style.width = 90;
    label_print(scene->canvas, point_moved(at, -22, 0), faded(style, opacity), "%d:%02d", left / 60,
                left % 60);
}

static void draw_lantern_bar(const Scene *scene, Box plaque, float opacity)
{
    Box bar = {plaque.x + 14, plaque.y + plaque.h - 5, plaque.w - 28, 4};
    bar_draw(scene->canvas, bar, 1, colour_fade(DUSK, opacity));
    for (int team = 0; team < TEAM_COUNT; team++) {
        float share = scene->round.hud.lit[team];
        bar_draw(scene->canvas, bar, team == TEAM_MOON ? -share : share,
                 colour_fade(colour_of(team_look(team)->paint), opacity));
    }
}

// `outwards` is -1 on the left of the clock and 1 on the right.
static void draw_side(const Scene *scene, Team team, float outwards, float opacity)
{
    Canvas *canvas = scene->canvas;
    const TeamLook *look = team_look(team);
    Colour colour = colour_fade(colour_of(hex_mix(look->paint, 0xFFFFFF, 0.4F)), opacity);
    LabelStyle style = centred(coloured(NUMBER_STYLE, colour));
    style.width = 80;
    if (scene->self && scene->self->team == (int)team) {
        Box tab = box_around((Point){CENTRE + outwards * 290, MIDDLE + 1}, 52, 26);
        layout_claim(scene, tab);
        shape_panel(canvas, tab, 13, colour);
        label_draw(canvas, box_centre(tab), centred(coloured(SMALL_STYLE, colour_fade(INK, opacity))),
                   scene->view.has_avatar ? "You" : "View");
    }
    icon_draw(canvas, look->emblem, (Point){CENTRE + outwards * 236, MIDDLE}, ICON + 2, opacity);
    label_draw(canvas, (Point){CENTRE + outwards * 180, MIDDLE}, style,
               score_text((int)scene->round.hud.scores[team]).text);
    icon_draw(canvas, "hud/lantern_lit", (Point){CENTRE + outwards * 108 - 14, MIDDLE}, 22,
              opacity);
    style = faded(SMALL_STYLE, opacity);
    label_print(canvas, (Point){CENTRE + outwards * 108, MIDDLE}, style, "%d",
                scene->view.status.lanterns[team]);
}

static void draw_contest(const Scene *scene)
{
    Box box = {CENTRE - 262, STRIP_TOP, 524, STRIP_HEIGHT};
    float opacity = layout_claim(scene, box);
    plaque_draw(scene->canvas, box, opacity);
    draw_side(scene, TEAM_SUN, -1, opacity);
    draw_side(scene, TEAM_MOON, 1, opacity);
    draw_clock(scene, (Point){CENTRE, MIDDLE}, opacity);
    draw_lantern_bar(scene, box, opacity);
}

static void draw_task(const Scene *scene)
{
    Canvas *canvas = scene->canvas;
    const Status *status = &scene->view.status;
    ShortText count = short_text("%d / %d", status->lanterns[TEAM_NONE], status->lantern_total);
    ShortText widest = short_text("%d / %d", status->lantern_total, status->lantern_total);
    float clock_width = status->seconds_total > 0 ? 134 : 0;
    float width = label_width(canvas, NUMBER_STYLE, widest.text) + 64 + clock_width;
    Box box = {CENTRE - width / 2, STRIP_TOP, width, STRIP_HEIGHT};
    float opacity = layout_claim(scene, box);
    plaque_draw(canvas, box, opacity);
    icon_draw(canvas, "hud/lantern_lit", (Point){box.x + 26, MIDDLE},
              pulsing(scene->round.hud.lantern_pulse), opacity);
    label_draw(canvas, (Point){box.x + 46, MIDDLE}, faded(coloured(NUMBER_STYLE, AMBER), opacity),
               count.text);
    if (clock_width > 0) {
        draw_clock(scene, (Point){box.x + box.w - 62, MIDDLE}, opacity);
    }
    draw_lantern_bar(scene, box, opacity);
}

static void draw_score(const Scene *scene)
{
    Canvas *canvas = scene->canvas;
    bool has_lives = mode_at(scene->view.mode)->has_lives;
    ShortText score = score_text((int)scene->round.hud.scores[TEAM_NONE]);
    float lives_width = has_lives ? 78 : 0;
    float width = lives_width + 60 + 15.5F * (float)strlen(score.text);
    Box box = {CANVAS_WIDTH - MARGIN - width, STRIP_TOP, width, STRIP_HEIGHT};
    float opacity = layout_claim(scene, box);
    LabelStyle style = faded(NUMBER_STYLE, opacity);
    plaque_draw(canvas, box, opacity);
    if (has_lives) {
        icon_draw(canvas, "hud/life", (Point){box.x + 25, MIDDLE}, ICON, opacity);
        label_print(canvas, (Point){box.x + 44, MIDDLE}, style, "%d", scene->view.status.lives);
    }
    icon_draw(canvas, "hud/score", (Point){box.x + lives_width + 25, MIDDLE - 1}, ICON, opacity);
    label_draw(canvas, (Point){box.x + lives_width + 45, MIDDLE}, style, score.text);
}

void hud_draw(const Scene *scene)
{
    if (scene->self && !(scene->self->flags & FLAG_ROLLING)) {
        draw_kit(scene, scene->self);
    }
    if (mode_at(scene->view.mode)->has_sides) {
        draw_contest(scene);
    } else {
        draw_task(scene);
        draw_score(scene);
    }
}
