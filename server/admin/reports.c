// The commands that only look: status, rooms and players.
#include <stdlib.h>

#include "common/config/json.h"
#include "common/defs/mode.h"
#include "common/platform/clock.h"
#include "protocol/transport/address.h"
#include "server/admin/order.h"

static cJSON *add_row(cJSON *rows)
{
    cJSON *row = cJSON_CreateObject();
    cJSON_AddItemToArray(rows, row);
    return row;
}

typedef struct {
    const Host *host;
    void *into;
} Survey;

static void survey_status(void *context)
{
    const Survey *survey = context;
    *(ServerStatus *)survey->into = server_status(survey->host->server);
}

bool report_status(Order *order)
{
    Host *host = order->host;
    ServerStatus status;
    host_call(host, survey_status, &(Survey){host, &status});
    int uptime = (int)((clock_now() - host->opened_at) / SECOND);

    cJSON *report = cJSON_CreateObject();
    cJSON_AddStringToObject(report, "name", host->config.settings.name);
    cJSON_AddStringToObject(report, "version", GLOAM_VERSION);
    cJSON_AddNumberToObject(report, "port", host->port);
    cJSON_AddStringToObject(report, "config", path_resolve(host->config.file.text).text);
    cJSON_AddNumberToObject(report, "uptime_seconds", uptime);
    cJSON_AddNumberToObject(report, "players", status.people);
    cJSON_AddNumberToObject(report, "max_players", host->config.settings.max_players);
    cJSON_AddNumberToObject(report, "bots", status.bots);
    cJSON_AddNumberToObject(report, "rooms", status.rooms);
    cJSON_AddNumberToObject(report, "rooms_running", status.rooms_running);
    cJSON_AddBoolToObject(report, "draining", status.is_draining);
    return order_show(order, report);
}

static bool add_room(void *rows, const RoomReport *room)
{
    const RoomSummary *summary = &room->summary;
    cJSON *row = add_row(rows);
    cJSON_AddStringToObject(row, "name", summary->name);
    cJSON_AddStringToObject(row, "mode", mode_name(summary->mode));
    cJSON_AddStringToObject(row, "level", room->level);
    cJSON_AddStringToObject(row, "state", room->state);
    cJSON_AddNumberToObject(row, "players", summary->people);
    cJSON_AddNumberToObject(row, "bots", summary->bots);
    cJSON_AddNumberToObject(row, "size", summary->size);
    cJSON_AddBoolToObject(row, "private", summary->is_private);
    cJSON_AddBoolToObject(row, "password", summary->has_password);
    return true;
}

static void survey_rooms(void *context)
{
    const Survey *survey = context;
    server_each_room(survey->host->server, add_room, survey->into);
}

bool report_rooms(Order *order)
{
    cJSON *rows = cJSON_CreateArray();
    host_call(order->host, survey_rooms, &(Survey){order->host, rows});
    return order_show(order, rows);
}

typedef struct {
    PlayerReport *players; // To be freed.
    int count, capacity;
} PlayerList;

static void survey_levels(void *context)
{
    const Survey *survey = context;
    const Catalogue *catalogue = survey->host->catalogue;
    for (int i = 0; i < catalogue_count(catalogue); i++) {
        const Level *level = catalogue_at(catalogue, i);
        cJSON *row = add_row(survey->into);
        cJSON_AddStringToObject(row, "name", level->info.name);
        cJSON_AddStringToObject(row, "title", level->info.title);
        cJSON_AddStringToObject(row, "modes", level->info.modes);
        cJSON_AddNumberToObject(row, "width", level->width);
        cJSON_AddNumberToObject(row, "height", level->height);
        cJSON_AddBoolToObject(row, "own", level->is_hosts_own);
    }
}

bool report_levels(Order *order)
{
    cJSON *rows = cJSON_CreateArray();
    host_call(order->host, survey_levels, &(Survey){order->host, rows});
    return order_show(order, rows);
}

bool report_chat(Order *order)
{
    enum { LINES = 50 };
    Phrase wanted = order->count ? order_name(order, 0) : (Phrase){""};
    cJSON *rows = chat_log_read(order->host->chat_log, wanted.text, LINES);
    if (!rows->child && !order->host->config.settings.logs_chat) {
        cJSON_Delete(rows);
        return error_set(&order->error, "chat is not logged; set chat_log to on, and reload");
    }
    return order_show(order, rows);
}

static bool copy_player(void *context, const PlayerReport *player)
{
    PlayerList *list = context;
    list->players = memory_grow(list->players, list->count, &list->capacity, sizeof *player);
    list->players[list->count++] = *player;
    return true;
}

static void survey_players(void *context)
{
    const Survey *survey = context;
    server_each_player(survey->host->server, copy_player, survey->into);
}

static PlayerList report_player_list(Host *host)
{
    PlayerList list = {0};
    host_call(host, survey_players, &(Survey){host, &list});
    return list;
}

static void add_player(cJSON *rows, const PlayerReport *player)
{
    Address address = player->peer.address;
    cJSON *row = add_row(rows);
    cJSON_AddNumberToObject(row, "id", (double)player->id);
    cJSON_AddStringToObject(row, "name", player->name);
    cJSON_AddStringToObject(row, "room", player->room);
    cJSON_AddStringToObject(row, "state", player->state);
    cJSON_AddNumberToObject(row, "score", player->score);
    cJSON_AddStringToObject(row, "address",
                            !address_is_any(address) ? address_host_text(address).text : "");
    cJSON_AddNumberToObject(row, "ping_ms", player->peer.round_trip_ms);
    cJSON_AddNumberToObject(row, "seconds", player->seconds_connected);
    cJSON_AddBoolToObject(row, "muted", player->is_muted);
    cJSON_AddBoolToObject(row, "bot", player->is_bot);
    cJSON_AddStringToObject(row, "key", player->is_bot ? "" : player_key_tag(&player->key).text);
}

bool report_players(Order *order)
{
    PlayerList list = report_player_list(order->host);
    cJSON *rows = cJSON_CreateArray();
    for (int i = 0; i < list.count; i++) {
        if (!order->moderator || !list.players[i].is_bot) {
            add_player(rows, &list.players[i]);
        }
    }
    free(list.players);
    return order_show(order, rows);
}
