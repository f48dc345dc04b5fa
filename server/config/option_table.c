// The option table. A row gives a JSON key, a flag, a GLOAM_* variable, a preset and its help.
#include "server/config/option_table.h"

#include "common/base/text.h"
#include "common/bots/bot.h"
#include "common/defs/mode.h"
#include "protocol/transport/destination.h"
#include "server/config/config.h"
#include "server/log/log.h"

#define IN_CONFIG(member) MEMBER(Config, member)
#define IN_ROOM(member) MEMBER(RoomSettings, member)

static const char *format_name(int format)
{
    return format == FORMAT_JSON ? "json" : "text";
}

// One end of the range or the other.
static bool read_rate(const OptionInput *input, void *value, Error *error)
{
    const Option *option = input->option;
    const int *rate = value;
    return (NUMBER_KIND.read(input, value, error) &&
            (*rate == option->min || *rate == option->max)) ||
           option_expected(input, error, "%d or %d", option->min, option->max);
}

static cJSON *write_rate(const Option *option, const void *value)
{
    return NUMBER_KIND.write(option, value);
}

static bool read_address(const OptionInput *input, void *value, Error *error)
{
    const char *text = text_same_name(input->text, "localhost") ? "127.0.0.1" : input->text;
    return address_host_from_text(text, value) ||
           option_expected(input, error, "an address such as 127.0.0.1 or ::1, without a port");
}

static cJSON *write_address(const Option *option, const void *value)
{
    (void)option;
    return cJSON_CreateString(address_host_text(*(const Address *)value).text);
}

static bool read_place(const OptionInput *input, void *value, Error *error)
{
    return TEXT_KIND.read(input, value, error) &&
           (!input->text[0] || address_split(input->text, &(HostAndPort){0}, error));
}

static cJSON *write_place(const Option *option, const void *value)
{
    return TEXT_KIND.write(option, value);
}

static const OptionKind PLACE_KIND = {"HOST[:PORT]", read_place, write_place};
static const OptionKind RATE_KIND = {"30|60", read_rate, write_rate};
static const OptionKind ADDRESS_KIND = {"ADDRESS", read_address, write_address};

