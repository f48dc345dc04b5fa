// What a club's host and its visitors see of a real server: chat, scores, levels and its page.
#include <stdlib.h>

#include "common/defs/mode.h"
#include "common/platform/clock.h"
#include "server/store/scores.h"
#include "tests/process/expect.h"
#include "tests/support/guest.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#define ROOMS "\"rooms\": [{\"name\": \"Open <i>\"}, {\"name\": \"Locked\", \"password\": \"x\"}]"

static Process *start(const Path *folder, const char *config, int *port)
{
    Path page = path_join(folder->text, "page");
    assert_true(folder_make(page.text, &(Error){0}));
    scratch_write(&page, "index.html", "");
    Path file = scratch_write(folder, "server.json", config);
    return process_start_server(folder, WORDS("--config", file.text, "--web-dir", page.text), port);
}

static void reload(const Path *folder, const char *config)
{
    scratch_write(folder, "server.json", config);
    EXPECT_CTL(folder, 0, "reloaded", "reload");
}

static void say(Client *guest, const char *text)
{
    client_chat(guest, text);
    guest_await_chat(guest, text);
}

static Process *run_ctl(const Path *folder, const char *command, const char *operand)
{
    return process_run(WORDS(GLOAM_SERVER, "ctl", "--data-dir", folder->text, command, operand), 0);
}

static void expect_absent(Process *process, const char *part)
{
    assert_null(strstr(process_output(process), part));
    process_free(process);
}

static void chat_is_logged_only_while_players_know_that_it_is(void **state)
{
    const Path *folder = *state;
    int port = 0;
    Process *server = start(folder, "{\"log_level\": \"debug\"}", &port);
    Client *ada = guest_enter(port, "Ada", "den");
    say(ada, "unheard one");
    EXPECT_CTL(folder, 1, "chat is not logged", "chat");
    assert_false(file_exists(path_join(folder->text, "chat").text));

    reload(folder, "{\"log_level\": \"debug\", \"chat_log\": true}");
    guest_await_chat(ada, "keeps a log of its chat");
    Client *bo = guest_enter(port, "Bo", "den");
    guest_await_chat(bo, "keeps a log of its chat");
    say(ada, "\"},%s\\n");
    say(bo, "good evening");
    EXPECT_CTL(folder, 0, "\"text\":\"\\\"},%s\\\\n\"}]", "chat", "ada", "--json");
    EXPECT_CTL(folder, 0, "127.0.0.1  good evening", "chat", "den");
    expect_absent(run_ctl(folder, "chat", "Ada"), "good evening");

    reload(folder, "{\"log_level\": \"debug\"}");
    guest_await_chat(ada, "no longer logs");
    say(ada, "unheard two");
    expect_absent(run_ctl(folder, "chat", NULL), "unheard");
    client_free(ada);
    client_free(bo);
    process_await(server, "Bo left");
    assert_null(strstr(process_output(server), "unheard"));
    process_stop_server(server);
}

static void store_scores(const Path *folder)
{
    ScoreKey coop = {MODE_COOP, mode_at(MODE_COOP)->score_rules, .team_size = 1};
    ScoreKey tonight = {MODE_NIGHT, mode_at(MODE_NIGHT)->score_rules, 2,
                        .tonight = score_day_today()};
    const ScoreJob jobs[] = {{.key = coop, .game = 1, .row = {.initials = "<B>", .score = 9999}},
                             {.key = coop, .game = 2, .row = {.initials = "ADA", .score = 500}},
                             {.key = tonight, .game = 3, .row = {.initials = "OWL", .score = 700}}};
    Error error;
    sqlite3 *database = database_open(folder->text, &error);
    assert_true(scores_store(database, jobs, COUNT_OF(jobs), &error));
    sqlite3_close(database);
}

