// What the screen says of foes: a first meeting, a boss's health, and what hit the viewer.
#include <stdlib.h>

#include "client/layers/interface/goal_line.h"
#include "client/play/context.h"
#include "common/defs/goal.h"
#include "common/defs/mode.h"
#include "tests/client/test_scene.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

static EntityState *add_ghost(TestScene *test_scene, int kind)
{
    scene_remove_layer(test_scene->scene, LAYER_LIGHT);
    EntityState *ghost = test_scene_add(test_scene, ENTITY_GHOST, (Vec){3, 4});
    ghost->variant = kind;
    ghost->state = GHOST_PATROLLING;
    return ghost;
}

static void update(TestScene *test_scene, float seconds, int times)
{
    test_scene->input.seconds = seconds;
    for (int i = 0; i < times; i++) {
        scene_update(test_scene->scene, &test_scene->input);
    }
}

static void a_kind_gets_its_card_once(void **state)
{
    TestScene *test_scene = *state;
    const Foes *foes = &test_scene->scene->round.foes;
    add_ghost(test_scene, GHOST_CAPTAIN);
    update(test_scene, 0.1F, 2);
    assert_int_equal(foes->card_kind, GHOST_CAPTAIN);
    assert_true(foes->card_seconds > 0);
    update(test_scene, 0.1F, 70);
    assert_true(foes->card_seconds <= 0);
}

static void update_split(TestScene *test_scene, Scene **scenes, const View *views[2], int times)
{
    for (int frame = 0; frame < times; frame++) {
        for (int pane = 0; pane < 2; pane++) {
            scene_update(scenes[pane], &(SceneInput){views[pane], &test_scene->roster, pane,
                                                     PANES_MAX, .seconds = 0.1F});
        }
        scenes_share(scenes, 2);
    }
}

static void a_couch_gets_one_card_for_a_kind_and_it_is_clear_of_the_upper_panes(void **state)
{
    TestScene *test_scene = *state;
    Scene *scenes[] = {test_scene->scene, scene_new(test_scene->canvas)};
    scene_remove_layer(scenes[1], LAYER_LIGHT);
    add_ghost(test_scene, GHOST_CAPTAIN);
    View *with = &test_scene->view;
    View without = *with;
    without.entity_count--;
    const Foes *foes = &scenes[0]->round.foes;

    update_split(test_scene, scenes, (const View *[]){&without, with}, 2);
    assert_true(foes->card_kind == GHOST_CAPTAIN && foes->card_seconds > 0);
    scenes_draw(scenes, 2);
    assert_true(scene_foot(scenes[0]) > 60);
    update_split(test_scene, scenes, (const View *[]){&without, &without}, 70);
    update_split(test_scene, scenes, (const View *[]){with, with}, 2);
    assert_true(foes->card_seconds <= 0 && scenes[1]->round.foes.card_seconds <= 0);
    scene_free(scenes[1]);
}

static void a_notice_stands_above_the_bosss_bar(void **state)
{
    TestScene *test_scene = *state;
    add_ghost(test_scene, GHOST_GLUTTON);
    test_scene->view.status.boss_phase = 1;
    test_scene_shoot(test_scene);
    Ui *ui = NEW(Ui);
    Notices notices = {0};
    notices_add(&notices, "Deed done");
    notices_show(&notices, ui, scene_foot(test_scene->scene), SECOND);
    assert_true(ui->count > 0 && ui->widgets->box.y + ui->widgets->box.h < CANVAS_HEIGHT - 58);
    free(ui);
}

static void an_elder_of_a_known_kind_gets_a_card_of_its_own(void **state)
{
    TestScene *test_scene = *state;
    const Foes *foes = &test_scene->scene->round.foes;
    test_scene->view.mode = MODE_NIGHT;
    EntityState *ghost = add_ghost(test_scene, GHOST_CHASER);
    ghost->hearts = 0;
    update(test_scene, 0.1F, 70);
    assert_false(foes->is_card_of_elder);
    ghost->hearts = 3;
    update(test_scene, 0.1F, 2);
    assert_true(foes->is_card_of_elder && foes->card_seconds > 0);
}

