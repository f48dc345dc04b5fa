#include "server/host/queries.h"

#include "common/base/text.h"
#include "protocol/query/a2s.h"
#include "server/host/host.h"

// People tell a bot by the first, and query tools by the second.
#define BOT_MARK "[bot] "
#define BOT_SECONDS (-1)

bool queries_are_discreet(const Config *config)
{
    const ServerSettings *settings = &config->settings;
    return settings->password[0] || settings->is_members_only || settings->is_casual ||
           config->internet.is_invite_only;
}

bool queries_show_status(const Config *config)
{
    return config->answers_queries && !queries_are_discreet(config);
}

// Someone who is in no room yet may be on the way to a private one.
bool queries_may_name(const PlayerReport *player)
{
    return player->room[0] && !player->is_private;
}

typedef struct {
    char map[NAME_SIZE];
    bool has_people;
    int modes;
} OpenRooms;

// A query has room for one map: that of the first public room with people, or else of any.
static bool note_room(void *context, const RoomReport *room)
{
    OpenRooms *open = context;
    if (room->summary.is_private || room->summary.has_password) {
        return true;
    }
    open->modes |= 1 << room->summary.mode;
    if (room->level[0] && !open->has_people) {
        TEXT_COPY(open->map, room->level);
        open->has_people = room->summary.people > 0;
    }
    return true;
}

static size_t answer_info(const Host *host, const Query *query, uint8_t *reply)
{
    const ServerSettings *settings = &host->config.settings;
    ServerStatus status = server_status(host->server);
    OpenRooms open = {.map = "lobby"};
    server_each_room(host->server, note_room, &open);
    A2sServer description = {
        .name = settings->name,
        .map = open.map,
        .modes = open.modes,
        .players = status.people + status.bots,
        .players_max = settings->max_players,
        .bots = status.bots,
        .has_password = settings->password[0],
        .port = internet_port_for(host->internet, query->from),
    };
    return a2s_answer(&description, query, reply);
}

typedef struct {
    A2sPlayer players[A2S_LISTED_MAX];
    char names[A2S_LISTED_MAX][NAME_SIZE];
    int count;
} Listing;

static bool list_player(void *context, const PlayerReport *player)
{
    Listing *listing = context;
    if (!queries_may_name(player)) {
        return true;
    }
    char *name = listing->names[listing->count];
    snprintf(name, NAME_SIZE, "%s%s", player->is_bot ? BOT_MARK : "", player->name);
    listing->players[listing->count++] =
        (A2sPlayer){name, player->score, player->is_bot ? BOT_SECONDS : player->seconds_connected};
    return listing->count < A2S_LISTED_MAX;
}

static size_t answer_players(const Host *host, const Query *query, uint8_t *reply)
{
    Listing listing;
    listing.count = 0;
    if (!queries_are_discreet(&host->config)) {
        server_each_player(host->server, list_player, &listing);
    }
    A2sServer description = {.listed = listing.players, .listed_count = listing.count};
    return a2s_answer(&description, query, reply);
}

// The info reply's counts stop at 255; these do not.
static size_t answer_rules(const Host *host, const Query *query, uint8_t *reply)
{
    const ServerSettings *settings = &host->config.settings;
    ServerStatus status = server_status(host->server);
    ShortText people = short_text("%d", status.people);
    ShortText most = short_text("%d", settings->max_players);
    ShortText rooms = short_text("%d", status.rooms);
    ShortText rate = short_text("%d", settings->snapshot_rate);
    const A2sRule rules[] = {
        {"players", people.text},
        {"max_players", most.text},
        {"rooms", rooms.text},
        {"snapshot_rate", rate.text},
        {"private_rooms", settings->allows_private_rooms ? "1" : "0"},
        {"draining", status.is_draining ? "1" : "0"},
    };
    return a2s_answer(&(A2sServer){.rules = rules, .rule_count = COUNT_OF(rules)}, query, reply);
}

size_t queries_answer(void *context, const Query *query, uint8_t *reply)
{
    const Host *host = context;
    bool is_hidden = host->config.internet.is_invite_only && !address_is_private(query->from);
    if (!host->config.answers_queries || is_hidden) {
        return 0;
    }
    switch (a2s_answer_due(query)) {
    case A2S_INFO:
        return answer_info(host, query, reply);
    case A2S_PLAYERS:
        return answer_players(host, query, reply);
    case A2S_RULES:
        return answer_rules(host, query, reply);
    default:
        return a2s_answer(&(A2sServer){0}, query, reply);
    }
}
