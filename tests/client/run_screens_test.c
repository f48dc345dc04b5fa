// What a run's screens tell a player: what lies ahead, what was won, and why it ended.
#include "client/net/run.h"
#include "common/defs/district.h"
#include "common/defs/omen.h"
#include "common/game/world/state.h"
#include "server/room/round.h"
#include "tests/client/virtual_input.h"

// Leaves the player at the choice of the way to `stage`, in a run of the same district throughout.
static Run *come_to(Rig *rig, int stage, int district)
{
    rig_write_settings(rig, "{\"seen_intro\": true}");
    rig_launch(rig, (Launch){.host = "127.0.0.1", .room = "den"});
    rig_await(rig, SCREEN_LOBBY);
    Client *client = rig->context->session.client;
    client_request(client, REQUEST_MODE, MODE_NIGHT);
    client_request(client, REQUEST_START, 0);
    rig_await(rig, SCREEN_CHOOSING);
    Room *room = rig->server->rooms;
    Run *run = &room->night.run;
    room->stage = run->stage = stage;
    run->districts[stage / DISTRICT_STAGES] = district;
    client_choose(client, (Choice){CHOICE_CHARM, 0});
    rig_run(rig, SECOND);
    rig_inspect(rig);
    return run;
}

static World *set_out(Rig *rig, int way)
{
    client_choose(rig->context->session.client, (Choice){CHOICE_WAY, way});
    rig_await(rig, SCREEN_GAME_ACTIVE);
    return rig->server->rooms->round->world;
}

static void a_boss_is_named_before_the_fight_and_after_a_loss_to_it(void **state)
{
    Rig *rig = *state;
    const char *advice = ghost_kind_at(GHOST_LOOKINGGLASS)->sentence;
    come_to(rig, DISTRICT_STAGES - 1, DISTRICT_GALLERY);
    assert_non_null(rig_find(rig, "The Looking-Glass"));
    World *world = set_out(rig, 0);
    rig_await_text(rig, "Stage 4 of 12");
    assert_non_null(rig_find(rig, advice));

    rig_await_room(rig, ROOM_RUNNING);
    world->status.lives = 0;
    rig_await(rig, SCREEN_GAME_OVER);
    assert_non_null(rig_find(rig, "Felled by the Looking-Glass"));
    assert_non_null(rig_find(rig, advice));
}

static void an_omen_is_told_at_the_start_and_its_reward_at_the_end(void **state)
{
    Rig *rig = *state;
    const Run *run = come_to(rig, 1, DISTRICT_MERE);
    int way = run_way(run, 1, 0).omen == OMEN_NONE;
    World *world = set_out(rig, way);
    rig_await_text(rig, omen_at(run_stage(run).omen)->sentence);

    rig_await_room(rig, ROOM_RUNNING);
    world_end(world, OUTCOME_ALL_LIT, TEAM_NONE);
    rig_await(rig, SCREEN_LEVEL_COMPLETED);
    assert_non_null(rig_find(rig, "Reward: "));
}

static void a_loss_to_the_clock_says_what_was_left_undone(void **state)
{
    Rig *rig = *state;
    come_to(rig, 1, DISTRICT_MERE);
    World *world = set_out(rig, 0);
    rig_await_room(rig, ROOM_RUNNING);
    world->status.felled_by = 1 + GHOST_CHASER;
    world_end(world, OUTCOME_CLOCK_EXPIRED, TEAM_NONE);
    rig_await(rig, SCREEN_GAME_OVER);
    assert_non_null(rig_find(rig, "Unfinished: "));
    assert_null(rig_find(rig, "Felled by"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_boss_is_named_before_the_fight_and_after_a_loss_to_it),
        RIG_TEST(an_omen_is_told_at_the_start_and_its_reward_at_the_end),
        RIG_TEST(a_loss_to_the_clock_says_what_was_left_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
