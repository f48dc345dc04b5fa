// The log's lines, and the async log that keeps a stuck reader from stalling their writers.
#include "server/log/log.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/config/json.h"
#include "server/log/async_log.h"
#include "server/log/date.h"
#include "tests/support/test.h"

#define HOSTILE "\"}\n\x1B[2J%s\xFF"
#define HOSTILE_MADE_CLEAN "\"}??[2J%s?"

static char *logged(Log log)
{
    char *text = NULL;
    size_t size = 0;
    log.file = open_memstream(&text, &size);
    log_write(&log, LOG_DEBUG, "too slight");
    log_write(&log, LOG_WARNING, "%s joined", HOSTILE);
    fclose(log.file);
    assert_ptr_equal(strchr(text, '\n'), text + size - 1);
    return text;
}

TEST(a_text_entry_is_one_harmless_line)
{
    char *text = logged((Log){.least = LOG_INFO});
    assert_contains(text, "Z warning " HOSTILE_MADE_CLEAN " joined\n");
    free(text);
}

TEST(a_json_entry_is_one_object)
{
    char *text = logged((Log){.least = LOG_INFO, .is_json = true});
    Error error;
    cJSON *entry = json_parse(text, strlen(text), &error);
    assert_string_equal(cJSON_GetObjectItem(entry, "level")->valuestring, "warning");
    assert_string_equal(cJSON_GetObjectItem(entry, "message")->valuestring,
                        HOSTILE_MADE_CLEAN " joined");
    cJSON_Delete(entry);
    free(text);
}

TEST(dates_are_in_utc)
{
    assert_string_equal(date_text(1800000000).text, "2027-01-15T08:00:00Z");
    assert_string_equal(date_text(INT64_MAX).text, "?");
}

TEST(lines_that_nobody_reads_are_dropped_whole_and_counted)
{
    enum { LINES = 3000, WIDTH = 999 };
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    AsyncLog *async_log = async_log_open(ends[1]);
    char line[WIDTH * 2];
    for (int i = 0; i < LINES; i++) {
        snprintf(line, sizeof line, "%*d\n", WIDTH, i);
        async_log_write(async_log, line);
    }
    int dropped = (int)async_log_dropped_lines(async_log);
    assert_in_range(dropped, 1, LINES - 1);

    FILE *reader = fdopen(ends[0], "r");
    for (int i = 0; i < LINES - dropped; i++) {
        assert_non_null(fgets(line, sizeof line, reader));
        assert_int_equal(strlen(line), WIDTH + 1);
    }
    async_log_close(async_log);
    close(ends[1]);
    assert_null(fgets(line, sizeof line, reader));
    fclose(reader);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_text_entry_is_one_harmless_line),
        cmocka_unit_test(a_json_entry_is_one_object),
        cmocka_unit_test(dates_are_in_utc),
        cmocka_unit_test(lines_that_nobody_reads_are_dropped_whole_and_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
