#include "common/maps/tiled/parse.h"

#include <string.h>

#include "common/base/text.h"
#include "common/maps/tiled/xml.h"

static const char BLANKS[] = " \t\r\n";

// Past the closing quote, or at the terminator.
static char *skip_string(char *at)
{
    for (at++; *at && *at != '"'; at++) {
        at += *at == '\\' && at[1];
    }
    return at + (*at != '\0');
}

// Turns `"data":[1,2]` into `"gids":"1,2"` where it stands, so that errors keep their places.
static void quote_tile_numbers(char *key)
{
    static const char DATA[] = "\"data\"";
    char start[sizeof DATA] = "";
    memcpy(start, key, text_length_within(key, strlen(DATA)));
    if (!text_same_name(start, DATA)) {
        return;
    }
    char *colon = key + strlen(DATA) + strspn(key + strlen(DATA), BLANKS);
    char *open = *colon == ':' ? colon + 1 + strspn(colon + 1, BLANKS) : colon;
    char *close = *open == '[' ? open + 1 + strspn(open + 1, "0123456789+-.eE, \t\r\n") : open;
    if (*colon == ':' && *open == '[' && *close == ']') {
        memcpy(key + 1, (char[]){'g', 'i', 'd', 's'}, strlen("gids"));
        *open = *close = '"';
    }
}

// Returns no less than what the tree will take.
static size_t prepare_json(char *text)
{
    size_t bytes = NODE_BYTES;
    for (char *at = text; *(at += strcspn(at, "\",[{"));) {
        char *start = at;
        if (*at == '"') {
            quote_tile_numbers(at);
            at = skip_string(at);
            // A short text fits the least block that the allocator gives.
            bytes += TEXT_BYTES + (at - start > TEXT_BYTES / 2 ? (size_t)(at - start) : 0);
        } else {
            at++;
            bytes += NODE_BYTES;
        }
    }
    return bytes;
}

cJSON *tiled_parse(char *text, size_t size, Budget *budget, Error *error)
{
    if (strlen(text) != size) {
        error_set(error, "not UTF-8 text; save it as UTF-8");
        return NULL;
    }
    char first = text[strspn(text, "\xEF\xBB\xBF \t\r\n")];
    if (!first) {
        error_set(error, "the file is empty");
        return NULL;
    }
    if (first == '<') {
        return tiled_parse_xml(text, size, budget, error);
    }
    return budget_spend(budget, prepare_json(text), error) ? json_parse(text, size, error) : NULL;
}
