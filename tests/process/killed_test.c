// Files that are being saved as the program is killed, or as the disk fills. The database has
// tests of its own, in store_test and bad_disk_test.
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "client/net/known_servers.h"
#include "common/platform/clock.h"
#include "protocol/replay/list.h"
#include "protocol/replay/playback.h"
#include "protocol/replay/replay.h"
#include "protocol/seal/seal.h"
#include "tests/process/expect.h"
#include "tests/support/guest.h"
#include "tests/support/killing.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

enum { KILLS = 20, PAGE_BYTES = 1 << 16 };

// The player's settings are saved in this way.
static bool save_page(const Path *folder, int number, Error *error)
{
    char page[PAGE_BYTES];
    memset(page, 'a' + number % 26, sizeof page);
    return file_write(path_join(folder->text, "page").text, page, sizeof page, 0600, error);
}

static void a_file_is_always_the_old_one_or_the_new(void **state)
{
    const Path *folder = *state;
    for (int i = 0, next = 0; i < KILLS; i++) {
        next = save_until_killed(folder, save_page, next);

        size_t size = 0;
        char *page =
            file_read(path_join(folder->text, "page").text, PAGE_BYTES, &size, &(Error){0});
        assert_true(page[0] == 'a' + next % 26 || page[0] == 'a' + (next - 1) % 26);
        assert_int_equal(strspn(page, (char[]){page[0], '\0'}), PAGE_BYTES);
        free(page);
    }
}

static bool remember_server(const Path *folder, int number, Error *error)
{
    return known_servers_remember(path_join(folder->text, "known").text,
                                  short_text("inn%d", number).text, &(ServerKey){{(uint8_t)number}},
                                  error);
}

static void expect_remembered(const Path *folder, int count)
{
    for (int i = 0; i < count; i++) {
        assert_int_equal(known_servers_check(path_join(folder->text, "known").text,
                                             short_text("inn%d", i).text,
                                             &(ServerKey){{(uint8_t)i}}, &(Error){0}),
                         KEY_SAME);
    }
}

static void no_remembered_key_is_lost_and_no_lock_is_left(void **state)
{
    int next = 0;
    for (int i = 0; i < KILLS; i++) {
        next = save_until_killed(*state, remember_server, next);
    }
    expect_remembered(*state, next);
}

static bool open_key(const Path *folder, int number, Error *error)
{
    Identity identity;
    return identity_load(path_join(folder->text, short_text("%d.key", number).text).text, &identity,
                         error);
}

static void a_half_made_key_never_stops_the_next_start(void **state)
{
    for (int i = 0, next = 0; i < KILLS; i++) {
        next = save_until_killed(*state, open_key, next);
        assert_true(open_key(*state, next, &(Error){0}));
    }
}

static void a_full_disk_is_named_and_spoils_no_key_file(void **state)
{
    Error errors[2];
    assert_true(remember_server(*state, 0, errors));
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);

    setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, usual.rlim_max});
    bool has_saved = remember_server(*state, 1, &errors[0]) || open_key(*state, 0, &errors[1]);
    setrlimit(RLIMIT_FSIZE, &usual);

    assert_false(has_saved);
    assert_contains(errors[0].text, "known: File too large");
    assert_contains(errors[1].text, "cannot make the server's key");
    expect_remembered(*state, 1);
    assert_true(open_key(*state, 0, errors));
}

static Micros recorded_length(const Path *replays, Path *file)
{
    ReplayList replay_list = replay_list_read(replays->text);
    *file = path_join(replays->text, replay_list.count > 0 ? replay_list.files[0].name : "");
    replay_list_free(&replay_list);
    ReplaySummary summary;
    return replay_summarise(file->text, &summary, &(Error){0}) ? summary.length : 0;
}

static void the_replay_of_a_killed_server_plays(void **state)
{
    const Path *folder = *state;
    Path replays = path_join(folder->text, REPLAY_FOLDER);
    Path file;
    int port = 0;
    Process *server = process_start_server(folder, WORDS("--replays"), &port);
    Client *guest = guest_enter(port, "Ada", "inn");
    client_request(guest, REQUEST_START, 0);
    for (Micros end = clock_now() + 60 * SECOND;
         recorded_length(&replays, &file) < SECOND && clock_now() < end;) {
        guest_step(guest);
    }

    process_signal(server, SIGKILL);
    process_wait(server);

    assert_true(recorded_length(&replays, &file) >= SECOND);
    Playback *playback = playback_open(file.text, &(Error){0});
    assert_non_null(playback);
    playback_free(playback);
    client_free(guest);
    process_free(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_file_is_always_the_old_one_or_the_new),
        SCRATCH_TEST(no_remembered_key_is_lost_and_no_lock_is_left),
        SCRATCH_TEST(a_half_made_key_never_stops_the_next_start),
        SCRATCH_TEST(a_full_disk_is_named_and_spoils_no_key_file),
        SCRATCH_TEST(the_replay_of_a_killed_server_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