// clang-format off
static const Option SERVER_ROWS[] = {
    {"config", &PATH_KIND, IN_CONFIG(file), .is_not_a_key = true,
     .help = "a JSON file of these options, with keys such as max_players"},
    {"name", &TEXT_KIND, IN_CONFIG(settings.name), .preset = "Gloam server",
     .min = 1, .max = NAME_CHARS_MAX,
     .help = "the name that server browsers show"},
    {"motd", &TEXT_KIND, IN_CONFIG(settings.motd), .max = CHAT_CHARS_MAX,
     .help = "the message of the day, shown to each player who joins"},
    {"password", &SECRET_KIND, IN_CONFIG(settings.password), .max = PASSWORD_CHARS_MAX,
     .help = "what players must give to join; as a flag, other users can see it"},
    {"password_file", &PATH_KIND, IN_CONFIG(password_file),
     .help = "a file whose first line is the password"},
    {"bind", &ADDRESS_KIND, IN_CONFIG(bind), .preset = "::", .is_fixed = true,
     .help = "the address to listen on: :: is all, 0.0.0.0 all of IPv4"},
    {"port", &NUMBER_KIND, IN_CONFIG(port), .preset = "27415", .max = UINT16_MAX, .is_fixed = true,
     .help = "the port: UDP for games and queries, TCP for browsers; 0 takes a free one"},
    {"public_port", &NUMBER_KIND, IN_CONFIG(internet.public_port), .max = UINT16_MAX,
     .is_fixed = true,
     .help = "the port that players use, where a container or router maps it to ours"},
    {"max_players", &NUMBER_KIND, IN_CONFIG(settings.max_players), .preset = "256",
     .min = 1, .max = SERVER_PLAYERS_MAX, .is_fixed = true,
     .help = "the most people at once, in all rooms together"},
    {"max_per_address", &NUMBER_KIND, IN_CONFIG(settings.max_per_address), .preset = "16",
     .min = 1, .max = SERVER_PLAYERS_MAX, .is_fixed = true,
     .help = "the most players from one address; loopback is exempt"},
    {"snapshot_rate", &RATE_KIND, IN_CONFIG(settings.snapshot_rate), .preset = "30",
     .min = TICK_RATE / 2, .max = TICK_RATE, .is_fixed = true,
     .help = "snapshots a second"},
    {"rooms", &ROOMS_KIND, IN_CONFIG(settings),
     .help = "standing rooms: a list of objects with the keys below"},
    {"private_rooms", &SWITCH_KIND, IN_CONFIG(settings.allows_private_rooms), .preset = "on",
     .help = "let players make rooms of their own"},
    {"standing_rooms_only", &SWITCH_KIND, IN_CONFIG(settings.has_only_standing_rooms),
     .preset = "off", .help = "make no rooms but the standing ones"},
    {"members_only", &SWITCH_KIND, IN_CONFIG(settings.is_members_only), .preset = "off",
     .help = "let in only those who have been admitted"},
    {"queries", &SWITCH_KIND, IN_CONFIG(answers_queries), .preset = "on",
     .help = "answer server browsers and LAN discovery, and serve the status page"},
    {"web", &SWITCH_KIND, IN_CONFIG(serves_web), .preset = "on", .is_fixed = true,
     .help = "serve the game to browsers, on the same port number over TCP"},
    {"web_dir", &PATH_KIND, IN_CONFIG(web_dir), .is_fixed = true,
     .help = "a folder to serve in place of the page that came with the server"},
    {"web_proxy", &ADDRESS_KIND, IN_CONFIG(web_proxy), .preset = "127.0.0.1", .is_fixed = true,
     .help = "a proxy whose X-Forwarded-For is believed, as loopback's always is"},
    {"web_loopback", &SWITCH_KIND, IN_CONFIG(web_trusts_loopback), .preset = "off",
     .is_fixed = true,
     .help = "no proxy or tunnel runs here, so WebSockets from loopback are exempt too"},
    {"port_mapping", &SWITCH_KIND, IN_CONFIG(internet.maps_port), .preset = "off", .is_fixed = true,
     .help = "ask the home router to forward the port, by UPnP or NAT-PMP"},
    {"meet", &PLACE_KIND, IN_CONFIG(internet.meet), .max = MEET_CHARS_MAX, .is_fixed = true,
     .help = "a meeting point to register at, so that invites need no open port"},
    {"listed", &SWITCH_KIND, IN_CONFIG(internet.is_listed), .preset = "off", .is_fixed = true,
     .help = "ask to be on that meeting point's public list"},
    {"meeting_point", &SWITCH_KIND, IN_CONFIG(internet.is_meeting_point), .preset = "off",
     .is_fixed = true,
     .help = "introduce, list and relay for other hosts"},
    {"meeting_hosts", &NUMBER_KIND, IN_CONFIG(internet.limits.hosts_max), .preset = "20000",
     .min = 1, .max = 100000, .is_fixed = true,
     .help = "the most hosts registered here; IPv4 and IPv6 count apart"},
    {"relay_players", &NUMBER_KIND, IN_CONFIG(internet.limits.relayed_max), .preset = "256",
     .max = SERVER_PLAYERS_MAX, .is_fixed = true,
     .help = "the most players that the meeting point relays at once"},
    {"relay_kib", &NUMBER_KIND, IN_CONFIG(internet.limits.relay_kib), .preset = "2048",
     .min = 16, .max = 64 * 1024, .is_fixed = true,
     .help = "the most that it relays in a second, in KiB"},
    {"data_dir", &PATH_KIND, IN_CONFIG(data_dir), .is_fixed = true,
     .help = "holds scores, bans, key and replays (~/.local/share/gloam/server)"},
    {"levels_dir", &PATH_KIND, IN_CONFIG(levels_dir),
     .help = "a folder of your own levels, offered beside the stock ones"},
    {"key_file", &PATH_KIND, IN_CONFIG(key_file), .is_fixed = true,
     .help = "the server's key, made if missing (server.key in the data folder)"},
    {"replays", &SWITCH_KIND, IN_CONFIG(records_replays), .preset = "off", .is_fixed = true,
     .help = "record every round, in replays/ in the data folder"},
    {"replays_mib", &NUMBER_KIND, IN_CONFIG(replays_mib), .preset = "256",
     .min = 1, .max = 1024 * 1024, .is_fixed = true,
     .help = "the disk space for replays, in MiB; the oldest make way"},
    {"chat_log", &SWITCH_KIND, IN_CONFIG(settings.logs_chat), .preset = "off",
     .help = "keep who said what, in chat/ in the data folder; players are told"},
    {"chat_log_mib", &NUMBER_KIND, IN_CONFIG(chat_log_mib), .preset = "16",
     .min = 1, .max = 1024, .is_fixed = true,
     .help = "the disk space for the chat log, in MiB; the older half makes way"},
    {"metrics_port", &NUMBER_KIND, IN_CONFIG(metrics_port), .max = UINT16_MAX, .is_fixed = true,
     .help = "the TCP port for /metrics and /healthz; 0, the preset, is off"},
    {"metrics_bind", &ADDRESS_KIND, IN_CONFIG(metrics_bind), .preset = "127.0.0.1",
     .is_fixed = true,
     .help = "the address for /metrics and /healthz"},
    {"log_level", &CHOICE_KIND, IN_CONFIG(log_level), .preset = "info",
     .max = LOG_LEVEL_COUNT - 1, .choice_name = log_level_name, .is_fixed = true,
     .help = "the least that is logged"},
    {"log_format", &CHOICE_KIND, IN_CONFIG(log_format), .preset = "text",
     .max = FORMAT_COUNT - 1, .choice_name = format_name, .is_fixed = true,
     .help = "the form of the log's lines"},
    {"restart_after_drain", &SWITCH_KIND, IN_CONFIG(settings.restarts_after_drain),
     .preset = "off",
     .help = "drain ends in a restart; a restart is exit status 75, for a supervisor"},
    {"print_config", &FLAG_KIND, IN_CONFIG(only_prints)},
    {"help", &FLAG_KIND, IN_CONFIG(wants_help)},
    {"version", &FLAG_KIND, IN_CONFIG(wants_version)},
};

