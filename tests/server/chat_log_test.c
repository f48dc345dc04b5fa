// The chat log's files: their size, and what a slow or broken disk costs.
#include "server/store/chat_log.h"

#include <stdlib.h>

#include "common/base/text.h"
#include "common/platform/memory_stream.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

static const Log SILENT = {0};

static void add_lines(ChatLog *chat_log, int count)
{
    for (int i = 0; i < count; i++) {
        ChatRecord record = {"den", "Ada", .address = address_loopback(1)};
        snprintf(record.text, sizeof record.text, "line %d", i);
        chat_log_add(chat_log, &record);
    }
}

// Deletes the rows.
static void expect_last(cJSON *rows, int count, const char *text)
{
    assert_int_equal(cJSON_GetArraySize(rows), count);
    const cJSON *last = cJSON_GetArrayItem(rows, count - 1);
    assert_string_equal(cJSON_GetStringValue(cJSON_GetObjectItem(last, "text")), text);
    cJSON_Delete(rows);
}

static cJSON *read_all(const Path *folder, int count)
{
    ChatLog *chat_log = chat_log_open(folder->text, INT32_MAX, &SILENT);
    cJSON *rows = chat_log_read(chat_log, "", count);
    chat_log_close(chat_log);
    return rows;
}

static bool is_any(const char *name)
{
    return name[0] != '.';
}

static void it_keeps_the_newest_lines_within_its_space(void **state)
{
    enum { SPACE = 4000 };
    const Path *folder = *state;
    ChatLog *chat_log = chat_log_open(folder->text, SPACE, &SILENT);
    add_lines(chat_log, 200);
    chat_log_close(chat_log);
    expect_last(read_all(folder, 15), 15, "line 199");

    int count = 0;
    FileInfo *files =
        folder_list(path_join(folder->text, CHAT_FOLDER).text, is_any, &count, &(Error){0});
    assert_int_equal(count, 2);
    assert_in_range(files[0].bytes + files[1].bytes, SPACE / 2, SPACE);
    free(files);
}

static void a_stuck_disk_holds_up_nobody_and_the_loss_is_logged(void **state)
{
    const Path *folder = *state;
    MemoryStream said;
    Log log = {.file = memory_stream_open(&said)};
    int lock = folder_lock(path_join(folder->text, CHAT_FOLDER).text, &(Error){0});
    ChatLog *chat_log = chat_log_open(folder->text, INT32_MAX, &log);
    add_lines(chat_log, CHAT_WAITING_MAX + 7);
    folder_unlock(lock);
    chat_log_close(chat_log);

    char *text = memory_stream_close(&said);
    assert_contains(text, "left out of the chat log: 7;");
    free(text);
    expect_last(read_all(folder, 2), 2, short_text("line %d", CHAT_WAITING_MAX - 1).text);
}

static void a_line_that_was_cut_short_spoils_no_other(void **state)
{
    const Path *folder = *state;
    Path chat = path_join(folder->text, CHAT_FOLDER);
    assert_true(folder_make(chat.text, &(Error){0}));
    scratch_write(&chat, "chat.jsonl", "{\"time\":\"20");
    ChatLog *chat_log = chat_log_open(folder->text, INT32_MAX, &SILENT);
    add_lines(chat_log, 1);
    chat_log_close(chat_log);
    expect_last(read_all(folder, 9), 1, "line 0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(it_keeps_the_newest_lines_within_its_space),
        SCRATCH_TEST(a_stuck_disk_holds_up_nobody_and_the_loss_is_logged),
        SCRATCH_TEST(a_line_that_was_cut_short_spoils_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
