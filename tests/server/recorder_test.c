// The recorder, on a real folder.
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "common/defs/mode.h"
#include "protocol/replay/list.h"
#include "protocol/replay/playback.h"
#include "server/record/archive.h"
#include "server/record/recorder.h"
#include "tests/support/filming.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

enum { PLAYERS = 4, NO_CAP = 1 << 30, LOG_SIZE = 4096 };

typedef struct {
    char log[LOG_SIZE];
    FILE *log_file;
    Recorder *recorder;
} Rig;

static void rig_start(Rig *rig, const Path *folder, int64_t cap)
{
    *rig = (Rig){0};
    rig->log_file = fmemopen(rig->log, sizeof rig->log, "w");
    rig->recorder = recorder_new(folder->text, cap, &(Log){.file = rig->log_file});
}

// Returns how many lines were logged.
static int rig_stop(Rig *rig)
{
    recorder_free(rig->recorder);
    fclose(rig->log_file);
    int lines = 0;
    for (const char *at = rig->log; *at; at++) {
        lines += *at == '\n';
    }
    return lines;
}

// Leaves the recording open.
static void *play(Rig *rig, const char *room, int seconds)
{
    Filming *filming = filming_new(MODE_VERSUS, PLAYERS);
    void *recording = recorder_begin(rig->recorder, room, MODE_VERSUS, filming->level);
    for (int i = 0; seconds > 0 && i <= seconds * FILMING_FRAME_RATE; i++) {
        filming_step(filming);
        recorder_record(recording, &filming->view, &filming->roster);
    }
    filming_free(filming);
    return recording;
}

static ReplaySummary summary_of(const Path *folder, const FileInfo *file)
{
    ReplaySummary summary;
    Error error;
    assert_true(replay_summarise(path_join(folder->text, file->name).text, &summary, &error));
    return summary;
}

static int64_t size_of_round(int seconds)
{
    Bytes bytes = filming_record(MODE_VERSUS, PLAYERS, seconds * FILMING_FRAME_RATE + 1);
    free(bytes.data);
    return (int64_t)bytes.size;
}

static void each_round_gets_a_safe_name_of_its_own_whatever_the_room_is_called(void **state)
{
    static const char *const ROOMS[] = {"../../up", "-rf *", "", "灯籠", "%s%n", "twin", "twin"};
    Path folder = path_join(((Path *)*state)->text, "not/yet/made");
    Rig rig;
    for (int i = 0; i < COUNT_OF(ROOMS); i++) {
        rig_start(&rig, &folder, NO_CAP); // Afresh, as a second program would be.
        recorder_end(play(&rig, ROOMS[i], 1));
        assert_int_equal(rig_stop(&rig), 0);
    }

    ReplayList replay_list = replay_list_read(folder.text);
    assert_int_equal(replay_list.count, COUNT_OF(ROOMS));
    int unicode_rooms = 0;
    for (int i = 0; i < replay_list.count; i++) {
        const char *name = replay_list.files[i].name;
        ReplaySummary summary = summary_of(&folder, &replay_list.files[i]);
        assert_string_equal(name + strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-"),
                            REPLAY_SUFFIX);
        assert_int_equal(summary.length, SECOND);
        unicode_rooms += strcmp(summary.room, "灯籠") == 0;
    }
    assert_int_equal(unicode_rooms, 1);
    replay_list_free(&replay_list);
}

static void assert_no_replays(const Path *folder)
{
    ReplayList list = replay_list_read(folder->text);
    assert_int_equal(list.count, 0);
    replay_list_free(&list);
}

static void a_round_that_never_ran_leaves_no_file(void **state)
{
    const Path *folder = *state;
    Rig rig;
    rig_start(&rig, folder, NO_CAP);
    recorder_end(play(&rig, "empty", 0));
    rig_stop(&rig);
    assert_no_replays(folder);
}

static void the_cap_deletes_only_our_own_oldest_finished_replays(void **state)
{
    const Path *folder = *state;
    Bytes bytes = filming_record(MODE_VERSUS, PLAYERS, FILMING_FRAME_RATE);
    const Path kept[] = {
        filming_save(folder, &bytes, bytes.size), // As if renamed by its owner.
        scratch_write(folder, "20000101-000000-lookalike-1" REPLAY_SUFFIX, "not a replay"),
        scratch_write(folder, "notes.txt", "mine"),
    };
    int64_t cap = size_of_round(2) * 9 / 2;
    Rig rig;
    rig_start(&rig, folder, cap);

    void *paused = play(&rig, "paused", 2);
    for (char room[] = "a"; room[0] <= 'h'; room[0]++) {
        recorder_end(play(&rig, room, 2));
    }
    recorder_end(paused);

    assert_int_equal(rig_stop(&rig), 0);
    for (int i = 0; i < COUNT_OF(kept); i++) {
        assert_true(file_exists(kept[i].text));
    }
    ReplayList replay_list = replay_list_read(folder->text);
    char names[1024] = "";
    for (int i = 0; i < replay_list.count; i++) {
        snprintf(names + strlen(names), sizeof names - strlen(names), "%s",
                 replay_list.files[i].name);
    }
    assert_int_equal(replay_list.count, 4 + 2);
    assert_contains(names, "-paused-");
    assert_contains(names, "-f-");
    assert_contains(names, "-g-");
    assert_contains(names, "-h-");
    replay_list_free(&replay_list);
    free(bytes.data);
}

