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
    bool is_shared; // With moderators.
    const char *help;
} AdminCommand;

static bool show_help(Order *order);

// clang-format off
static const AdminCommand COMMANDS[] = {
    {"status", report_status, "[--json]", .has_json = true, .help = "the server at a glance"},
    {"rooms", report_rooms, "[--json]", .has_json = true, .help = "list the rooms"},
    {"players", report_players, "[--json]", .has_json = true, .is_shared = true,
     .help = "list people and bots"},
    {"who", report_who, "PLAYER [--json]", .least = 1, .most = 1, .has_json = true,
     .is_shared = true, .help = "look up someone who is here, or was"},
    {"recent", report_recent, "[--json]", .has_json = true, .is_shared = true,
     .help = "list those who last left or were refused"},
    {"members", report_members, "[--json]", .has_json = true, .is_shared = true,
     .help = "list the members and moderators"},
    {"bans", report_bans, "[--json]", .has_json = true, .is_shared = true,
     .help = "list the bans in force"},
    {"mutes", report_mutes, "[--json]", .has_json = true, .is_shared = true,
     .help = "list the mutes in force"},
    {"levels", report_levels, "[--json]", .has_json = true, .is_shared = true,
     .help = "list the levels"},
    {"chat", report_chat, "[WHO|ROOM] [--json]", .most = 1, .has_json = true,
     .help = "the chat log's last 50 lines"},
    {"scores", report_scores, "[MODE|WHO] [--json]", .most = 1, .has_json = true,
     .help = "list the high scores, with their ids"},
    {"unscore", operate_unscore, "ID", .least = 1, .most = 1, .help = "remove a score"},
    {"invite", operate_invite, "[HOST[:PORT]]", .most = 1, .help = "print the link for players"},
    {"say", operate_say, "TEXT", .least = 1, .most = ANY, .is_shared = true,
     .help = "speak to everyone"},
    {"kick", moderate_kick, "PLAYER [REASON]", .least = 1, .most = ANY, .is_shared = true,
     .help = "drop a player"},
    {"ban", moderate_ban, "PLAYER|ADDRESS TIME [REASON]", .least = 2, .most = ANY,
     .is_shared = true, .help = "ban for 90s, 30m, 1h30m, 7d, 2w or forever"},
    {"unban", moderate_unban, "PLAYER|ADDRESS", .least = 1, .most = 1, .is_shared = true,
     .help = "lift a ban"},
    {"mute", moderate_mute, "PLAYER|ADDRESS [TIME [REASON]]", .least = 1, .most = ANY,
     .is_shared = true, .help = "silence a player's chat"},
    {"unmute", moderate_unmute, "PLAYER|ADDRESS", .least = 1, .most = 1, .is_shared = true,
     .help = "let them chat again"},
    {"admit", appoint_admit, "PLAYER", .least = 1, .most = 1, .is_shared = true,
     .help = "make someone a member"},
    {"dismiss", appoint_dismiss, "PLAYER", .least = 1, .most = 1, .is_shared = true,
     .help = "make them a guest again"},
    {"promote", appoint_promote, "PLAYER", .least = 1, .most = 1, .help = "make someone a moderator"},
    {"demote", appoint_demote, "PLAYER", .least = 1, .most = 1, .help = "make them only a member"},
    {"level", operate_level, "ROOM LEVEL", .least = 2, .most = 2, .is_shared = true,
     .help = "change a room's level"},
    {"reload", operate_reload, "", .help = "read the config, levels and bans again"},
    {"restart", operate_restart, "[TIME|now [NOTE]]", .most = ANY,
     .help = "warn for 30s, then restart; players come back"},
    {"drain", operate_drain, "", .help = "refuse newcomers; stop when games end"},
    {"stop", operate_stop, "[REASON]", .most = ANY, .help = "tell the players, save and exit"},
    {"help", show_help, "", .is_shared = true, .help = "this list"},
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
    fputs("PLAYER is a name, a key, or an id from `players`. Quote a name that has spaces.\n"
          "ADDRESS is one as the log prints it, or a range such as 192.0.2.0/24.\n",
          out);
}

static bool show_help(Order *order)
{
    if (!order->moderator) {
        admin_print_commands(order->out);
        return true;
    }
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (COMMANDS[i].is_shared) {
            fprintf(order->out, "/%s ", COMMANDS[i].name);
        }
    }
    fputs("/key\nFor example: /mute \"Old Moth\" 10m spoilers\n", order->out);
    return true;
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
    if (order->moderator && !command->is_shared) {
        error_set(&order->error, "%s: only the host can", command->name);
        return ADMIN_FAILED;
    }
    order->wants_json = command->has_json && order->count > 0 &&
                        strcmp(order->operands[order->count - 1], "--json") == 0;
    order->count -= order->wants_json;
    if (order->count < command->least || order->count > command->most) {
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
    return admin_run_for(admin, NULL, words, out);
}

AdminResult admin_run_for(Admin *admin, const SlashCommand *moderator, const Words *words,
                          FILE *out)
{
    Order order = {
        .admin = admin,
        .host = admin->host,
        .moderator = moderator,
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
