// The commands that kick, mute and ban, undo the last two, and list them.
#include "common/base/text.h"
#include "common/config/duration.h"
#include "server/admin/order.h"
#include "server/host/community.h"
#include "server/log/date.h"

static const char *const IMPOSED[SANCTION_KIND_COUNT] = {"banned", "muted"};

typedef struct {
    Host *host;
    PersonReport target;
    Sanction sanction;
    int dropped, spared;
    Sanctions in_force;
} Penalty;

static void kick(void *context)
{
    Penalty *penalty = context;
    penalty->dropped =
        server_kick_person(penalty->host->server, &penalty->target, penalty->sanction.reason);
}

bool moderate_kick(Order *order)
{
    Penalty penalty = {.host = order->host};
    Phrase reason;
    if (!order_text(order, 1, "", &reason) || !order_person(order, false, &penalty.target) ||
        !order_may_touch(order, &penalty.target)) {
        return false;
    }
    const char *preset = order->moderator ? "A moderator removed you from the server."
                                          : "The host removed you from the server.";
    TEXT_COPY(penalty.sanction.reason, reason.text[0] ? reason.text : preset);
    host_call(order->host, kick, &penalty);
    Phrase label = person_label(penalty.target.name, &penalty.target.person.key);
    if (penalty.dropped == 0) {
        return error_set(&order->error, "%s has left", label.text);
    }
    return order_done(order, "kicked %s%s%s", label.text, reason.text[0] ? ": " : "", reason.text);
}

static bool read_terms(Order *order, Sanction *sanction)
{
    int64_t seconds = 0;
    bool is_for_ever = order->count < 2 || text_same_name(order->operands[1], "forever");
    Phrase reason;
    if ((!is_for_ever && !duration_read(order->operands[1], &seconds, &order->error)) ||
        !order_text(order, 2, "", &reason)) {
        return false;
    }
    sanction->since = date_now();
    sanction->expires = is_for_ever ? SANCTION_FOR_EVER : sanction->since + seconds;
    TEXT_COPY(sanction->reason, reason.text);
    TEXT_COPY(sanction->moderator, order->moderator ? order->moderator->name : "");
    return true;
}

// Moderators see no addresses, so to them everything is a name.
static RangeResult read_range(Order *order, AddressRange *range)
{
    return order->moderator ? RANGE_NO_ADDRESS
                            : address_range_read(order_name(order, 0).text, range, &order->error);
}

static bool read_subject(Order *order, Sanction *sanction)
{
    RangeResult result = read_range(order, &sanction->range);
    if (result != RANGE_NO_ADDRESS) {
        return result == RANGE_READ;
    }
    PersonReport target;
    if (!order_person(order, false, &target) || !order_may_touch(order, &target)) {
        return false;
    }
    sanction->key = target.person.key;
    sanction->range = address_range_of(target.person.address);
    TEXT_COPY(sanction->name, target.name);
    return true;
}

static Phrase subject_of(const Sanction *sanction)
{
    Phrase address;
    TEXT_COPY(address.text, address_range_text(sanction->range).text);
    return player_key_is_set(&sanction->key) ? person_label(sanction->name, &sanction->key)
                                             : address;
}

static void spare(void *context)
{
    Penalty *penalty = context;
    penalty->spared = server_spare_bystanders(penalty->host->server, &penalty->sanction);
}

static void apply(void *context)
{
    Penalty *penalty = context;
    penalty->dropped = server_impose(penalty->host->server, &penalty->sanction);
}

static bool announce(Order *order, const Penalty *penalty)
{
    const Sanction *sanction = &penalty->sanction;
    ShortText until = sanction->expires == SANCTION_FOR_EVER
                          ? short_text("un%s", IMPOSED[sanction->kind])
                          : short_text("%s", date_text(sanction->expires).text);
    ShortText dropped = short_text("; %d dropped", penalty->dropped);
    ShortText spared = short_text("; %d at that address spared", penalty->spared);
    return order_done(order, "%s %s until %s%s%s%s%s", IMPOSED[sanction->kind],
                      subject_of(sanction).text, until.text,
                      sanction->kind == SANCTION_BAN ? dropped.text : "",
                      penalty->spared ? spared.text : "", sanction->reason[0] ? "; reason: " : "",
                      sanction->reason);
}

// A ban that is not on the disk is no ban. A mute is wanted now, so it holds even then.
static bool impose(Order *order, SanctionKind kind)
{
    Penalty penalty = {order->host, .sanction.kind = kind};
    if (!read_terms(order, &penalty.sanction) || !read_subject(order, &penalty.sanction)) {
        return false;
    }
    host_call(order->host, spare, &penalty);
    bool is_saved = host_save_community(
        order->host, (CommunityChange){.imposed = &penalty.sanction}, &order->error);
    if (!is_saved && kind == SANCTION_BAN) {
        return error_wrap(&order->error, "not banned");
    }
    host_call(order->host, apply, &penalty);
    announce(order, &penalty);
    return is_saved || error_wrap(&order->error, "it will not outlast a reload or a restart");
}

bool moderate_ban(Order *order)
{
    return impose(order, SANCTION_BAN);
}

bool moderate_mute(Order *order)
{
    return impose(order, SANCTION_MUTE);
}

static void copy_in_force(void *context)
{
    Penalty *penalty = context;
    penalty->in_force = server_sanctions(penalty->host->server, penalty->sanction.kind);
}