// Records until every older replay that may be deleted has been.
static void fill_the_cap(const Path *folder)
{
    Rig rig;
    rig_start(&rig, folder, size_of_round(2) * 3);
    for (int i = 0; i < 5; i++) {
        recorder_end(play(&rig, "later", 2));
    }
    assert_int_equal(rig_stop(&rig), 0);
}

static Path copy_as(const Path *original, const Path *folder, const char *stem, const char *ending)
{
    size_t size = 0;
    Error error;
    char name[256];
    snprintf(name, sizeof name, "%s%s" REPLAY_SUFFIX, stem, ending);
    Path copy = path_join(folder->text, name);
    char *bytes = file_read(original->text, REPLAY_BYTES_MAX, &size, &error);
    assert_true(bytes && file_write(copy.text, bytes, size, 0600, &error));
    free(bytes);
    return copy;
}

static void a_replay_under_any_other_name_is_kept(void **state)
{
    static const char *const ENDINGS[] = {"-round2", "-2", "2", " (1)", "-Attic-1"};
    const Path *folder = *state;
    Rig rig;
    rig_start(&rig, folder, NO_CAP);
    recorder_end(play(&rig, "Attic", 2));
    rig_stop(&rig);
    ReplayList replay_list = replay_list_read(folder->text);
    char *stem = replay_list.files[0].name;
    Path original = path_join(folder->text, stem);
    stem[strlen(stem) - strlen(REPLAY_SUFFIX)] = '\0';
    Path copies[COUNT_OF(ENDINGS)];
    for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
        copies[i] = copy_as(&original, folder, stem, ENDINGS[i]);
    }

    fill_the_cap(folder);

    assert_false(file_exists(original.text));
    for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
        assert_true(file_exists(copies[i].text));
    }
    replay_list_free(&replay_list);
}

static void replays_from_the_first_release_age_out_unless_renamed(void **state)
{
    static const char *const RENAMED[] = {
        "20270103-181320-GrneStube-3-round2", "20270103-181320-GrneStube-3-2",
        "20270103-181320-GrneStube-03",       "20270103-181320-Final-3",
        "20270103-000000-GrneStube-3",
    };
    const Path *folder = *state;
    Path fixture = path_of(SOURCE_DIR "/tests/fixtures/0.1.0/tilt" REPLAY_SUFFIX);
    Path untouched = copy_as(&fixture, folder, "20270103-181320-GrneStube-3", "");
    Path renamed[COUNT_OF(RENAMED)];
    for (int i = 0; i < COUNT_OF(RENAMED); i++) {
        renamed[i] = copy_as(&fixture, folder, RENAMED[i], "");
    }

    fill_the_cap(folder);

    assert_false(file_exists(untouched.text));
    for (int i = 0; i < COUNT_OF(RENAMED); i++) {
        assert_true(file_exists(renamed[i].text));
    }
}

static void a_round_that_outgrows_the_cap_stops_there_and_still_plays(void **state)
{
    const Path *folder = *state;
    int64_t cap = size_of_round(4);
    Rig rig;
    rig_start(&rig, folder, cap);

    recorder_end(play(&rig, "long", 8));

    assert_int_equal(rig_stop(&rig), 1);
    assert_contains(rig.log, "fill the cap");
    ReplayList replay_list = replay_list_read(folder->text);
    assert_in_range(replay_list.files[0].bytes, 1, cap);
    assert_in_range(summary_of(folder, &replay_list.files[0]).length, 3 * SECOND, 4 * SECOND);
    replay_list_free(&replay_list);
}

// A limit on the size of files fails a write part of the way through, just as a full disk does.
static int record_three_rounds_onto_a_small_disk(const Path *folder, int64_t bytes, Rig *rig)
{
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, usual.rlim_max});
    rig_start(rig, folder, NO_CAP);
    for (int i = 0; i < 3; i++) {
        recorder_end(play(rig, "room", 4));
    }
    int lines = rig_stop(rig);
    setrlimit(RLIMIT_FSIZE, &usual);
    return lines;
}

