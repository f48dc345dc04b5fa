#include "server/admin/order.h"

#include <string.h>

#include "common/base/text.h"
#include "server/admin/table.h"

static Phrase unquote(const char *text)
{
    Phrase phrase;
    const char *closing = text[0] == '"' ? strchr(text + 1, '"') : NULL;
    bool is_quoted = closing && !closing[1];
    TEXT_COPY(phrase.text, text + is_quoted);
    char *quote = strchr(phrase.text, '"');
    if (is_quoted && quote) {
        *quote = '\0';
    }
    return phrase;
}

Phrase order_name(const Order *order, int index)
{
    return unquote(order->operands[index]);
}

bool order_text(Order *order, int first, const char *preset, Phrase *phrase)
{
    char line[COMMAND_BYTES_MAX] = "";
    for (int i = first; i < order->count; i++) {
        text_append(line, sizeof line, " ", order->operands[i]);
    }
    if (!text_is_clean(line, CHAT_CHARS_MAX)) {
        return error_set(&order->error, "expected one line of at most %d UTF-8 characters",
                         CHAT_CHARS_MAX);
    }
    *phrase = unquote(line);
    if (!phrase->text[0]) {
        TEXT_COPY(phrase->text, preset);
    }
    return true;
}

bool order_done(Order *order, const char *format, ...)
{
    char line[COMMAND_BYTES_MAX];
    TEXT_FORMAT_ARGUMENTS(line, format);
    TEXT_COPY(line, line);
    const Log *log = order->host->log;
    const SlashCommand *moderator = order->moderator;
    if (moderator) {
        log_write(log, LOG_INFO, "moderator %s: %s",
                  person_label(moderator->name, &moderator->key).text, line);
    } else {
        log_write(log, LOG_INFO, "admin: %s", line);
    }
    bool is_shown_already = order->admin->is_at_console && log->least <= LOG_INFO;
    if (!is_shown_already) {
        fprintf(order->out, "%s\n", line);
    }
    return true;
}

bool order_show(const Order *order, cJSON *report)
{
    if (order->moderator) {
        // Addresses are the host's alone. The rest would make a row of a list take two lines.
        static const char *const IN_LIST[] = {"address", "last_seen", "score",
                                              "ping_ms", "seconds",   NULL};
        static const char *const ALONE[] = {"address", NULL};
        table_print_for_chat(report, cJSON_IsArray(report) ? IN_LIST : ALONE, order->out);
    } else if (order->wants_json) {
        json_print_line(report, order->out);
    } else {
        table_print(report, order->out);
    }
    cJSON_Delete(report);
    return true;
}
