#include "common/config/json.h"

#include <errno.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/limits.h"
#include "common/platform/file.h"

static void fail_at(const char *text, const char *place, const char *cause, Error *error)
{
    int line = 1;
    const char *line_start = text;
    for (const char *at = text; at < place; at++) {
        if (*at == '\n') {
            line++;
            line_start = at + 1;
        }
    }
    error_set(error, "line %d, column %d: %s", line, (int)(place - line_start) + 1, cause);
}

// cJSON reads \u0000, and any \u without four hex digits, as the end of the text.
static const char *find_nul_escape(const char *text)
{
    for (const char *at = strchr(text, '\\'); at && at[1]; at = strchr(at + 2, '\\')) {
        if (at[1] == 'u' &&
            (strspn(at + 2, "0123456789abcdefABCDEF") < 4 || strncmp(at + 2, "0000", 4) == 0)) {
            return at;
        }
    }
    return NULL;
}

static const char *explain(const char *text, const char *place)
{
    if (!*place) {
        return "the JSON ends too early";
    }
    // cJSON may point one byte past the fault.
    for (const char *at = place - (place > text); at <= place; at++) {
        if (*at == '\'' || strncmp(at, "“", strlen("“")) == 0) {
            return "not valid JSON (text needs straight double quotes)";
        }
    }
    return "not valid JSON (look for a missing or extra comma, quote or bracket)";
}

cJSON *json_parse(const char *text, size_t size, Error *error)
{
    if (strlen(text) != size) {
        error_set(error, "not UTF-8 text; save it as UTF-8");
        return NULL;
    }
    const char *end = find_nul_escape(text);
    if (end) {
        fail_at(text, end, "text cannot hold \\u0000, or \\u without four hex digits", error);
        return NULL;
    }
    errno = 0;
    cJSON *root = cJSON_ParseWithLengthOpts(text, size + 1, &end, true);
    if (!root && errno == ENOMEM) { // cJSON itself reports it as bad syntax.
        error_set(error, "there is not enough memory to read it");
    } else if (!root) {
        fail_at(text, end, explain(text, end), error);
    }
    return root;
}

cJSON *json_load(const char *path, Error *error)
{
    return json_load_with(json_parse, path, error);
}

cJSON *json_load_with(JsonParser *parse, const char *path, Error *error)
{
    size_t size = 0;
    char *text = file_read(path, JSON_BYTES_MAX, &size, error);
    if (!text) {
        return NULL;
    }
    cJSON *root = parse(text, size, error);
    free(text);
    if (!root) {
        error_wrap(error, "%s", path);
    }
    return root;
}

bool json_save(const char *path, const cJSON *root, Error *error)
{
    char *text = cJSON_Print(root);
    if (!text) {
        return error_set(error, "%s: out of memory", path);
    }
    size_t size = strlen(text);
    text[size++] = '\n'; // In place of the terminator.
    bool is_saved = file_write(path, text, size, 0600, error);
    sodium_memzero(text, size);
    cJSON_free(text);
    return is_saved;
}

void json_print_line(const cJSON *root, FILE *out)
{
    char *line = cJSON_PrintUnformatted(root);
    fprintf(out, "%s\n", line);
    cJSON_free(line);
}

bool json_to_int(const cJSON *item, int64_t min, int64_t max, int64_t *value)
{
    double number = cJSON_GetNumberValue(item); // NaN for anything but a number.
    if (!(number >= (double)min && number <= (double)max) || number != (double)(int64_t)number) {
        return false;
    }
    *value = (int64_t)number;
    return true;
}

bool json_read_list(const cJSON *object, const char *key, int count_max, JsonItemReader *read,
                    void *context, Error *error)
{
    const cJSON *list = cJSON_GetObjectItem(object, key);
    if (list && (!cJSON_IsArray(list) || cJSON_GetArraySize(list) > count_max)) {
        return error_set(error, "%s: expected a list of at most %d", key, count_max);
    }
    int index = 0;
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, list) {
        if (!read(item, context, error)) {
            return error_wrap(error, "%s[%d]", key, index);
        }
        index++;
    }
    return true;
}
