// The commands that look people up, and those that give them roles.
#include <stdlib.h>

#include "common/base/text.h"
#include "server/admin/order.h"
#include "server/host/community.h"
#include "server/log/date.h"

enum { RECENT_MAX = 20 };

typedef struct {
    Order *order;
    bool is_strict, is_found;
    PersonReport *found;
} Search;

static void search(void *context)
{
    Search *search = context;
    Order *order = search->order;
    search->is_found = server_find_person(order->host->server, order_name(order, 0).text,
                                          search->is_strict, search->found, &order->error);
}

bool order_person(Order *order, bool is_strict, PersonReport *found)
{
    Search wanted = {order, is_strict, .found = found};
    host_call(order->host, search, &wanted);
    return wanted.is_found;
}

bool order_may_touch(Order *order, const PersonReport *report)
{
    return !order->moderator || report->person.role != ROLE_MODERATOR ||
           error_set(&order->error, "%s is a moderator, so only the host can", report->name);
}

Phrase person_label(const char *name, const PlayerKey *key)
{
    Phrase label;
    snprintf(label.text, sizeof label.text, "%s (%s)", name, player_key_tag(key).text);
    return label;
}

static cJSON *describe(const PersonReport *report)
{
    static const char *const PRESENCES[PRESENCE_COUNT] = {"here", "left", "refused"};
    const Person *person = &report->person;
    cJSON *row = cJSON_CreateObject();
    cJSON_AddStringToObject(row, "name", report->name);
    cJSON_AddStringToObject(row, "key", player_key_tag(&person->key).text);
    cJSON_AddStringToObject(row, "role", role_name(person->role));
    cJSON_AddStringToObject(row, "state", PRESENCES[person_presence(person)]);
    cJSON_AddStringToObject(row, "last_seen", date_text(person->last_seen).text);
    cJSON_AddStringToObject(row, "address", address_host_text(person->address).text);
    cJSON_AddBoolToObject(row, "muted", report->is_sanctioned[SANCTION_MUTE]);
    cJSON_AddBoolToObject(row, "banned", report->is_sanctioned[SANCTION_BAN]);
    return row;
}

bool report_who(Order *order)
{
    PersonReport report;
    if (!order_person(order, false, &report)) {
        return false;
    }
    cJSON *facts = describe(&report);
    int64_t minutes = report.person.seconds_played / 60;
    cJSON_AddStringToObject(facts, "room", report.room);
    cJSON_AddStringToObject(facts, "first_seen", date_text(report.person.first_seen).text);
    cJSON_AddNumberToObject(facts, "minutes_played", (double)minutes);
    cJSON_AddBoolToObject(facts, "known", report.person.known_since != 0);
    return order_show(order, facts);
}

typedef struct {
    const Host *host;
    PersonFilter filter;
    int count;
    PersonReport *reports;
} Listing;

static void gather(void *context)
{
    Listing *listing = context;
    int max = listing->filter == WHO_ABSENT ? RECENT_MAX : INT32_MAX;
    listing->reports =
        server_list_persons(listing->host->server, listing->filter, max, &listing->count);
}

static bool list(Order *order, PersonFilter filter)
{
    Listing listing = {order->host, .filter = filter};
    host_call(order->host, gather, &listing);
    cJSON *rows = cJSON_CreateArray();
    for (int i = 0; i < listing.count; i++) {
        cJSON_AddItemToArray(rows, describe(&listing.reports[i]));
    }
    free(listing.reports);
    return order_show(order, rows);
}

bool report_recent(Order *order)
{
    return list(order, WHO_ABSENT);
}

bool report_members(Order *order)
{
    return list(order, WHO_MEMBERS);
}

typedef struct {
    const Host *host;
    PersonReport report;
} Appointment;

static void apply(void *context)
{
    const Appointment *appointment = context;
    server_appoint(appointment->host->server, &appointment->report.person);
}

// A name is easily taken, so a role goes by it only if no other key has had it.
static bool appoint(Order *order, unsigned from_roles, Role role, const char *verb)
{
    Appointment appointment = {.host = order->host};
    Person *person = &appointment.report.person;
    if (!order_person(order, true, &appointment.report) ||
        !order_may_touch(order, &appointment.report)) {
        return false;
    }
    Phrase label = person_label(appointment.report.name, &person->key);
    if (!(from_roles >> person->role & 1)) {
        return error_set(&order->error, "%s is a %s", label.text, role_name(person->role));
    }
    person->role = role;
    if (!host_save_community(order->host, (CommunityChange){.appointed = person}, &order->error)) {
        return error_wrap(&order->error, "not %s", verb);
    }
    host_call(order->host, apply, &appointment);
    return order_done(order, "%s %s, who is now a %s", verb, label.text, role_name(role));
}

bool appoint_admit(Order *order)
{
    return appoint(order, 1U << ROLE_GUEST, ROLE_MEMBER, "admitted");
}

bool appoint_dismiss(Order *order)
{
    return appoint(order, 1U << ROLE_MEMBER | 1U << ROLE_MODERATOR, ROLE_GUEST, "dismissed");
}

bool appoint_promote(Order *order)
{
    return appoint(order, 1U << ROLE_GUEST | 1U << ROLE_MEMBER, ROLE_MODERATOR, "promoted");
}

bool appoint_demote(Order *order)
{
    return appoint(order, 1U << ROLE_MODERATOR, ROLE_MEMBER, "demoted");
}
