#include "client/screens/run_results.h"

#include "client/screens/duration_text.h"
#include "client/screens/figures.h"
#include "common/defs/district.h"
#include "common/defs/omen.h"

const char *run_results_headline(const Run *run, Outcome outcome)
{
    if (run->phase == RUN_LOST) {
        return outcome == OUTCOME_CLOCK_EXPIRED ? "Time Is Up" : "The Dark Has Won";
    }
    if (run->phase == RUN_WON) {
        return "Dawn";
    }
    return run->stage % DISTRICT_STAGES == 0 ? "The District Is Free" : "The Way Is Open";
}

static void show_cause(Context *context, Box box, const RunInfo *info)
{
    const Run *run = &info->run;
    NightStage stage = run_stage(run);
    char text[CHAT_SIZE];
    if (run->phase == RUN_WON) {
        bool goes_deeper = info->is_ranked && run->plan.depth < DEPTH_MAX;
        SDL_snprintf(text, sizeof text, "You saw the night through in %s.%s",
                     duration_text(run->seconds).text, goes_deeper ? " A deeper one is open." : "");
    } else {
        bool is_late = context->playfield.status.outcome == OUTCOME_CLOCK_EXPIRED;
        const char *fall = run->team_size > 1 ? "Everyone fell" : "You fell";
        SDL_snprintf(text, sizeof text, "%s%s on stage %d: %s%s%s.",
                     is_late ? "The clock ran out" : fall, is_late ? "" : " with no life to spare",
                     run->stage + 1, goal_at(stage.goal)->title, stage.omen ? ", under " : "",
                     stage.omen ? omen_at(stage.omen)->title : "");
    }
    ui_paragraph(&context->ui, box, centred(STRONG_STYLE), text);
}

void run_results_show(Context *context, Box area, const RunInfo *info)
{
    int runner = client_runner(context->session.client);
    run_view_route(&context->ui, cut_top(&area, ROUTE_HEIGHT), &info->run);
    show_cause(context, cut_top(&area, 34), info);
    area = cut_top(&area, 36);
    run_view_caption(&context->ui, cut_right(&area, 520), right_aligned(NOTE_STYLE), info);
    if (runner != NO_RUNNER) {
        run_view_charms(&context->ui, area, info->run.runners[runner].charms);
    }
}

void run_results_lesson(Context *context, Box area, const Run *run)
{
    Ui *ui = &context->ui;
    const Status *status = &context->playfield.status;
    const StageGoal *goal = goal_at(run_stage(run).goal);
    Box picture = cut_left(&area, area.h + GAP);
    ShortText title = {"Lost in the fog"};
    const char *advice = goal->sentence;
    if (status->outcome == OUTCOME_CLOCK_EXPIRED) {
        title = short_text("Unfinished: %s", goal->title);
        ui_icon(ui, picture, 44, goal->art);
    } else if (status->felled_by > 0 && status->felled_by <= GHOST_KIND_COUNT) {
        const GhostKind *kind = ghost_kind_at(status->felled_by - 1);
        title = short_text("Felled by %s", kind->title);
        advice = kind->sentence;
        figure_ghost(ui, picture, status->felled_by - 1);
    } else {
        ui_icon(ui, picture, 44, "omen/fog");
    }
    ui_label(ui, cut_top(&area, 36), coloured(SECTION_STYLE, EMBER), "%s", title.text);
    ui_label(ui, area, coloured(NOTE_STYLE, CREAM), "%s", advice);
}

void run_results_reward(Ui *ui, Box box, const Run *run)
{
    NightStage won = run_way(run, max_int(run->stage - 1, 0), run->way);
    if (stage_reward(&won) != REWARD_NONE) {
        run_view_reward(ui, box, stage_reward(&won));
    }
}
