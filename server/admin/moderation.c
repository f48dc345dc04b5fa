// The commands aimed at one person: mute, kick and ban, and their undoing.
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/config/duration.h"
#include "protocol/transport/address.h"
#include "server/admin/order.h"
#include "server/log/date.h"

// An id outranks a name, so that nobody can hide behind another's number.
static int match_people(const PlayerList *list, const char *wanted, PlayerReport *found)
{
    int matches = 0;
    for (int i = 0; i < list->count; i++) {
        const PlayerReport *player = &list->players[i];
        char id[24];
        snprintf(id, sizeof id, "%" PRIu64, player->id);
        if (!player->is_bot && strcmp(id, wanted) == 0) {
            *found = *player;
            return 1;
        }
        if (!player->is_bot && text_same_name(player->name, wanted)) {
            *found = *player;
            matches++;
        }
    }
    return matches;
}

static bool find_person(Order *order, PlayerReport *found)
{
    Phrase wanted = order_name(order, 0);
    PlayerList list = report_player_list(order->host);
    int matches = match_people(&list, wanted.text, found);
    free(list.players);
    if (matches > 1) {
        return error_set(&order->error, "%d people are called \"%s\"; give an id from `players`",
                         matches, wanted.text);
    }
    return matches == 1 ||
           error_set(&order->error, "nobody here is \"%s\"; see `players`", wanted.text);
}

typedef struct {
    Host *host;
    PlayerReport player;
    bool is_muted;
    Phrase reason;
    bool is_applied;
} Penalty;

static void apply_mute(void *context)
{
    Penalty *penalty = context;
    penalty->is_applied = server_mute(penalty->host->server, penalty->player.id, penalty->is_muted);
}

static void apply_kick(void *context)
{
    Penalty *penalty = context;
    penalty->is_applied =
        server_kick(penalty->host->server, penalty->player.id, penalty->reason.text);
}

static bool impose(Order *order, Task *apply, Penalty *penalty, const char *verb)
{
    penalty->host = order->host;
    if (!find_person(order, &penalty->player)) {
        return false;
    }
    host_call(order->host, apply, penalty);
    if (!penalty->is_applied) {
        return error_set(&order->error, "%s has just left", penalty->player.name);
    }
    return order_done(order, "%s %s", verb, penalty->player.name);
}

bool moderate_mute(Order *order)
{
    return impose(order, apply_mute, &(Penalty){.is_muted = true}, "muted");
}

bool moderate_unmute(Order *order)
{
    return impose(order, apply_mute, &(Penalty){.is_muted = false}, "unmuted");
}

bool moderate_kick(Order *order)
{
    Penalty penalty = {0};
    return order_text(order, 1, "The host removed you from the server.", &penalty.reason) &&
           impose(order, apply_kick, &penalty, "kicked");
}

static bool read_expiry(Order *order, const char *text, int64_t *expires)
{
    int64_t seconds = 0;
    bool is_for_ever = text_same_name(text, "forever");
    bool is_read = is_for_ever || duration_read(text, &seconds, &order->error);
    *expires = is_for_ever ? BAN_FOR_EVER : date_now() + seconds;
    return is_read;
}

static bool find_address(Order *order, Ban *ban)
{
    if (origin_from_text(order_name(order, 0).text, &ban->origin)) {
        return true;
    }
    PlayerReport player = {0};
    if (!find_person(order, &player)) {
        return false;
    }
    ban->origin = address_origin(player.peer.address);
    TEXT_COPY(ban->name, player.name);
    return true;
}

static bool save_ban(sqlite3 *database, void *context, Error *error)
{
    return bans_save(database, context, error);
}

bool moderate_ban(Order *order)
{
    Ban ban = {0};
    Phrase reason;
    if (!read_expiry(order, order->operands[1], &ban.expires) ||
        !order_text(order, 2, "", &reason) || !find_address(order, &ban)) {
        return false;
    }
    TEXT_COPY(ban.reason, reason.text);
    int dropped = 0;
    if (!database_worker_call(order->host->db_worker, save_ban, &ban, &order->error)) {
        return error_wrap(&order->error, "not banned");
    }
    return host_load_bans(order->host, &dropped, &order->error) &&
           order_done(order, "banned %s until %s; %d dropped", origin_text(ban.origin).text,
                      ban.expires == BAN_FOR_EVER ? "unbanned" : date_text(ban.expires).text,
                      dropped);
}

static bool find_ban(Order *order, Origin *origin)
{
    Phrase wanted = order_name(order, 0);
    Origin address = 0;
    bool is_address = origin_from_text(wanted.text, &address);
    const BanList *list = &order->host->bans;
    int matches = 0;
    for (int i = 0; i < list->count; i++) {
        const Ban *ban = &list->bans[i];
        bool is_named = ban->name[0] && text_same_name(ban->name, wanted.text);
        if (is_address ? ban->origin == address : is_named && ban_is_in_force(ban, date_now())) {
            *origin = ban->origin;
            matches++;
        }
    }
    if (matches > 1) {
        return error_set(&order->error, "%d bans name \"%s\"; give an address from `bans`", matches,
                         wanted.text);
    }
    return matches == 1 ||
           error_set(&order->error, "\"%s\" is not banned; see `bans`", wanted.text);
}

static bool remove_ban(sqlite3 *database, void *context, Error *error)
{
    return bans_remove(database, *(const Origin *)context, error);
}

bool moderate_unban(Order *order)
{
    Origin origin = 0;
    int dropped = 0;
    return find_ban(order, &origin) &&
           database_worker_call(order->host->db_worker, remove_ban, &origin, &order->error) &&
           host_load_bans(order->host, &dropped, &order->error) &&
           order_done(order, "unbanned %s", origin_text(origin).text);
}
