#include "client/layers/interface/hud.h"

#include "client/engine/shapes.h"
#include "client/layers/interface/charm_list.h"
#include "client/layers/interface/goal_line.h"
#include "client/layers/interface/plaque.h"
#include "client/layers/world/light.h"
#include "client/widgets/score_text.h"
#include "common/defs/mode.h"

#define PULSE_SECONDS 0.35F
#define MIDDLE (STRIP_TOP + STRIP_HEIGHT / 2 - 1)
#define OIL_WIDTH 70.0F
#define CENTRE (CANVAS_WIDTH / 2.0F)
#define SPLIT_SHIFT 20.0F
#define NUMBER_STYLE STYLE(FONT_BOLD, 22, CREAM)

enum { HURRY_SECONDS = 30, ICON = 26, ICON_STEP = 30 };

static void count_deed(Hud *hud, const Event *event, int viewer)
{
    if (is_player_number(event->actor)) {
        hud->captures[event->actor] += event->type == EVENT_LANTERN_LIT;
        hud->downs[event->actor] += event->type == EVENT_DOWN;
    }
    if (event->type == EVENT_EMBER && event->actor == viewer) {
        hud->oil_pulse = PULSE_SECONDS;
    }
}

// In Haunt it is the viewer's own, over all the rounds so far.
static int shown_score(const Scene *scene, int team)
{
    if (!mode_at(scene->view.mode)->has_haunters) {
        return scene->view.status.scores[team];
    }
    return scene->self ? scene->roster.members[scene->self->slot].score : 0;
}

void hud_update(Scene *scene, const SceneInput *input)
{
    (void)input;
    Hud *hud = &scene->round.hud;
    const Status *status = &scene->view.status;
    Task task = goal_line_task(&scene->view);
    float catching_up = scene->round.time > 0 ? clamp_unit(scene->seconds * 12) : 1;
    for (int team = 0; team < TEAM_COUNT; team++) {
        float lit = (float)(team == TEAM_NONE ? task.done : status->lanterns[team]) /
                    (float)max_int(task.total, 1);
        float score = (float)shown_score(scene, team);
        hud->lit[team] = mix(hud->lit[team], lit, catching_up);
        hud->scores[team] = approach(hud->scores[team], score,
                                     ceilf(fabsf(score - hud->scores[team]) * catching_up));
    }
    hud->lantern_pulse = approach(hud->lantern_pulse, 0, scene->seconds);
    hud->oil_pulse = approach(hud->oil_pulse, 0, scene->seconds);
    hud->oil =
        mix(hud->oil, scene->self ? 1 - (float)scene->self->burnt / OIL_LEVELS : 0, catching_up);
    hud->heart_pulse = approach(hud->heart_pulse, 0, scene->seconds);
    for (int i = 0; i < scene->view.event_count; i++) {
        if (scene->view.events[i].type == EVENT_LANTERN_LIT) {
            hud->lantern_pulse = PULSE_SECONDS;
        }
        count_deed(hud, &scene->view.events[i], scene->view.viewer);
    }
    int hearts = scene->self ? scene->self->hearts : 0;
    hud->heart_pulse = hearts < hud->hearts ? PULSE_SECONDS : hud->heart_pulse;
    hud->hearts = hearts;
    charm_bar_update(scene);
}

static int pulsing(float pulse)
{
    return ICON + 4 * wave_steps(pulse / PULSE_SECONDS / 2, 3);
}

// `wait` falls from 1 to 0 as the ability comes back.
static void draw_ability(const Scene *scene, const char *icon, float wait, Point at, float opacity)
{
    icon_draw(scene->canvas, icon, point_moved(at, 0, -2), 24, opacity * (wait > 0 ? 0.35F : 1));
    Box bar = box_around(point_moved(at, 0, 13), 24, 4);
    bar_draw(scene->canvas, bar, 1, colour_fade(DUSK, opacity));
    bar_draw(scene->canvas, bar, clamp_unit(1 - wait), colour_fade(RGB(0x9FF0DC), opacity));
}

