// frame-bench: what a frame of play costs on the software renderer, and what it looks like.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "client/engine/canvas.h"
#include "client/layers/scene.h"
#include "client/layers/state/pane.h"
#include "common/base/rng.h"
#include "common/defs/mode.h"
#include "common/defs/weapon.h"
#include "common/maps/catalogue.h"
#include "common/maps/generator/generator.h"
#include "common/platform/file.h"
#include "tests/frame_bench/largest.h"
#include "tests/frame_bench/options.h"
#include "tests/support/match.h"

typedef struct {
    const Options *options;
    Canvas *canvas;
    Scene *scene;
    Match *match;
    Roster roster;
    View view, before;
    Scene *panes[PANES_MAX]; // With --views.
} Bench;

static double cpu_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void fill_roster(Bench *bench)
{
    static const char *const NAMES[] = {"Wick", "Tallow", "Ember",  "Flint",
                                        "Moth", "Taper",  "Cinder", "Old Mother Candlewick"};
    for (int player = 0; player < bench->match->bot_count; player++) {
        Member *member = &bench->roster.members[player];
        const EntityState *entity = view_find(&bench->match->whole, player);
        *member = (Member){.is_present = true,
                           .is_bot = true,
                           .team = entity ? entity->team : TEAM_NONE,
                           .score = world_player_score(bench->match->world, player)};
        snprintf(member->name, sizeof member->name, player < COUNT_OF(NAMES) ? "%s" : "%s %d",
                 NAMES[player % COUNT_OF(NAMES)], player / COUNT_OF(NAMES) + 1);
    }
}

static bool is_largest(const Options *options)
{
    return options->level && strcmp(options->level, LARGEST_NAME) == 0;
}

static void look_through(Bench *bench, int viewer)
{
    bench->view.viewer = viewer;
    bench->view.has_avatar = viewer != NO_PLAYER;
    if (viewer != NO_PLAYER) {
        bench->view.avatar = *world_avatar(bench->match->world, viewer);
    }
}

// Plays a tick, and leaves in `view` what a client would have of it.
static void advance(Bench *bench)
{
    Match *match = bench->match;
    int viewer = min_int(bench->options->viewer, match->bot_count - 1);
    match_step(match);
    fill_roster(bench);
    view_copy(&bench->before, &bench->view);
    view_copy(&bench->view, &match->whole);
    view_add_changes(&bench->view, &bench->before, &match->whole, NO_PLAYER);
    if (is_largest(bench->options)) {
        largest_light_all(&bench->view);
    }
    look_through(bench, viewer);
}

// Returns the milliseconds that it took.
static double draw_scenes(Bench *bench, Scene **scenes, int count)
{
    SceneInput input = {
        .view = &bench->view,
        .roster = &bench->roster,
        .pane_count = count,
        .seconds = 1.0F / TICK_RATE,
        .bindings = {"W A S D", "the mouse", "Left click", "Space", "E", .shutter = "Shift"},
        .typing = bench->options->panels ? "On my way" : NULL,
        .stats = &(ClientStats){0}};
    double start = cpu_milliseconds();
    for (; input.pane < count; input.pane++) {
        if (count > 1) {
            // A couch is on one side, and the sides are dealt in turn.
            int step = mode_at(bench->view.mode)->has_sides ? 2 : 1;
            look_through(bench, input.pane * step % bench->match->bot_count);
        }
        scene_update(scenes[input.pane], &input);
    }
    scenes_share(scenes, count);
    bool is_ready = scenes_prepare(scenes, count);
    canvas_begin(bench->canvas);
    if (is_ready) {
        scenes_draw(scenes, count);
    }
    SDL_RenderFlush(bench->canvas->renderer);
    return cpu_milliseconds() - start;
}

static double draw_frame(Bench *bench)
{
    return draw_scenes(bench, &bench->scene, 1);
}

static double draw_split_frame(Bench *bench)
{
    int views = bench->options->views;
    return views > 1 ? draw_scenes(bench, bench->panes, views) : 0;
}

static bool has_event(const View *view, const char *name)
{
    for (int i = 0; i < view->event_count; i++) {
        const Event *event = &view->events[i];
        const EntityState *self = view_find(view, view->viewer);
        bool is_near = !self || vec_within(self->at, event->at, 6 * TILE);
        if ((is_near || event->type == EVENT_ENDED) && strcmp(event_name(event->type), name) == 0) {
            return true;
        }
    }
    return false;
}

