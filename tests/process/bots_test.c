// gloam-bots against gloam-server: real processes over real UDP.
#include <stdio.h>
#include <string.h>

#include "common/config/json.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

typedef struct {
    char text[32];
} Target;

static Target target_of(int port)
{
    Target target;
    snprintf(target.text, sizeof target.text, "127.0.0.1:%d", port);
    return target;
}

static double entity(const cJSON *report, const char *name)
{
    const cJSON *item = cJSON_GetObjectItem(report, name);
    assert_true(cJSON_IsNumber(item));
    return item->valuedouble;
}

static void expect_refusal(const char *const *words, int status, const char *part)
{
    Process *bots = process_run(words, status);
    assert_contains(process_output(bots), part);
    process_free(bots);
}

static void rooms_of_bots_play_to_the_end_and_report_it(void **state)
{
    int port = 0;
    Process *server = process_start_server(*state, NULL, &port);
    Target target = target_of(port);

    Process *bots = process_run(WORDS(GLOAM_BOTS, target.text, "--players", "8", "--per-room", "4",
                                      "--level", "arena", "--seconds", "2", "--json"),
                                0);

    cJSON *report = cJSON_Parse(strchr(process_output(bots), '{'));
    assert_true(entity(report, "players") == 8);
    assert_true(entity(report, "players_visible") == 4);
    assert_true(entity(report, "running_share") == 1);
    assert_true(entity(report, "snapshots_per_player_second") > 0);
    assert_true(entity(report, "inputs_applied") > 0);
    cJSON_Delete(report);
    process_free(bots);
    process_stop_server(server);
}

static void the_servers_own_bots_fill_a_room_when_asked(void **state)
{
    int port = 0;
    Process *server = process_start_server(*state, NULL, &port);

    Process *bots =
        process_run(WORDS(GLOAM_BOTS, target_of(port).text, "--players=1", "--script",
                          "--per-room=1", "--fill-to=6", "--level=arena", "--seconds=1", "--json"),
                    0);

    assert_contains(process_output(bots), "\"players_visible\":6,");
    process_free(bots);
    process_stop_server(server);
}

static void a_crowd_too_large_for_all_to_watch_still_reports_what_each_would_see(void **state)
{
    int port = 0;
    Process *server = process_start_server(*state, WORDS("--max-players", "200"), &port);

    Process *bots = process_run(WORDS(GLOAM_BOTS, target_of(port).text, "--players=160", "--script",
                                      "--per-room=16", "--level=arena", "--seconds=1", "--json"),
                                0);

    cJSON *report = cJSON_Parse(strchr(process_output(bots), '{'));
    assert_float_equal(entity(report, "players_visible"), 16, 1.5);
    cJSON_Delete(report);
    process_free(bots);
    process_stop_server(server);
}

static void bots_that_cannot_all_play_say_why_and_exit_with_1(void **state)
{
    int port = 0;
    Process *server = process_start_server(*state, WORDS("--max-players", "2"), &port);
    Target target = target_of(port);

    expect_refusal(WORDS(GLOAM_BOTS, target.text, "--players", "1", "--level", "nowhere"), 1,
                   "no level called \"nowhere\"");
    expect_refusal(WORDS(GLOAM_BOTS, target.text, "--players", "3"), 1, "full");
    process_stop_server(server);
}

TEST(bad_usage_is_named_and_exits_with_2)
{
    expect_refusal(WORDS(GLOAM_BOTS, "127.0.0.1"), 2, "--players is needed");
    expect_refusal(WORDS(GLOAM_BOTS, "--players", "1"), 2, "expected one HOST[:PORT]");
    expect_refusal(WORDS(GLOAM_BOTS, "127.0.0.1", "--players", "4001"), 2, "from 1 to 4000");
    expect_refusal(WORDS(GLOAM_BOTS, "127.0.0.1", "--mode", "chess"), 2, "--mode: expected coop|");
    expect_refusal(WORDS(GLOAM_BOTS, "127.0.0.1", "--frob"), 2, "--frob: no such option");
    expect_refusal(WORDS(GLOAM_BOTS, "127.0.0.1", "--fill-to", "4"), 2, "needs --per-room");
    expect_refusal(WORDS(GLOAM_BOTS, "--version"), 0, GLOAM_VERSION);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(rooms_of_bots_play_to_the_end_and_report_it),
        SCRATCH_TEST(the_servers_own_bots_fill_a_room_when_asked),
        SCRATCH_TEST(a_crowd_too_large_for_all_to_watch_still_reports_what_each_would_see),
        SCRATCH_TEST(bots_that_cannot_all_play_say_why_and_exit_with_1),
        cmocka_unit_test(bad_usage_is_named_and_exits_with_2),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