static const Option ROOM_ROWS[] = {
    {"name", &TEXT_KIND, IN_ROOM(name), .min = 1, .max = NAME_CHARS_MAX,
     .help = "the room's name; required"},
    {"mode", &CHOICE_KIND, IN_ROOM(mode), .preset = "coop",
     .max = MODE_COUNT - 1, .choice_name = mode_name,
     .help = "what is played"},
    {"modes", &MODES_KIND, IN_ROOM(modes), .max = MODE_COUNT - 1, .choice_name = mode_name,
     .help = "in place of mode: a list, of which each game takes the next"},
    {"levels", &TEXT_LIST_KIND, LIST_MEMBER(RoomSettings, levels, level_count),
     .min = 1, .max = NAME_SIZE - 1,
     .help = "level names, played in turn; none for the mode's own order"},
    {"size", &NUMBER_KIND, IN_ROOM(size), .max = ROOM_PLAYERS_MAX,
     .help = "the most players; 0, the preset, is the mode's most"},
    {"fill_to", &NUMBER_KIND, IN_ROOM(fill_to), .max = ROOM_PLAYERS_MAX,
     .help = "bots fill the room to this many players, and give way to people"},
    {"bot_skill", &CHOICE_KIND, IN_ROOM(bot_skill), .preset = "normal",
     .max = SKILL_COUNT - 1, .choice_name = bot_skill_name,
     .help = "how well the bots play"},
    {"difficulty", &CHOICE_KIND, IN_ROOM(fixed_difficulty), .preset = "vote",
     .max = DIFFICULTY_COUNT, .choice_name = fixed_difficulty_name,
     .help = "how hard the game is; vote, the preset, leaves it to the players"},
    {"password", &SECRET_KIND, IN_ROOM(password), .max = PASSWORD_CHARS_MAX,
     .help = "what players must give to enter"},
};
// clang-format on

const OptionTable SERVER_OPTIONS = {.options = SERVER_ROWS, .count = COUNT_OF(SERVER_ROWS)};
const OptionTable ROOM_OPTIONS = {.options = ROOM_ROWS, .count = COUNT_OF(ROOM_ROWS)};