static bool reach_moment(Bench *bench, Error *error)
{
    const Options *options = bench->options;
    for (int tick = 0; tick < options->skip; tick++) {
        advance(bench);
    }
    while (options->after && !has_event(&bench->view, options->after)) {
        if (bench->view.status.outcome != OUTCOME_NONE) {
            return error_set(error, "the round ended with no \"%s\"", options->after);
        }
        advance(bench);
    }
    double dearest = 0;
    for (int frame = 0; frame < options->countdown; frame++) {
        dearest = fmax(dearest, draw_frame(bench));
        draw_split_frame(bench);
        bench->view.event_count = 0;
    }
    printf("CPU ms of the dearest frame of the opening %.2f\n", dearest);
    return true;
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static bool time_frames(Bench *bench, Error *error)
{
    const Options *options = bench->options;
    double *times = NEW_ARRAY(double, options->frames);
    double mean = 0;
    double split_mean = 0;
    for (int i = 0; i < options->frames; i++) {
        advance(bench);
        times[i] = draw_frame(bench);
        mean += times[i] / options->frames;
        split_mean += draw_split_frame(bench) / options->frames;
    }
    qsort(times, options->frames, sizeof *times, compare_times);
    printf(
        "%s, %d players, %d x %d: CPU ms a frame: mean %.2f, median %.2f, 99th %.2f, worst %.2f\n",
        bench->view.level->info.name, bench->match->bot_count, options->width, options->height,
        mean, times[options->frames / 2], times[options->frames * 99 / 100],
        times[options->frames - 1]);
    free(times);
    if (options->views > 1) {
        printf("%d views: mean %.2f, which is %.2f times one\n", options->views, split_mean,
               split_mean / mean);
    }
    if (split_mean > 2 * mean) {
        return error_set(error, "the split screen costs more than twice as much as one view");
    }
    return !options->budget_ms || mean <= options->budget_ms ||
           error_set(error, "the mean frame is over the budget of %d ms", options->budget_ms);
}

static void open_panels(Scene *scene, int panels)
{
    static const ChatLine LINES[] = {
        {NO_PLAYER, "", "Tallow joined."},
        {1, "Tallow", "Two of them are waiting by the north gate, so come round the long way"},
        {0, "Wick", "Hold on!"},
    };
    for (int i = 0; panels > 0 && i < COUNT_OF(LINES); i++) {
        scene_add_chat(scene, &LINES[i]);
    }
    scene_hide_layer(scene, LAYER_GRAPH, panels < 1);
    scene_hide_layer(scene, LAYER_SCOREBOARD, panels < 2);
}

static bool run(const Options *options, const WorldSetup *setup, Error *error)
{
    Canvas *canvas = canvas_new_offscreen(options->width, options->height, error);
    if (!canvas) {
        return false;
    }
    Bench bench = {options, canvas, scene_new(canvas), .match = match_new(setup, SKILL_NORMAL)};
    open_panels(bench.scene, options->panels);
    for (int i = 0; i < options->views; i++) {
        bench.panes[i] = scene_new(canvas);
        open_panels(bench.panes[i], i == 0 ? options->panels : 0);
    }
    advance(&bench);
    bool is_done = reach_moment(&bench, error) && time_frames(&bench, error) &&
                   (!options->png || canvas_save_png(canvas, options->png, error)) &&
                   (!canvas->problem.text[0] || error_set(error, "%s", canvas->problem.text));
    view_free(&bench.view);
    view_free(&bench.before);
    match_free(bench.match);
    scene_free(bench.scene);
    for (int i = 0; i < options->views; i++) {
        scene_free(bench.panes[i]);
    }
    canvas_free(canvas);
    return is_done;
}

static Level *open_level(const Options *options, Error *error)
{
    if (is_largest(options)) {
        return largest_level(error);
    }
    Catalogue *catalogue = catalogue_open(path_of_data("levels").text, NULL, (Warnings){0}, error);
    if (!catalogue) {
        return NULL;
    }
    Level *level = options->level ? catalogue_find(catalogue, options->level)
                                  : catalogue_pick(catalogue, options->mode, 0, options->seed);
    if (!level) {
        error_set(error, "%s: no such level", options->level);
    } else if (options->level) {
        level_retain(level);
    }
    catalogue_close(catalogue);
    return level;
}

// As a run would offer them: each suits those that the player already holds.
static void deal_charms(WorldSetup *setup, int count)
{
    Rng rng = {setup->seed};
    for (int player = 0; player < setup->team_size; player++) {
        int weapon = setup->carry.weapons[player] = player % WEAPON_COUNT;
        CharmSet *held = &setup->carry.charms[player];
        for (int tries = 0; charm_set_count(*held) < count && tries < 20 * CHARM_COUNT; tries++) {
            int charm = rng_below(&rng, CHARM_COUNT);
            if (charm_suits(charm, *held, weapon, setup->team_size)) {
                *held = charm_set_with(*held, charm);
            }
        }
    }
}

static int fail(const Error *error, int status)
{
    fprintf(stderr, "frame-bench: %s\n", error->text);
    return status;
}

int main(int argc, char **argv)
{
    Options options;
    Error error;
    if (!options_read(&options, (void *)(argv + (argc > 0)), &error)) {
        return fail(&error, 2);
    }
    if (options.wants_help) {
        fputs(USAGE, stdout);
        return 0;
    }
    WorldSetup setup = {.mode = mode_find(options.mode), .seed = (uint64_t)options.seed};
    if (setup.mode < 0) {
        error_set(&error, "%s: no such mode", options.mode);
        return fail(&error, 2);
    }
    setup.team_size = min_int(options.players, mode_at(setup.mode)->players_max);
    if (setup.mode == MODE_NIGHT) {
        deal_charms(&setup, options.charms);
        setup.stage = options.stage;
        setup.night = (NightStage){.number = options.stage,
                                   .district = options.district,
                                   .goal = options.goal,
                                   .omen = options.omen,
                                   .seed = setup.seed};
        PendingLevel pending = stage_order(&setup.night);
        setup.level = pending_level_finish(&pending);
    } else {
        setup.level = open_level(&options, &error);
    }
    bool is_done = setup.level && run(&options, &setup, &error);
    level_release(setup.level);
    return is_done ? 0 : fail(&error, 1);
}