// The flame in the glass and the bar beside it shrink with the lamp, and leap at an ember.
static void draw_oil(const Scene *scene, Point at, float opacity)
{
    const Hud *hud = &scene->round.hud;
    int leap = pulsing(hud->oil_pulse) - ICON;
    icon_draw(scene->canvas, "hud/lamp", point_moved(at, 0, 1), ICON + 2, opacity);
    icon_draw(scene->canvas, "item/flame", point_moved(at, 0, 3),
              8 + 2 * (int)(hud->oil * 5) + leap, opacity);
    Box bar = {at.x + 15, at.y - 4, OIL_WIDTH, 10};
    bar_draw(scene->canvas, bar, 1, colour_fade(DUSK, opacity));
    bar_draw(scene->canvas, bar, fmaxf(hud->oil, 0.12F),
             colour_fade(leap > 0          ? CREAM
                         : hud->oil < 0.3F ? RGB(0xFF7A8C)
                                           : AMBER,
                         opacity));
}

// Returns where what follows them goes.
static float draw_hearts(const Scene *scene, const EntityState *self, Box box, float opacity)
{
    Point at = {box.x + 25, box_centre(box).y - 1};
    for (int heart = 0; heart < HEARTS_FULL + self->extra_hearts; heart++) {
        int size = heart == self->hearts ? pulsing(scene->round.hud.heart_pulse) : ICON;
        icon_draw(scene->canvas, heart < self->hearts ? "hud/heart" : "hud/heart_lost", at,
                  size + 2, opacity);
        at.x += ICON_STEP;
    }
    canvas_fill(scene->canvas, (Box){at.x - 11, box.y + 9, 1.5F, STRIP_HEIGHT - 18},
                colour_fade(VIOLET, opacity));
    return at.x + 12;
}

static void draw_haunters_kit(const Scene *scene, const EntityState *self)
{
    const struct {
        const char *icon;
        float wait;
    } abilities[] = {
        {"hud/pass", (float)scene->view.avatar.dash_wait / PASS_WAIT_TICKS},
        {"mark/gust", (float)haunter_snuff_wait(self) / WAIT_STEPS},
        {"hud/call", (float)haunter_call_wait(self) / WAIT_STEPS},
    };
    int places = HEARTS_FULL + self->extra_hearts + COUNT_OF(abilities) + 1;
    layout_anchor(scene, 0, 0);
    Box box = layout_corner(scene, STRIP_TOP, (float)places * ICON_STEP + 30, STRIP_HEIGHT);
    float opacity = layout_claim(scene, box);
    plaque_draw(scene->canvas, box, opacity);
    Point at = {draw_hearts(scene, self, box, opacity), box_centre(box).y - 1};
    for (int i = 0; i < COUNT_OF(abilities); i++) {
        draw_ability(scene, abilities[i].icon, abilities[i].wait, at, opacity);
        at.x += ICON_STEP;
    }
    bool is_seen = haunter_exposure(&scene->level, &scene->view, self, 0) != EXPOSURE_NONE;
    icon_draw(scene->canvas, is_seen ? "hud/seen" : "hud/unseen", at, ICON, opacity);
}

