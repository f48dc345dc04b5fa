// What each side of Haunt is shown, told and made to feel.
#include "client/layers/state/scene_state.h"
#include "client/layers/world/objects.h"
#include "common/defs/mode.h"
#include "tests/client/test_scene.h"
#include "tests/support/test.h"

static EntityState *add_haunter(TestScene *test_scene, Vec tile)
{
    test_scene->view.mode = MODE_HAUNT;
    test_scene->level->info.is_lit = false;
    EntityState *haunter = test_scene_add(test_scene, ENTITY_PLAYER, tile);
    haunter->flags = FLAG_HAUNTER;
    haunter->team = TEAM_HAUNTERS;
    return haunter;
}

static Vec beside_viewer(const TestScene *test_scene, int tiles)
{
    return vec_add(tile_of(test_scene->view.entities[0].at), (Vec){tiles, 0});
}

static void a_haunter_startles_once_as_it_appears_and_the_pulse_quickens(void **state)
{
    TestScene *test_scene = *state;
    View *view = &test_scene->view;
    EntityState *haunter = add_haunter(test_scene, beside_viewer(test_scene, 8));
    Dread dread = {0};
    int beats[DREAD_STARTLE + 1] = {0};
    for (view->tick = 0; view->tick < 6 * TICK_RATE; view->tick++) {
        bool is_close = view->tick >= 3 * TICK_RATE;
        view->entities[0].flags = FLAG_HAUNTER_NEAR | (is_close ? FLAG_HAUNTER_CLOSE : 0);
        haunter->at = tile_centre(beside_viewer(test_scene, is_close ? 2 : 8));
        DreadBeat beat = dread_follow(&dread, view);
        assert_true(beat != DREAD_STARTLE || is_close);
        beats[beat]++;
    }
    assert_int_equal(beats[DREAD_STARTLE], 1);
    assert_int_equal(beats[DREAD_PULSE], 3);
    assert_true(beats[DREAD_RACING_PULSE] >= 6);
}

// A replay's view holds everyone.
static void a_lamplighter_is_shown_a_haunter_only_in_light_and_never_banished(void **state)
{
    static const struct {
        int tiles, state;
        bool is_shown;
    } CASES[] = {{2, AVATAR_READY, true}, {9, AVATAR_READY, false}, {2, AVATAR_DOWN, false}};
    TestScene *test_scene = *state;
    EntityState *haunter = add_haunter(test_scene, (Vec){0});
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        haunter->at = tile_centre(beside_viewer(test_scene, CASES[i].tiles));
        haunter->state = CASES[i].state;

        test_scene_shoot(test_scene);
        assert_int_equal(cast_opacity(&test_scene->scene->round.cast, haunter->slot) > 0,
                         CASES[i].is_shown);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST_SCENE_TEST(a_haunter_startles_once_as_it_appears_and_the_pulse_quickens),
        TEST_SCENE_TEST(a_lamplighter_is_shown_a_haunter_only_in_light_and_never_banished),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