static Sanctions in_force(Order *order, SanctionKind kind)
{
    Penalty penalty = {order->host, .sanction.kind = kind};
    host_call(order->host, copy_in_force, &penalty);
    return penalty.in_force;
}

// How well a sanction fits what was typed, or 0. `range` and `key` are what that was read as.
static int fit(const Order *order, const Sanction *sanction, AddressRange range,
               const PlayerKey *key)
{
    Phrase wanted = order_name(order, 0);
    bool has_key = player_key_is_set(&sanction->key);
    if (range.bits) {
        return address_range_equal(sanction->range, range) ? 2 + !has_key : 0;
    }
    if (has_key && text_same_name(player_key_tag(&sanction->key).text, wanted.text)) {
        return 3;
    }
    if (sanction->name[0] && text_same_name(sanction->name, wanted.text)) {
        return has_key || !order->moderator ? 2 : 0;
    }
    return has_key && player_key_equal(&sanction->key, key);
}

static bool choose(Order *order, const Sanctions *sanctions, Sanction *chosen)
{
    AddressRange range = {0};
    PersonReport target = {0};
    RangeResult result = read_range(order, &range);
    if (result == RANGE_FAULTY) {
        return false;
    }
    // A sanction outlasts the record of its key, so finding nobody is no failure.
    bool is_covered = result == RANGE_NO_ADDRESS && order_person(order, false, &target) &&
                      target.is_sanctioned[chosen->kind];
    int best = 1;
    int matches = 0;
    for (int i = 0; i < sanctions->count; i++) {
        int how_well = fit(order, &sanctions->items[i], range, &target.person.key);
        if (how_well >= best) {
            matches = how_well > best ? 1 : matches + 1;
            best = how_well;
            *chosen = sanctions->items[i];
        }
    }
    Phrase wanted = order_name(order, 0);
    const char *kind = sanction_kind_name(chosen->kind);
    if (matches > 1) {
        return error_set(&order->error, "%d %ss name \"%s\"; give a key or an address from `%ss`",
                         matches, kind, wanted.text, kind);
    }
    if (matches == 0 && is_covered) {
        return error_set(&order->error, "%s is %s only by their address; `admit` spares them",
                         target.name, IMPOSED[chosen->kind]);
    }
    return matches == 1 || error_set(&order->error, "\"%s\" is not %s; see `%ss`", wanted.text,
                                     IMPOSED[chosen->kind], kind);
}

// It finds nobody if the sanction is on an address, or has outlasted the record of its key.
static void find_subject(void *context)
{
    Penalty *penalty = context;
    server_find_person(penalty->host->server, player_key_tag(&penalty->sanction.key).text, false,
                       &penalty->target, &(Error){0});
}

static void remove_sanction(void *context)
{
    Penalty *penalty = context;
    server_lift(penalty->host->server, &penalty->sanction);
}

static bool lift(Order *order, SanctionKind kind)
{
    Penalty penalty = {order->host, .sanction.kind = kind};
    Sanctions sanctions = in_force(order, kind);
    bool is_found = choose(order, &sanctions, &penalty.sanction);
    sanctions_free(&sanctions);
    if (!is_found) {
        return false;
    }
    host_call(order->host, find_subject, &penalty);
    if (!order_may_touch(order, &penalty.target)) {
        return false;
    }
    bool is_saved = host_save_community(order->host, (CommunityChange){.lifted = &penalty.sanction},
                                        &order->error);
    if (!is_saved && kind == SANCTION_BAN) {
        return error_wrap(&order->error, "not unbanned");
    }
    host_call(order->host, remove_sanction, &penalty);
    order_done(order, "un%s %s", IMPOSED[kind], subject_of(&penalty.sanction).text);
    return is_saved || error_wrap(&order->error, "a reload or a restart may undo that");
}

bool moderate_unban(Order *order)
{
    return lift(order, SANCTION_BAN);
}

bool moderate_unmute(Order *order)
{
    return lift(order, SANCTION_MUTE);
}

static cJSON *describe(const Sanction *sanction)
{
    bool has_key = player_key_is_set(&sanction->key);
    cJSON *row = cJSON_CreateObject();
    cJSON_AddStringToObject(row, "address", address_range_text(sanction->range).text);
    cJSON_AddStringToObject(row, "name", sanction->name);
    cJSON_AddStringToObject(row, "key", has_key ? player_key_tag(&sanction->key).text : "");
    cJSON_AddStringToObject(
        row, "expires",
        sanction->expires == SANCTION_FOR_EVER ? "never" : date_text(sanction->expires).text);
    cJSON_AddStringToObject(row, "by", sanction->moderator);
    cJSON_AddStringToObject(row, "reason", sanction->reason);
    return row;
}

static bool list(Order *order, SanctionKind kind)
{
    Sanctions sanctions = in_force(order, kind);
    cJSON *rows = cJSON_CreateArray();
    for (int i = sanctions.count - 1; i >= 0; i--) {
        if (!order->moderator || player_key_is_set(&sanctions.items[i].key)) {
            cJSON_AddItemToArray(rows, describe(&sanctions.items[i]));
        }
    }
    sanctions_free(&sanctions);
    return order_show(order, rows);
}

bool report_bans(Order *order)
{
    return list(order, SANCTION_BAN);
}

bool report_mutes(Order *order)
{
    return list(order, SANCTION_MUTE);
}