static void draw_kit(const Scene *scene, const EntityState *self)
{
    Canvas *canvas = scene->canvas;
    ShortText weapon =
        short_text("weapon/%s", entity_type_variant_name(ENTITY_PLAYER, self->variant));
    const char *items[] = {self->flags & FLAG_FLAME ? "item/flame" : weapon.text,
                           self->flags & FLAG_ARMOUR ? "item/armour" : NULL,
                           self->flags & FLAG_KEY ? "item/key" : NULL};
    const Avatar *avatar = &scene->view.avatar;
    bool has_oil = light_has_dark(scene) && !mode_at(scene->view.mode)->has_sides;
    int hearts = HEARTS_FULL + self->extra_hearts;
    int places =
        hearts + 1 + (items[1] != NULL) + (items[2] != NULL) + 2 * scene->view.has_avatar + has_oil;
    layout_anchor(scene, 0, 0);
    Box box =
        layout_corner(scene, STRIP_TOP,
                      (float)places * ICON_STEP + 30 + (has_oil ? OIL_WIDTH + 4 : 0), STRIP_HEIGHT);
    float opacity = layout_claim(scene, box);
    plaque_draw(canvas, box, opacity);

    Point at = {draw_hearts(scene, self, box, opacity), box_centre(box).y - 1};
    for (int i = 0; i < COUNT_OF(items); i++) {
        if (items[i]) {
            icon_draw(canvas, items[i], at, ICON, opacity);
            at.x += ICON_STEP;
        }
    }
    if (scene->view.has_avatar) {
        float dash_ticks = (float)stat_apply(DASH_WAIT_TICKS, avatar->stats.dash_wait);
        draw_ability(scene, "hud/dash", (float)avatar->dash_wait / dash_ticks, at, opacity);
        draw_ability(scene, "hud/shutter", (float)avatar->flash_wait / FLASH_WAIT_TICKS,
                     point_moved(at, ICON_STEP, 0), opacity);
        at.x += 2 * ICON_STEP;
    }
    if (has_oil) {
        draw_oil(scene, at, opacity);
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

static void draw_count(const Scene *scene, const char *icon, int count, Point at, float opacity)
{
    icon_draw(scene->canvas, icon, point_moved(at, -11, 0), 20, opacity);
    label_print(scene->canvas, at, faded(SMALL_STYLE, opacity), "%d", count);
}

// `outwards` is -1 on the left of the clock and 1 on the right.
static void draw_side(const Scene *scene, Team team, float outwards, float opacity)
{
    Canvas *canvas = scene->canvas;
    const TeamLook *look = team_look(team);
    Colour colour = colour_fade(colour_of(hex_mix(look->paint, 0xFFFFFF, 0.4F)), opacity);
    LabelStyle style = centred(coloured(NUMBER_STYLE, colour));
    style.width = 80;
    const Status *status = &scene->view.status;
    icon_draw(canvas, look->emblem, (Point){CENTRE + outwards * 238, MIDDLE}, ICON + 2, opacity);
    label_draw(canvas, (Point){CENTRE + outwards * 186, MIDDLE}, style,
               score_text((int)scene->round.hud.scores[team]).text);
    draw_count(scene, "hud/lantern_lit", status->lanterns[team],
               (Point){CENTRE + outwards * 110, MIDDLE}, opacity);
}

// The viewer's side has a tab in its colour, with what they have done for it.
static void draw_own_side(const Scene *scene, const EntityState *self)
{
    Canvas *canvas = scene->canvas;
    const Hud *hud = &scene->round.hud;
    float outwards = self->team == TEAM_SUN ? -1 : 1;
    Box box = scene_is_split(scene)
                  ? layout_corner(scene, STRIP_TOP, 126, 29)
                  : box_around((Point){CENTRE + outwards * 327, MIDDLE + 1}, 126, 29);
    float middle = box_centre(box).y;
    float opacity = layout_claim(scene, box);
    Colour colour = colour_fade(colour_of_player(scene, self->slot), opacity);
    shape_panel(canvas, box, 12, colour_fade(INK, opacity));
    shape_outline(canvas, box, 12, 2, colour);
    label_draw(canvas, (Point){box.x + 9, middle}, coloured(SMALL_STYLE, colour), "You");
    draw_count(scene, "hud/capture", hud->captures[self->slot], (Point){box.x + 60, middle},
               opacity);
    draw_count(scene, "hud/down", hud->downs[self->slot], (Point){box.x + 100, middle}, opacity);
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

static void draw_lone_clock(const Scene *scene)
{
    const float width = 132;
    Box box = {scene_is_split(scene) ? CENTRE + SPLIT_SHIFT - width : CENTRE - width / 2, STRIP_TOP,
               width, STRIP_HEIGHT};
    float opacity = layout_claim(scene, box);
    plaque_draw(scene->canvas, box, opacity);
    draw_clock(scene, (Point){box_centre(box).x + 4, MIDDLE}, opacity);
}

static ShortText task_text(Task task, int done)
{
    return task.is_walk ? short_text("%d to go", task.total - done)
                        : short_text("%d / %d", done, task.total);
}

static void draw_task(const Scene *scene)
{
    Canvas *canvas = scene->canvas;
    const Status *status = &scene->view.status;
    Task task = goal_line_task(&scene->view);
    if (!task.icon) {
        draw_lone_clock(scene);
        return;
    }
    ShortText count = task_text(task, task.done);
    ShortText widest = task_text(task, task.is_walk ? 0 : task.total);
    float clock_width = status->seconds_total > 0 ? 134 : 0;
    float width = label_width(canvas, NUMBER_STYLE, widest.text) + 64 + clock_width;
    // On a split screen the corners are the players', so the score shares the middle.
    float left = scene_is_split(scene) ? CENTRE + SPLIT_SHIFT - width : CENTRE - width / 2;
    Box box = {left, STRIP_TOP, width, STRIP_HEIGHT};
    float opacity = layout_claim(scene, box);
    plaque_draw(canvas, box, opacity);
    icon_draw(canvas, task.icon, (Point){box.x + 26, MIDDLE},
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
    float left = scene_is_split(scene) ? CENTRE + SPLIT_SHIFT + 6 : CANVAS_WIDTH - MARGIN - width;
    Box box = {left, STRIP_TOP, width, STRIP_HEIGHT};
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

// A ball in a dish, which rolls the way that the floor leans.
static void draw_spirit_level(const Scene *scene)
{
    Point centre = box_centre(layout_corner(scene, STRIP_TOP + 4, 68, 68));
    Point tilt = scene->round.lighting.tilt;
    float opacity = layout_claim(scene, box_around(centre, 68, 68));
    float reach = 22 / fmaxf(1, hypotf(tilt.x, tilt.y));
    stamp_draw(scene->canvas, STAMP("hud/spirit_level"), centre, opacity);
    shape_disc(scene->canvas, point_moved(centre, reach * tilt.x, reach * tilt.y), 7,
               colour_fade(AMBER, opacity));
}

// Whose pane this is, in their own colour even on a side.
static void draw_name_plate(const Scene *scene)
{
    int player = scene->view.viewer;
    Colour colour = colour_of(scene_player_paint(scene, player, TEAM_NONE));
    LabelStyle style = centred(STYLE(FONT_BOLD, 20, CREAM));
    style.width = 220;
    const char *name = name_of_player(scene, player);
    Box box = layout_corner(scene, STRIP_TOP, label_width(scene->canvas, style, name) + 28, 30);
    float opacity = layout_claim(scene, box);
    shape_panel(scene->canvas, box, 12, colour_fade(INK, opacity));
    shape_outline(scene->canvas, box, 12, 3, colour_fade(colour, opacity));
    label_draw(scene->canvas, box_centre(box), faded(style, opacity), name);
}

void hud_draw_shared(const Scene *scene)
{
    layout_anchor(scene, 0.5F, 0);
    if (mode_at(scene->view.mode)->has_sides) {
        draw_contest(scene);
    } else {
        draw_task(scene);
        layout_anchor(scene, 1, 0);
        bool is_nobodys =
            mode_at(scene->view.mode)->has_haunters && (!scene->self || scene_is_split(scene));
        if (!is_nobodys) {
            draw_score(scene);
        }
    }
}

void hud_draw(const Scene *scene)
{
    if (scene->view.mode == MODE_TILT) {
        layout_anchor(scene, 0, 0);
        draw_spirit_level(scene);
    } else if (scene_is_haunters(scene)) {
        draw_haunters_kit(scene, scene->self);
    } else if (scene->self) {
        draw_kit(scene, scene->self);
        charm_bar_draw(scene);
    }
    if (scene_is_split(scene) && scene->self) {
        draw_name_plate(scene);
    }
    if (mode_at(scene->view.mode)->has_sides && scene->self && scene->view.has_avatar) {
        layout_anchor(scene, 0.5F, 0);
        draw_own_side(scene, scene->self);
    }
}