static void a_kind_that_is_in_the_journal_gets_no_card(void **state)
{
    TestScene *test_scene = *state;
    void *folder = NULL;
    scratch_setup(&folder);
    Context *context = NEW(Context);
    context->canvas = test_scene->canvas;
    context->playfield.views[0].scene = test_scene->scene;
    progress_open(&context->progress, ((Path *)folder)->text, &context->notices);
    progress_add_entry(&context->progress, "ghost", "captain");
    playfield_reset(context);
    test_scene->scene = context->playfield.views[0].scene;
    context->playfield.views[0].scene = NULL;
    playfield_free(&context->playfield);
    progress_close(&context->progress);
    free(context);
    scratch_teardown(&folder);

    EntityState *ghost = add_ghost(test_scene, GHOST_CAPTAIN);
    update(test_scene, 0.1F, 2);
    assert_true(test_scene->scene->round.foes.card_seconds <= 0);
    ghost->variant = GHOST_SPLITTER;
    update(test_scene, 0.1F, 2);
    assert_true(test_scene->scene->round.foes.card_seconds > 0);
}

static void the_feed_names_the_ghost_that_felled_someone(void **state)
{
    TestScene *test_scene = *state;
    const EntityState *boss = add_ghost(test_scene, GHOST_GLUTTON);
    view_add_event(&test_scene->view, &(Event){EVENT_DOWN, boss->slot, 0, boss->at, ENTITY_GHOST});
    update(test_scene, 0.1F, 1);
    assert_contains(test_scene->scene->round.feed.lines[0].rest, "The Glutton felled");
}

static uint64_t picture_of_fall(TestScene *test_scene, int kind)
{
    EntityState *self = &test_scene->view.entities[0];
    self->state = AVATAR_DOWN;
    self->hearts = 0;
    self->countdown = 3;
    test_scene->view.status.lives = 1;
    view_add_event(&test_scene->view, &(Event){EVENT_HIT, NO_SLOT, 0, self->at, 1 + kind});
    return test_scene_shoot(test_scene);
}

static void a_wisp_is_told_which_ghost_made_it_one(void **state)
{
    uint64_t by_chaser = picture_of_fall(*state, GHOST_CHASER);
    assert_int_equal(picture_of_fall(*state, GHOST_CHASER), by_chaser);
    assert_int_not_equal(picture_of_fall(*state, GHOST_CAPTAIN), by_chaser);
}

static void a_boss_stage_counts_no_lanterns(void **state)
{
    TestScene *test_scene = *state;
    Status *status = &test_scene->view.status;
    status->lantern_total = 6;
    for (int goal = GOAL_LIGHT_ALL; goal <= GOAL_BOSS; goal += GOAL_BOSS) {
        status->goal = goal;
        status->lanterns[TEAM_NONE] = 0;
        uint64_t with_none_lit = test_scene_shoot(test_scene);
        status->lanterns[TEAM_NONE] = 2;
        assert_int_equal(test_scene_shoot(test_scene) == with_none_lit, goal == GOAL_BOSS);
    }
}

TEST(a_search_counts_the_lanterns_that_call_the_keeper_and_then_his_steps)
{
    View view = {.status = {.goal = GOAL_SEARCH, .lantern_total = 2 * LANTERNS_TO_CALL}};
    assert_int_equal(goal_line_task(&view).total, LANTERNS_TO_CALL);
    assert_false(goal_line_task(&view).is_walk);
    view.status.goal_total = 90;
    assert_true(goal_line_task(&view).is_walk);
}

static uint64_t picture_after_a_minute(TestScene *test_scene, int omen)
{
    test_scene->view.mode = MODE_NIGHT;
    test_scene->view.status.omen = omen;
    test_scene->input.seconds = 0.1F;
    test_scene_shoot(test_scene);
    update(test_scene, 0.1F, 600);
    return test_scene_picture(test_scene);
}

static void an_omen_stays_on_show(void **state)
{
    uint64_t without = picture_after_a_minute(*state, 0);
    assert_int_equal(picture_after_a_minute(*state, 0), without);
    assert_int_not_equal(picture_after_a_minute(*state, 1), without);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST_SCENE_TEST(a_boss_stage_counts_no_lanterns),
        cmocka_unit_test(a_search_counts_the_lanterns_that_call_the_keeper_and_then_his_steps),
        TEST_SCENE_TEST(a_wisp_is_told_which_ghost_made_it_one),
        TEST_SCENE_TEST(an_elder_of_a_known_kind_gets_a_card_of_its_own),
        TEST_SCENE_TEST(a_couch_gets_one_card_for_a_kind_and_it_is_clear_of_the_upper_panes),
        TEST_SCENE_TEST(a_notice_stands_above_the_bosss_bar),
        TEST_SCENE_TEST(an_omen_stays_on_show),
        TEST_SCENE_TEST(a_kind_gets_its_card_once),
        TEST_SCENE_TEST(a_kind_that_is_in_the_journal_gets_no_card),
        TEST_SCENE_TEST(the_feed_names_the_ghost_that_felled_someone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
