// Replays of every mode from 0.1.0, which every later release must show just as that one did.
// Never record them again, nor remake their dumps.
#include <stdlib.h>
#include <string.h>

#include "common/platform/file.h"
#include "common/platform/memory_stream.h"
#include "tests/support/replay_dump.h"
#include "tests/support/test.h"

#define FOLDER SOURCE_DIR "/tests/fixtures/0.1.0/"

enum { DUMP_BYTES_MAX = 1 << 20 };

static void assert_same_lines(const char *got, const char *wanted)
{
    for (int line = 1; *got || *wanted; line++) {
        int got_size = (int)strcspn(got, "\n");
        int wanted_size = (int)strcspn(wanted, "\n");
        if (got_size != wanted_size || memcmp(got, wanted, got_size) != 0) {
            fail_msg("line %d is\n%.*s\nbut was\n%.*s", line, got_size, got, wanted_size, wanted);
        }
        got += got_size + (got[got_size] == '\n');
        wanted += wanted_size + (wanted[wanted_size] == '\n');
    }
}

static void assert_shows_its_dump(const char *replay, const char *dump)
{
    Error error;
    ReplayReader *reader = replay_reader_load(replay, &error);
    if (!reader) {
        fail_msg("%s", error.text);
    }
    MemoryStream memory;
    replay_dump(reader, memory_stream_open(&memory));
    char *got = memory_stream_close(&memory);
    size_t size = 0;
    char *wanted = file_read(dump, DUMP_BYTES_MAX, &size, &error);
    assert_non_null(wanted);

    assert_same_lines(got, wanted);
    free(wanted);
    free(got);
    replay_reader_free(reader);
}
#define ASSERT_SHOWS_ITS_DUMP(name) \
    assert_shows_its_dump(FOLDER name REPLAY_SUFFIX, FOLDER name ".txt")

TEST(coop_shows_what_it_did)
{
    ASSERT_SHOWS_ITS_DUMP("coop");
    ASSERT_SHOWS_ITS_DUMP("coop-early");
}

TEST(versus_shows_what_it_did)
{
    ASSERT_SHOWS_ITS_DUMP("versus");
}

TEST(tilt_shows_what_it_did)
{
    ASSERT_SHOWS_ITS_DUMP("tilt");
}

TEST(training_shows_what_it_did)
{
    ASSERT_SHOWS_ITS_DUMP("training");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(coop_shows_what_it_did),
        cmocka_unit_test(versus_shows_what_it_did),
        cmocka_unit_test(tilt_shows_what_it_did),
        cmocka_unit_test(training_shows_what_it_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
