// Replays on a real disk that is smaller than their cap: a tmpfs that only this program can see.
#include <errno.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mount.h>
#include <unistd.h>

#include "common/defs/mode.h"
#include "protocol/replay/list.h"
#include "server/record/archive.h"
#include "tests/support/bans.h"
#include "tests/support/filming.h"
#include "tests/support/namespace.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

enum { DISK_BYTES = 512 * 1024, CAP_BYTES = 256 << 20 };

static Archive mount_small_disk(const Path *folder)
{
    close(namespace_enter_new());
    if (unshare(CLONE_NEWNS) != 0 || mount(NULL, "/", NULL, MS_REC | MS_PRIVATE, NULL) != 0 ||
        mount("tmpfs", folder->text, "tmpfs", 0, "size=512k") != 0) {
        print_message("skipped: cannot mount a disk here: %s\n", strerror(errno));
        skip();
    }
    return (Archive){.folder = path_join(folder->text, REPLAY_FOLDER), .bytes_max = CAP_BYTES};
}

static int unmount_small_disk(void **state)
{
    umount2(((Path *)*state)->text, MNT_DETACH);
    return scratch_teardown(state);
}
#define SMALL_DISK_TEST(name) \
    cmocka_unit_test_setup_teardown(name, scratch_setup, unmount_small_disk)

static void assert_a_ban_can_be_saved(const Path *folder)
{
    Error error;
    sqlite3 *database = database_open(folder->text, &error);
    Sanction ban = ban_of(0xC0000202, 0, "");
    if (!database || !ban_save(database, &ban, &error)) {
        fail_msg("%s", error.text);
    }
    sqlite3_close(database);
}

static void old_replays_make_way_before_the_disk_is_full(void **state)
{
    Archive archive = mount_small_disk(*state);
    Bytes round = filming_record(MODE_VERSUS, 16, 5 * FILMING_FRAME_RATE);
    for (size_t written = 0; written < (size_t)3 * DISK_BYTES; written += round.size) {
        ArchiveFile file = {.room = "Attic"};
        assert_true(archive_append(&archive, &file, round.data, round.size, &(Error){0}));
        archive_close(&archive, &file);
    }

    assert_a_ban_can_be_saved(*state);
    ReplayList replay_list = replay_list_read(archive.folder.text);
    assert_in_range(replay_list.count * round.size, DISK_BYTES / 2, DISK_BYTES * 3 / 4);
    replay_list_free(&replay_list);
    free(round.data);
}

static void a_round_under_way_stops_short_of_a_full_disk(void **state)
{
    Archive archive = mount_small_disk(*state);
    Bytes second = filming_record(MODE_VERSUS, 16, FILMING_FRAME_RATE);
    ArchiveFile file = {.room = "Attic"};
    Error error;
    while (archive_append(&archive, &file, second.data, second.size, &error)) {
    }

    assert_a_ban_can_be_saved(*state);
    assert_contains(error.text, "the disk is nearly full");
    free(second.data);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SMALL_DISK_TEST(old_replays_make_way_before_the_disk_is_full),
        SMALL_DISK_TEST(a_round_under_way_stops_short_of_a_full_disk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
