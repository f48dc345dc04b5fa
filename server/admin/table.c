#include "server/admin/table.h"

#include <string.h>

#include "common/base/limits.h"
#include "common/base/text.h"

enum { COLUMNS_MAX = 16, GAP = 2, KEY_WIDTH = 16, CHAT_ROWS_MAX = 4 };

typedef struct {
    char text[CHAT_SIZE];
} Cell;

static Cell cell_of(const cJSON *item)
{
    Cell cell = {"-"};
    if (cJSON_IsBool(item)) {
        TEXT_COPY(cell.text, cJSON_IsTrue(item) ? "yes" : "no");
    } else if (cJSON_IsNumber(item)) {
        snprintf(cell.text, sizeof cell.text, "%.15g", item->valuedouble);
    } else if (cJSON_IsString(item) && item->valuestring[0]) {
        TEXT_COPY(cell.text, item->valuestring);
    }
    return cell;
}

static int width_of(const char *text)
{
    return text_count_chars(text, strlen(text));
}

static void print_row(const cJSON *row, bool is_heading, const int *widths, FILE *out)
{
    for (const cJSON *item = row->child; item; item = item->next, widths++) {
        Cell cell = cell_of(item);
        const char *text = is_heading ? item->string : cell.text;
        fprintf(out, "%s%*s", text, item->next ? *widths - width_of(text) + GAP : 0, "");
    }
    fputc('\n', out);
}

static void print_columns(const cJSON *rows, FILE *out)
{
    int widths[COLUMNS_MAX] = {0};
    for (const cJSON *row = rows->child; row; row = row->next) {
        int *width = widths;
        for (const cJSON *item = row->child; item; item = item->next, width++) {
            int needed = max_int((int)strlen(item->string), width_of(cell_of(item).text));
            *width = max_int(*width, needed);
        }
    }
    print_row(rows->child, true, widths, out);
    for (const cJSON *row = rows->child; row; row = row->next) {
        print_row(row, false, widths, out);
    }
}

void table_print(const cJSON *report, FILE *out)
{
    if (!report->child) {
        fputs("none\n", out);
    } else if (cJSON_IsArray(report)) {
        print_columns(report, out);
    } else {
        for (const cJSON *item = report->child; item; item = item->next) {
            fprintf(out, "%-*s%s\n", KEY_WIDTH, item->string, cell_of(item).text);
        }
    }
}

static bool is_among(const char *word, const char *const *words)
{
    while (*words && strcmp(word, *words) != 0) {
        words++;
    }
    return *words;
}

// A name or a state speaks for itself, and so does a flag's name; what is empty or false is left
// out.
static void print_facts(const cJSON *row, const char *const *hidden, FILE *out)
{
    const char *separator = "";
    for (const cJSON *item = row->child; item; item = item->next) {
        const char *text = cJSON_GetStringValue(item);
        if (is_among(item->string, hidden) || cJSON_IsFalse(item) || (text && !text[0])) {
            continue;
        }
        bool is_plain = is_among(item->string, (const char *[]){"name", "role", "state", NULL});
        fputs(separator, out);
        for (const char *letter = is_plain ? "" : item->string; *letter; letter++) {
            fputc(*letter == '_' ? ' ' : *letter, out);
        }
        if (!cJSON_IsTrue(item)) {
            fprintf(out, "%s%s", is_plain ? "" : " ", cell_of(item).text);
        }
        separator = ", ";
    }
    fputc('\n', out);
}

void table_print_for_chat(const cJSON *report, const char *const *hidden, FILE *out)
{
    if (!cJSON_IsArray(report)) {
        print_facts(report, hidden, out);
        return;
    }
    int count = cJSON_GetArraySize(report);
    for (int i = 0; i < min_int(count, CHAT_ROWS_MAX); i++) {
        print_facts(cJSON_GetArrayItem(report, i), hidden, out);
    }
    if (count == 0) {
        fputs("none\n", out);
    } else if (count > CHAT_ROWS_MAX) {
        fprintf(out, "and %d more\n", count - CHAT_ROWS_MAX);
    }
}