static void a_disk_that_fills_is_reported_once_and_what_was_written_plays(void **state)
{
    const Path *folder = *state;
    Rig rig;
    assert_int_equal(record_three_rounds_onto_a_small_disk(folder, size_of_round(2), &rig), 1);

    assert_contains(rig.log, REPLAY_SUFFIX ": File too large");
    ReplayList replay_list = replay_list_read(folder->text);
    assert_int_equal(replay_list.count, 3);
    assert_in_range(summary_of(folder, &replay_list.files[0]).length, SECOND, 3 * SECOND);
    replay_list_free(&replay_list);
}

static void a_disk_that_is_already_full_is_not_littered_with_stumps(void **state)
{
    const Path *folder = *state;
    Rig rig;
    assert_int_equal(record_three_rounds_onto_a_small_disk(folder, 10, &rig), 1);
    assert_no_replays(folder);
}

static void a_folder_that_cannot_be_made_is_named(void **state)
{
    Path folder = path_join(scratch_write(*state, "obstacle", "").text, "replays");
    Rig rig;
    rig_start(&rig, &folder, NO_CAP);
    recorder_end(play(&rig, "room", 1));
    assert_int_equal(rig_stop(&rig), 1);
    assert_contains(rig.log, "obstacle/replays: Not a directory");
}

static void one_replay_is_written_and_read_up_to_a_hundred_mebibytes(void **state)
{
    Error error;
    Archive archive = {.folder = *(Path *)*state, .bytes_max = NO_CAP};
    ArchiveFile file = {.room = "long"};
    Bytes bytes = filming_record(MODE_VERSUS, PLAYERS, FILMING_FRAME_RATE);
    assert_true(archive_append(&archive, &file, bytes.data, bytes.size, &error));
    Path path = path_join(archive.folder.text, file.name);
    file.bytes = REPLAY_BYTES_MAX - 1;
    assert_int_equal(truncate(path.text, file.bytes), 0);

    assert_true(archive_append(&archive, &file, "", 1, &error));
    assert_false(archive_append(&archive, &file, "", 1, &error));
    assert_contains(error.text, "limit of 100 MiB");

    Playback *playback = playback_open(path.text, &error);
    assert_non_null(playback);
    playback_free(playback);
    assert_int_equal(truncate(path.text, REPLAY_BYTES_MAX + 1), 0);
    assert_null(playback_open(path.text, &error));
    assert_contains(error.text, "limit of 100 MiB");
    free(bytes.data);
}

static void a_disk_that_hangs_costs_the_recording_and_bounded_memory(void **state)
{
    enum { FRAMES_MAX = 100000 };
    // The recorder's thread looks into old replays first, and a lease makes that wait.
    Path old = scratch_write(*state, "20000101-000000-old-1" REPLAY_SUFFIX, "");
    int lease = open(old.text, O_RDWR | O_CLOEXEC);
    signal(SIGIO, SIG_IGN);
    assert_int_equal(fcntl(lease, F_SETLEASE, F_WRLCK), 0);
    Rig rig;
    rig_start(&rig, *state, NO_CAP);
    Filming *filming = filming_new(MODE_VERSUS, ROOM_PLAYERS_MAX);
    filming_step(filming);
    void *recording = recorder_begin(rig.recorder, "busy", MODE_VERSUS, filming->level);

    for (int i = 0; i < FRAMES_MAX && !rig.log[0]; i++) {
        filming->view.tick += 5 * TICK_RATE; // Each is then a keyframe, and a batch of its own.
        recorder_record(recording, &filming->view, &filming->roster);
    }
    close(lease);
    recorder_end(recording);

    assert_int_equal(rig_stop(&rig), 1);
    assert_contains(rig.log, "the disk is not keeping up");
    filming_free(filming);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_round_gets_a_safe_name_of_its_own_whatever_the_room_is_called),
        SCRATCH_TEST(a_round_that_never_ran_leaves_no_file),
        SCRATCH_TEST(the_cap_deletes_only_our_own_oldest_finished_replays),
        SCRATCH_TEST(a_replay_under_any_other_name_is_kept),
        SCRATCH_TEST(replays_from_the_first_release_age_out_unless_renamed),
        SCRATCH_TEST(a_round_that_outgrows_the_cap_stops_there_and_still_plays),
        SCRATCH_TEST(a_disk_that_fills_is_reported_once_and_what_was_written_plays),
        SCRATCH_TEST(a_disk_that_is_already_full_is_not_littered_with_stumps),
        SCRATCH_TEST(a_folder_that_cannot_be_made_is_named),
        SCRATCH_TEST(one_replay_is_written_and_read_up_to_a_hundred_mebibytes),
        SCRATCH_TEST(a_disk_that_hangs_costs_the_recording_and_bounded_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
