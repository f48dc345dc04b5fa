#include "client/layers/interface/lesson.h"

#include "client/layers/interface/alerts.h"
#include "client/layers/interface/plaque.h"

#define READING_SECONDS 6.0F
#define PATIENCE_SECONDS 20.0F

typedef bool (*Condition)(const Scene *scene);

typedef struct {
    const char *name; // As the journal stores it.
    Team team;
    Binding binding; // Named between the two texts, unless there is nothing after.
    const char *icon;
    const char *before, *after;
    Condition is_timely; // NULL for at any time.
    Condition is_done;   // NULL for once it has been read.
} LessonStep;

static bool is_passing(const Scene *scene)
{
    return scene->self->state == AVATAR_PASS;
}

static bool is_pouncing(const Scene *scene)
{
    return scene->self->state == AVATAR_STRIKE;
}

static bool has_a_lit_lantern(const Scene *scene)
{
    return scene->view.status.lanterns[TEAM_NONE] > 0;
}

static bool is_snuffing(const Scene *scene)
{
    return scene->self->flags & FLAG_MARKED;
}

static bool has_called(const Scene *scene)
{
    return haunter_call_wait(scene->self) > 0;
}

static bool is_warned(const Scene *scene)
{
    return scene->self->flags & FLAG_HAUNTER_NEAR;
}

static bool has_fought(const Scene *scene)
{
    return scene->self->hearts < HEARTS_FULL + scene->self->extra_hearts;
}

static const LessonStep STEPS[] = {
    {"unseen", TEAM_HAUNTERS, .icon = "hud/unseen", "They cannot see you outside their light."},
    {"pass", TEAM_HAUNTERS, BINDING_DASH, "hud/pass", "Walk at a wall, and press ",
     " to pass through it.", .is_done = is_passing},
    {"pounce", TEAM_HAUNTERS, BINDING_ATTACK, "hud/haunter", "Pounce from the dark with ", ".",
     .is_done = is_pouncing},
    {"snuff", TEAM_HAUNTERS, BINDING_SHUTTER, "mark/gust", "Hold ",
     " at a lit lantern to snuff it.", has_a_lit_lantern, is_snuffing},
    {"call", TEAM_HAUNTERS, BINDING_PING, "hud/call", "Press ", " to call the pack where you aim.",
     .is_done = has_called},

    {"warning", TEAM_NONE, BINDING_ATTACK, "hud/haunter",
     "Your flame gutters: it is near. Strike with ", ".", .is_timely = is_warned},
    {"kindle", TEAM_NONE, .icon = "hud/lantern_lit",
     "Stay by a lantern until it catches. Friends help.", .is_done = has_a_lit_lantern},
    {"flash", TEAM_NONE, BINDING_SHUTTER, "hud/shutter", "Hold ",
     " and let go: the flash dazzles it.", .is_timely = has_fought},
};

_Static_assert(COUNT_OF(STEPS) == LESSON_STEPS, "the header has the count");

const char *lesson_step_name(int step)
{
    return STEPS[step].name;
}

bool lesson_is_learnt(const Scene *scene, int step)
{
    return scene->lesson.learnt >> step & 1;
}

void lesson_skip(Scene *scene, int step)
{
    scene->lesson.learnt |= 1U << step;
}

static bool is_playing(const Scene *scene)
{
    return scene->self && scene->view.has_avatar && scene->view.status.outcome == OUTCOME_NONE;
}

static bool is_for_viewer(const Scene *scene, int step)
{
    return (int)STEPS[step].team == scene->self->team && !lesson_is_learnt(scene, step);
}

static int next_step(const Scene *scene)
{
    for (int step = 0; step < COUNT_OF(STEPS); step++) {
        if (is_for_viewer(scene, step) &&
            (!STEPS[step].is_timely || STEPS[step].is_timely(scene))) {
            return step + 1;
        }
    }
    return 0;
}

// What the player does unprompted is never taught.
void lesson_update(Scene *scene, const SceneInput *input)
{
    (void)input;
    Lesson *lesson = &scene->lesson;
    if (!is_playing(scene) || entity_is_down(scene->self)) {
        lesson->step = 0;
        return;
    }
    const Status *status = &scene->view.status;
    lesson->seconds += status->seconds_left < status->seconds_total ? scene->seconds : 0;
    for (int step = 0; step < COUNT_OF(STEPS); step++) {
        Condition is_done = STEPS[step].is_done;
        bool is_stale = lesson->step == step + 1 &&
                        lesson->seconds > (is_done ? PATIENCE_SECONDS : READING_SECONDS);
        if (is_for_viewer(scene, step) && (is_stale || (is_done && is_done(scene)))) {
            lesson_skip(scene, step);
        }
    }
    // An earlier step cuts in once it is timely, but none is taken away half read.
    int next = next_step(scene);
    if (lesson->step == 0 || !is_for_viewer(scene, lesson->step - 1) ||
        (next > 0 && next < lesson->step)) {
        lesson->step = next;
        lesson->seconds = 0;
    }
}

static void draw_fallen(const Scene *scene, float top)
{
    const EntityState *self = scene->self;
    if (!entity_is_haunter(self)) {
        alert_draw(scene, top, "hud/down", CREAM, "Drift to a friend, who can help you up.");
    } else if (self->countdown > 0) {
        alert_draw(scene, top, "hud/unseen", CREAM, "Banished! Drift into the dark. %d",
                   self->countdown);
    } else {
        alert_draw(scene, top, "hud/unseen", CREAM, "Get away from their light to re-form.");
    }
}

void lesson_draw(const Scene *scene)
{
    if (!is_playing(scene)) {
        return;
    }
    float top = scene->pane.size.y - STRIP_HEIGHT - 3 * MARGIN;
    layout_anchor(scene, 0.5F, 1);
    if (entity_is_down(scene->self)) {
        draw_fallen(scene, top);
    } else if (scene->lesson.step > 0) {
        const LessonStep *step = &STEPS[scene->lesson.step - 1];
        alert_draw(scene, top, step->icon,
                   colour_of(side_look(scene->view.mode, step->team)->paint), "%s%s%s",
                   step->before, step->after ? scene->bindings[step->binding] : "",
                   step->after ? step->after : "");
    }
}
