#include "common/config/jsonc.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/limits.h"
#include "common/config/option.h"
#include "common/platform/file.h"

#define SPACES " \t\r\n"

// From its opening quote. One that is never closed ends with its line.
static size_t string_size(const char *text)
{
    size_t size = 1;
    while (!strchr("\"\n", text[size])) {
        size += text[size] == '\\' && text[size + 1] ? 2 : 1;
    }
    return size + (text[size] == '"');
}

// 0 unless a whole comment starts here.
static size_t comment_size(const char *text)
{
    const char *end = strncmp(text, "/*", 2) == 0 ? strstr(text + 2, "*/") : NULL;
    if (end) {
        return (size_t)(end + 2 - text);
    }
    return strncmp(text, "//", 2) == 0 ? strcspn(text, "\r\n") : 0;
}

// Returns where the next token starts.
static char *blank_comments(char *at)
{
    for (size_t size = 0; (size = comment_size(at += strspn(at, SPACES))) > 0;) {
        for (; size > 0; size--, at++) {
            *at = *at == '\n' ? '\n' : ' ';
        }
    }
    return at;
}

// A copy, to be freed, that is plain JSON. Spaces stand for what is left out, so nothing moves.
static char *copy_plain(const char *text, size_t size)
{
    char *plain = memcpy(NEW_ARRAY(char, size + 1), text, size);
    char *comma = NULL;
    char previous = ',';
    for (char *at = blank_comments(plain); *at; at = blank_comments(at)) {
        if (comma && strchr("]}", *at)) {
            *comma = ' ';
        }
        comma = *at == ',' && !strchr("[{,", previous) ? at : NULL;
        if (strncmp(at, "/*", 2) == 0) {
            break; // It is never closed.
        }
        previous = *at;
        at += *at == '"' ? string_size(at) : 1;
    }
    return plain;
}

cJSON *jsonc_parse(const char *text, size_t size, Error *error)
{
    char *plain = copy_plain(text, size);
    cJSON *root = json_parse(plain, size, error);
    free(plain);
    return root;
}

cJSON *jsonc_load(const char *path, Error *error)
{
    return json_load_with(jsonc_parse, path, error);
}

static cJSON *list_strings(const char *text, size_t size, Error *error)
{
    (void)error;
    cJSON *list = cJSON_CreateArray();
    char *plain = copy_plain(text, size);
    for (const char *at = strchr(plain, '"'); at; at = strchr(at + string_size(at), '"')) {
        cJSON_AddItemToArray(list, cJSON_ParseWithLength(at, string_size(at)));
    }
    free(plain);
    return list;
}

cJSON *jsonc_salvage_strings(const char *path)
{
    return json_load_with(list_strings, path, &(Error){""});
}

// Finds the value of `key` in a plain object. If there is none, both ends are just inside its {.
static bool find_value(const char *plain, const char *key, const char **start, const char **end)
{
    const char *inside = plain + strcspn(plain, "{");
    inside += *inside != '\0';
    bool is_found = false;
    for (*end = inside; *(*end += strspn(*end, SPACES ",")) == '"';) {
        cJSON *name = cJSON_ParseWithOpts(*end, start, false);
        *start += strspn(*start, SPACES ":");
        cJSON_Delete(cJSON_ParseWithOpts(*start, end, false));
        is_found = name && option_slips(name->valuestring, key) == 0;
        cJSON_Delete(name);
        if (is_found || *end <= *start) {
            break;
        }
    }
    if (!is_found) {
        *start = *end = inside;
    }
    return is_found;
}

// Returns the new text, and frees the old.
static char *set_member(char *text, const cJSON *member)
{
    char *plain = copy_plain(text, strlen(text));
    const char *start = NULL;
    const char *end = NULL;
    bool is_found = find_value(plain, member->string, &start, &end);
    const char *comma = is_found || end[strspn(end, SPACES)] == '}' ? "" : ",";
    char lead[sizeof(OptionName) + 8];
    snprintf(lead, sizeof lead, "\n\t\"%s\":\t", member->string);
    char *value = cJSON_Print(member);
    size_t size = strlen(text) + sizeof lead + strlen(value) + 2;
    char *next = NEW_ARRAY(char, size);
    snprintf(next, size, "%.*s%s%s%s%s", (int)(start - plain), text, is_found ? "" : lead, value,
             comma, text + (end - plain));
    cJSON_free(value);
    free(plain);
    free(text);
    return next;
}

bool jsonc_update(const char *path, const cJSON *changes, Error *error)
{
    size_t size = 0;
    char *text = file_read(path, JSON_BYTES_MAX, &size, error);
    for (const cJSON *member = changes->child; text && member; member = member->next) {
        text = set_member(text, member);
    }
    bool is_saved = text && file_write(path, text, strlen(text), 0600, error);
    free(text);
    return is_saved;
}
