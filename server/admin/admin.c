#include "server/admin/admin.h"

#include <ctype.h>
#include <string.h>

#include "common/base/text.h"
#include "server/admin/order.h"

enum { ANY = COMMAND_WORDS_MAX };

typedef struct {
    const char *name;
    bool (*run)(Order *order);
    const char *operands;
    int least, most;
    bool has_json;
    const char *help;
} AdminCommand;

static bool show_help(Order *order)
{
    admin_print_commands(order->out);
    return true;
}

// clang-format off
static const AdminCommand COMMANDS[] = {
    {"status", report_status, "[--json]", .has_json = true, .help = "the server at a glance"},
    {"rooms", report_rooms, "[--json]", .has_json = true, .help = "list the rooms"},
    {"players", report_players, "[--json]", .has_json = true, .help = "list people and bots"},
    {"bans", report_bans, "[--json]", .has_json = true, .help = "list the bans in force"},
    {"invite", operate_invite, "[HOST[:PORT]]", .most = 1, .help = "print the link for players"},
    {"say", operate_say, "TEXT", .least = 1, .most = ANY, .help = "speak to everyone"},
    {"mute", moderate_mute, "PLAYER", .least = 1, .most = 1, .help = "silence a player's chat"},
    {"unmute", moderate_unmute, "PLAYER", .least = 1, .most = 1, .help = "let them chat again"},
    {"kick", moderate_kick, "PLAYER [REASON]", .least = 1, .most = ANY, .help = "drop a player"},
    {"ban", moderate_ban, "PLAYER|ADDRESS TIME [REASON]", .least = 2, .most = ANY,
     .help = "ban for 90s, 30m, 1h30m, 7d, 2w or forever"},
    {"unban", moderate_unban, "ADDRESS|NAME", .least = 1, .most = 1, .help = "lift a ban"},
    {"level", operate_level, "ROOM LEVEL", .least = 2, .most = 2, .help = "change a room's level"},
    {"reload", operate_reload, "", .help = "read the config, levels and bans again"},
    {"drain", operate_drain, "", .help = "refuse newcomers; stop when games end"},
    {"stop", operate_stop, "[REASON]", .most = ANY, .help = "tell the players, save and exit"},
    {"help", show_help, "", .help = "this list"},
};
// clang-format on

void admin_print_commands(FILE *out)
{
    enum { USAGE_WIDTH = 33 };
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        const AdminCommand *command = &COMMANDS[i];
        fprintf(out, "  %s %-*s %s\n", command->name, USAGE_WIDTH - (int)strlen(command->name),
                command->operands, command->help);
    }
    fputs("PLAYER is a name or an id from `players`. Quote a name that has spaces.\n", out);
}

static const AdminCommand *find_command(const char *name)
{
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (text_same_name(name, COMMANDS[i].name)) {
            return &COMMANDS[i];
        }
    }
    return NULL;
}

static AdminResult carry_out(const char *name, Order *order)
{
    const AdminCommand *command = find_command(name);
    if (!command) {
        error_set(&order->error, "%.80s: no such command; `help` lists them", name);
        return ADMIN_BAD_USAGE;
    }
    order->wants_json =
        command->has_json && order->count == 1 && strcmp(order->operands[0], "--json") == 0;
    if (!order->wants_json && (order->count < command->least || order->count > command->most)) {
        error_set(&order->error, "usage: %s %s", command->name, command->operands);
        return ADMIN_BAD_USAGE;
    }
    if (!command->run(order)) {
        error_wrap(&order->error, "%s", command->name);
        return ADMIN_FAILED;
    }
    return ADMIN_DONE;
}

AdminResult admin_run(Admin *admin, const Words *words, FILE *out)
{
    Order order = {
        .admin = admin,
        .host = admin->host,
        .operands = words->items + 1,
        .count = words->count - 1,
        .out = out,
    };
    AdminResult result = carry_out(words->count ? words->items[0] : "", &order);
    if (result != ADMIN_DONE) {
        fprintf(out, "%s\n", order.error.text);
    }
    return result;
}

// Quotes stay in the word, so that `say` can repeat them.
static char *end_of_word(char *word)
{
    char *closing = word[0] == '"' ? strchr(word + 1, '"') : NULL;
    char *end = closing ? closing : word;
    while (*end && !isspace((unsigned char)*end)) {
        end++;
    }
    return end;
}

bool words_split(char *line, Words *words, Error *error)
{
    words->count = 0;
    while (*line) {
        if (isspace((unsigned char)*line)) {
            *line++ = '\0';
        } else if (words->count == COMMAND_WORDS_MAX) {
            return error_set(error, "a command is limited to %d words", COMMAND_WORDS_MAX);
        } else {
            words->items[words->count++] = line;
            line = end_of_word(line);
        }
    }
    return true;
}
