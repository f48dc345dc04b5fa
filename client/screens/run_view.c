#include "client/screens/run_view.h"

#include "client/engine/shapes.h"
#include "client/layers/paint/charm_icon.h"
#include "common/defs/district.h"
#include "common/defs/omen.h"

enum { STAGE_DONE = 'o', STAGE_HERE = '*', STAGE_LOST = 'x', STAGE_AHEAD = '.' };

const RunInfo *run_view_info(const Context *context)
{
    return context->session.client ? client_run(context->session.client) : NULL;
}

static void paint_stop(Canvas *canvas, Point at, float radius, char mark, float opacity)
{
    Colour ink = mark == STAGE_LOST ? EMBER : AMBER;
    if (mark == STAGE_HERE || mark == STAGE_LOST) {
        shape_disc(canvas, at, radius * 2.1F, colour_fade(ink, 0.14F * opacity));
        shape_disc(canvas, at, radius * 1.55F, colour_fade(ink, 0.28F * opacity));
    }
    shape_disc(canvas, at, radius, colour_fade(mark == STAGE_AHEAD ? VIOLET : ink, opacity));
    if (mark != STAGE_DONE) {
        shape_disc(canvas, at, radius * 0.6F,
                   colour_fade(mark == STAGE_HERE ? CREAM : INK, opacity));
    }
}

// The figure's value has a mark for each stage.
static void paint_route(Canvas *canvas, const Widget *figure, Box box, float opacity)
{
    float pitch = box.w / RUN_STAGES;
    float y = box_centre(box).y;
    for (int i = -1; i < RUN_STAGES; i++) {
        bool is_walked = i < 0 || figure->value[i] == STAGE_DONE;
        float from = box.x + SDL_max(pitch * ((float)i + 0.5F), 0);
        float to = SDL_min(box.x + pitch * ((float)i + 1.5F), box.x + box.w);
        canvas_fill(canvas, (Box){from, y - 1.5F, to - from, 3},
                    colour_fade(is_walked ? AMBER : VIOLET, opacity));
    }
    for (int i = 0; i < RUN_STAGES; i++) {
        Point at = {box.x + pitch * ((float)i + 0.5F), y};
        paint_stop(canvas, at, box.h * (night_is_boss_stage(i) ? 0.27F : 0.16F), figure->value[i],
                   opacity);
    }
}

void run_view_route(Ui *ui, Box box, const Run *run)
{
    static const char PRESENT[RUN_PHASE_COUNT] = {STAGE_HERE, STAGE_HERE, STAGE_DONE, STAGE_LOST};
    char marks[RUN_STAGES + 1] = {0};
    SDL_memset(marks, STAGE_AHEAD, RUN_STAGES);
    SDL_memset(marks, STAGE_DONE, run->stage);
    marks[run->stage] = PRESENT[run->phase];
    Box names = narrowed(cut_top(&box, 28), 46);
    ui_icon(ui, cut_left(&box, 46), 36, "hud/moon");
    ui_icon(ui, cut_right(&box, 46), 40, "hud/sun");
    ui_figure(ui, box, paint_route, marks, AMBER);
    int reached = run->stage / DISTRICT_STAGES;
    for (int i = 0; i < RUN_DISTRICTS; i++) {
        ui_label(ui, column_of(names, i, RUN_DISTRICTS, 0),
                 centred(STYLE(FONT_TITLE, 20, i == reached ? AMBER : MIST)), "%s",
                 i <= reached ? district_at(run->districts[i])->title : "? ? ?");
    }
}

void run_view_caption(Ui *ui, Box box, LabelStyle style, const RunInfo *info)
{
    const Run *run = &info->run;
    ui_label(ui, box, style, "%s · %s · Seed %s%s", run_plan_title(run->plan).text,
             difficulty_at(run->difficulty)->title, seed_text(run->plan.seed).text,
             info->is_ranked ? "" : " · Unranked");
}

static void paint_charm(Canvas *canvas, const Widget *figure, Box box, float opacity)
{
    charm_icon_draw(canvas, charm_find(figure->value), box_centre(box), SDL_min(box.w, box.h),
                    opacity);
}

void run_view_charm(Ui *ui, Box box, int charm)
{
    ui_figure(ui, box, paint_charm, charm_name(charm), WHITE);
}

void run_view_charms(Ui *ui, Box box, CharmSet charms)
{
    float pitch = SDL_min(box.h + 4, box.w / (float)max_int(charm_set_count(charms), 1));
    FOR_EACH_BIT (charm, &charms, 1) {
        run_view_charm(ui, narrowed(cut_left(&box, pitch), 2), charm);
    }
}

void run_view_reward(Ui *ui, Box box, Reward reward)
{
    static const struct {
        const char *image, *text;
        int amount;
    } REWARDS[REWARD_COUNT] = {
        [REWARD_NONE] = {"medal/none", "No reward", 0},
        [REWARD_EMBERS] = {"item/ember", "embers each", EMBERS_REWARDED},
        [REWARD_LIFE] = {"hud/life", "Reward: a life", 0},
        [REWARD_CHARM] = {"item/chest_open", "Reward: a second charm", 0},
        [REWARD_SCORE] = {"hud/score", "points", SCORE_REWARDED},
    };
    ShortText text = REWARDS[reward].amount
                         ? short_text("Reward: %s %s", score_text(REWARDS[reward].amount).text,
                                      REWARDS[reward].text)
                         : short_text("%s", REWARDS[reward].text);
    ui_icon(ui, cut_left(&box, 48), 36, REWARDS[reward].image);
    ui_paragraph(ui, box, coloured(STRONG_STYLE, reward ? AMBER : MIST), text.text);
}

int run_view_boss(const NightStage *stage)
{
    return ghost_kind_find(district_at(stage->district)->boss);
}

// The first stage of a district is where its ground is news.
const char *run_view_briefing(const Run *run)
{
    NightStage stage = run_stage(run);
    if (stage.goal == GOAL_BOSS) {
        return ghost_kind_at(run_view_boss(&stage))->sentence;
    }
    bool is_new = stage.number % DISTRICT_STAGES == 0;
    return is_new || !stage.omen ? district_at(stage.district)->sentence
                                 : omen_at(stage.omen)->sentence;
}