static void a_host_lists_levels_and_scores_and_removes_a_score(void **state)
{
    const Path *folder = *state;
    store_scores(folder);
    int port = 0;
    Process *server = start(folder, "{}", &port);
    EXPECT_CTL(folder, 0, "{\"name\":\"arena\",", "levels", "--json");
    EXPECT_CTL(folder, 0, "1   <B>       -    9999", "scores");
    EXPECT_CTL(folder, 0, "\"initials\":\"OWL\"", "scores", "Tonight", "--json");
    expect_absent(run_ctl(folder, "scores", "ada"), "9999");

    EXPECT_CTL(folder, 1, "expected an id", "unscore", "1 OR 1");
    EXPECT_CTL(folder, 0, "\"initials\":\"<B>\",\"key\":\"\",\"score\":9999", "unscore", "1");
    EXPECT_CTL(folder, 1, "no score has the id 1", "unscore", "1");
    Client *guest = guest_enter(port, "Ada", "den");
    const ScoreTable *table = guest_scores(guest, MODE_COOP, 1);
    assert_int_equal(table->count, 1);
    assert_string_equal(table->rows[0].initials, "ADA");
    client_free(guest);
    process_stop_server(server);
}

// The page is cached for a moment, so it asks until the answer holds `part`.
static Process *await_page(int port, const char *part)
{
    for (int tries = 0;; tries++) {
        Process *curl = process_run(WORDS("curl", "-sSi", "--noproxy", "*",
                                          short_text("http://127.0.0.1:%d/status", port).text),
                                    0);
        if (strstr(process_output(curl), part) || tries == 50) {
            assert_contains(process_output(curl), part);
            return curl;
        }
        process_free(curl);
        clock_sleep_until(clock_now() + 200 * MILLISECOND);
    }
}

static void the_page_shows_public_players_and_scores_as_text(void **state)
{
    const Path *folder = *state;
    store_scores(folder);
    int port = 0;
    Process *server = start(folder, "{\"name\": \"</title>\", " ROOMS "}", &port);
    Client *guests[] = {guest_enter(port, "Hider", "Secret"), guest_connect(port, "Member", NULL),
                        guest_enter(port, "<script>'&", "Open <i>")};
    client_join(guests[1], &(JoinRequest){JOIN_NAMED, "Locked", "x", .mode = ANY_MODE});
    guest_await_state(guests[1], CLIENT_IN_ROOM);

    Process *curl = await_page(port, "<li><bdi>&#60;script&#62;&#39;&#38;</bdi>");
    const char *page = process_output(curl);
    assert_contains(page, "Content-Security-Policy: default-src 'none'");
    assert_contains(page, "<title>&#60;/title&#62;");
    assert_contains(page, "2 more players are elsewhere");
    assert_contains(page, "<bdi>&#60;B&#62;</bdi><td>9,999");
    assert_contains(page, "<h2>Tonight</h2><div><section><h3>2 players");
    static const char *const HIDDEN[] = {"<script", "<i>", "Hider", "Secret", "Member", "Locked"};
    for (int i = 0; i < COUNT_OF(HIDDEN); i++) {
        assert_null(strstr(page, HIDDEN[i]));
    }
    process_free(curl);

    static const char *const PRIVATE[] = {"{\"password\": \"x\"}", "{\"queries\": false}",
                                          "{\"members_only\": true}"};
    for (int i = 0; i < COUNT_OF(PRIVATE); i++) {
        reload(folder, PRIVATE[i]);
        expect_absent(await_page(port, "403 Forbidden"), "bdi");
        reload(folder, "{}");
        process_free(await_page(port, "200 OK"));
    }
    for (int i = 0; i < COUNT_OF(guests); i++) {
        client_free(guests[i]);
    }
    process_stop_server(server);
}

static void visitors_to_the_page_share_one_reading_of_the_database(void **state)
{
    const Path *folder = *state;
    store_scores(folder);
    int port = 0;
    Process *server = start(folder, "{}", &port);
    process_free(await_page(port, "9,999"));
    EXPECT_CTL(folder, 0, "removed", "unscore", "1");
    reload(folder, "{\"motd\": \"Afresh\"}");
    Process *curl = await_page(port, "Afresh");
    assert_contains(process_output(curl), "9,999");
    process_free(curl);
    process_stop_server(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(chat_is_logged_only_while_players_know_that_it_is),
        SCRATCH_TEST(a_host_lists_levels_and_scores_and_removes_a_score),
        SCRATCH_TEST(the_page_shows_public_players_and_scores_as_text),
        SCRATCH_TEST(visitors_to_the_page_share_one_reading_of_the_database),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
