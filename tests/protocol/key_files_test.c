// The server's key file, and the client's file of known servers.
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "client/net/known_servers.h"
#include "protocol/seal/seal.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

enum { RACERS = 8 };

static const ServerKey OLD_KEY = {{1}};
static const ServerKey NEW_KEY = {{2}};

static const char *const BAD_FILES[][2] = {
    {"", "bad.json"},
    {"{\"version\": 1, \"secret\": \"AAA", "bad.json"},
    {"[]", "version"},
    {"{\"version\": 2}", "later release"},
    {"{\"version\": 1}", "expected"},
    {"{\"version\": 1, \"secret\": \"AAAA\", \"servers\": {\"a:1\": \"AAAA\"}}", "32 bytes"},
};

static void assert_holds(const char *path, const char *text)
{
    Error error;
    size_t size;
    char *held = file_read(path, 4096, &size, &error);
    assert_string_equal(held, text);
    free(held);
}

typedef struct {
    pthread_t thread;
    const char *path;
    char name[16];
    Identity identity;
    bool has_succeeded;
} Racer;

static void race(Racer racers[RACERS], const char *path, void *(*job)(void *))
{
    for (int i = 0; i < RACERS; i++) {
        racers[i] = (Racer){.path = path};
        snprintf(racers[i].name, sizeof racers[i].name, "server%d", i);
        assert_int_equal(pthread_create(&racers[i].thread, NULL, job, &racers[i]), 0);
    }
    for (int i = 0; i < RACERS; i++) {
        pthread_join(racers[i].thread, NULL);
    }
    for (int i = 0; i < RACERS; i++) {
        assert_true(racers[i].has_succeeded);
    }
}

static void *load_identity(void *context)
{
    Racer *racer = context;
    Error error;
    racer->has_succeeded = identity_load(racer->path, &racer->identity, &error);
    return NULL;
}

static void *remember_own_name(void *context)
{
    Racer *racer = context;
    Error error;
    racer->has_succeeded = known_servers_remember(racer->path, racer->name, &OLD_KEY, &error);
    return NULL;
}

static void servers_that_start_at_once_share_one_private_key_file(void **state)
{
    Path path = path_join(((Path *)*state)->text, "server.key");
    Racer racers[RACERS];

    race(racers, path.text, load_identity);

    for (int i = 1; i < RACERS; i++) {
        assert_memory_equal(&racers[i].identity, &racers[0].identity, sizeof(Identity));
    }
    assert_private(path.text);
}

static void a_bad_file_is_explained_and_left_alone(void **state)
{
    for (int i = 0; i < COUNT_OF(BAD_FILES); i++) {
        Path path = scratch_write(*state, "bad.json", BAD_FILES[i][0]);
        Identity identity;
        Error error;

        assert_false(identity_load(path.text, &identity, &error));
        assert_contains(error.text, BAD_FILES[i][1]);
        assert_int_equal(known_servers_check(path.text, "mill", &OLD_KEY, &error), KEY_UNREADABLE);
        assert_contains(error.text, BAD_FILES[i][1]);
        assert_false(known_servers_remember(path.text, "mill", &OLD_KEY, &error));

        assert_holds(path.text, BAD_FILES[i][0]);
    }
}

static void a_key_is_new_then_the_same_then_changed_however_its_server_is_spelt(void **state)
{
    Path path = path_join(((Path *)*state)->text, "new/folder/known.json");
    Error error;

    assert_int_equal(known_servers_check(path.text, "mill", &OLD_KEY, &error), KEY_NEW);
    assert_true(known_servers_remember(path.text, "mill", &OLD_KEY, &error));

    assert_int_equal(known_servers_check(path.text, " MILL:27415", &OLD_KEY, &error), KEY_SAME);
    assert_int_equal(known_servers_check(path.text, "Mill", &NEW_KEY, &error), KEY_CHANGED);
    assert_int_equal(known_servers_check(path.text, "mill:1", &NEW_KEY, &error), KEY_NEW);

    assert_true(known_servers_remember(path.text, "Mill", &NEW_KEY, &error));
    assert_int_equal(known_servers_check(path.text, "mill", &NEW_KEY, &error), KEY_SAME);
}

static void clients_that_save_at_once_lose_no_key(void **state)
{
    Path path = path_join(((Path *)*state)->text, "known.json");
    Racer racers[RACERS];

    race(racers, path.text, remember_own_name);

    for (int i = 0; i < RACERS; i++) {
        Error error;
        assert_int_equal(known_servers_check(path.text, racers[i].name, &OLD_KEY, &error),
                         KEY_SAME);
    }
}

TEST(the_files_of_version_1_still_open)
{
    Identity identity;
    Error error;

    assert_true(identity_load(SOURCE_DIR "/tests/fixtures/server-key-1.json", &identity, &error));

    assert_string_equal(key_fingerprint(&identity.key).text,
                        "40bc-a4ea-f9d2-b097-ff8d-baa4-d617-67ed");
    assert_int_equal(known_servers_check(SOURCE_DIR "/tests/fixtures/known-servers-1.json",
                                         "mill.example", &identity.key, &error),
                     KEY_SAME);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(servers_that_start_at_once_share_one_private_key_file),
        SCRATCH_TEST(a_bad_file_is_explained_and_left_alone),
        SCRATCH_TEST(a_key_is_new_then_the_same_then_changed_however_its_server_is_spelt),
        SCRATCH_TEST(clients_that_save_at_once_lose_no_key),
        cmocka_unit_test(the_files_of_version_1_still_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
