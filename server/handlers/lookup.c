// Finding and listing people, whether they are here or have left.
#include <inttypes.h>
#include <stdlib.h>

#include "common/base/text.h"
#include "server/handlers/community.h"
#include "server/handlers/handlers.h"
#include "server/room/room.h"

Presence person_presence(const Person *person)
{
    if (person->sessions > 0) {
        return PRESENCE_HERE;
    }
    return person->was_refused ? PRESENCE_REFUSED : PRESENCE_LEFT;
}

static PersonReport report_of(const Server *server, const Person *person, const Session *session)
{
    PersonReport report = {.person = *person, .session = session ? session->id : 0};
    for (const Session *other = person->sessions ? server->sessions : NULL;
         other && !report.session; other = other->next) {
        session =
            other->person == person && (!session || other->seat <= session->seat) ? other : session;
    }
    TEXT_COPY(report.name, session ? session->name : person_name(person));
    TEXT_COPY(report.room, session && session->room ? session->room->settings.name : "");
    report.person.address = session ? session->address : person->address;
    for (int kind = 0; kind < SANCTION_KIND_COUNT; kind++) {
        report.is_sanctioned[kind] = sanctions_find(&server->sanctions[kind], person,
                                                    report.person.address, server_date(server));
    }
    return report;
}

enum { MATCHES_NAMED = 4 };

typedef struct {
    const Person *person; // The last that matched,
    const Session *session;
    int count; // and how many keys did.
    char tags[MATCHES_NAMED * sizeof(KeyTag) + MATCHES_NAMED];
} Matches;

static void match(Matches *matches, const Person *person, const Session *session)
{
    KeyTag tag = player_key_tag(&person->key);
    if (!strstr(matches->tags, tag.text)) {
        if (matches->count++ < MATCHES_NAMED) {
            text_append(matches->tags, sizeof matches->tags, ", ", tag.text);
        }
        matches->person = person;
        matches->session = session;
    }
}

static void match_id(const Server *server, const char *wanted, Matches *matches)
{
    FOR_EACH_SESSION (session, server) {
        if (session->person && strcmp(short_text("%" PRIu64, session->id).text, wanted) == 0) {
            match(matches, session->person, session);
        }
    }
}

static void match_tag(const Server *server, const char *wanted, Matches *matches)
{
    for (int i = 0; strlen(wanted) == KEY_TAG_DIGITS && i < server->persons.count; i++) {
        const Person *person = server->persons.by_key[i];
        if (text_same_name(player_key_tag(&person->key).text, wanted)) {
            match(matches, person, NULL);
        }
    }
}

static void match_name(const Server *server, const char *wanted, bool is_strict, Matches *matches)
{
    FOR_EACH_SESSION (session, server) {
        if (session->person && text_same_name(session->name, wanted)) {
            match(matches, session->person, session);
        }
    }
    bool looks_further = is_strict || matches->count == 0;
    for (int i = 0; looks_further && wanted[0] && i < server->persons.count; i++) {
        const Person *person = server->persons.by_key[i];
        for (int seat = 0; seat < SEATS_MAX; seat++) {
            if (person->names[seat][0] && text_same_name(person->names[seat], wanted)) {
                match(matches, person, NULL);
            }
        }
    }
}

// A tag outranks a name, so that nobody can hide behind another's. An id does not, or a pest who
// took one for a name would have its owner banned.
bool server_find_person(const Server *server, const char *wanted, bool is_strict,
                        PersonReport *found, Error *error)
{
    Matches matches = {0};
    match_tag(server, wanted, &matches);
    if (matches.count == 0) {
        match_id(server, wanted, &matches);
        match_name(server, wanted, is_strict, &matches);
    }
    if (matches.count > 1) {
        return error_set(error, "%d people are called \"%s\"; give a key: %s%s", matches.count,
                         wanted, matches.tags, matches.count > MATCHES_NAMED ? ", …" : "");
    }
    if (!matches.person) {
        return error_set(error, "nobody here is \"%s\", or lately was; see `players` and `recent`",
                         wanted);
    }
    *found = report_of(server, matches.person, matches.session);
    return true;
}

static int latest_first(const void *a, const void *b)
{
    const Person *first = *(const Person *const *)a;
    const Person *second = *(const Person *const *)b;
    if (first->last_seen != second->last_seen) {
        return first->last_seen < second->last_seen ? 1 : -1;
    }
    return (first->revision < second->revision) - (first->revision > second->revision);
}

PersonReport *server_list_persons(const Server *server, PersonFilter filter, int max, int *count)
{
    const Person **chosen = NEW_ARRAY(const Person *, server->persons.count + 1);
    *count = 0;
    for (int i = 0; i < server->persons.count; i++) {
        const Person *person = server->persons.by_key[i];
        if (filter == WHO_ABSENT ? person->sessions == 0 : person->role != ROLE_GUEST) {
            chosen[(*count)++] = person;
        }
    }
    qsort((void *)chosen, (size_t)*count, sizeof(Person *), latest_first);
    *count = min_int(*count, max);
    PersonReport *reports = NEW_ARRAY(PersonReport, *count + 1);
    for (int i = 0; i < *count; i++) {
        reports[i] = report_of(server, chosen[i], NULL);
    }
    free((void *)chosen);
    return reports;
}

static void list_for(const Session *moderator, Message *message, const PersonReport *report)
{
    PeopleChunk *chunk = &message->people;
    if (chunk->count == PEOPLE_A_MESSAGE) {
        session_send(moderator, message);
        *chunk = (PeopleChunk){0};
    }
    int64_t minutes = (server_date(moderator->server) - report->person.last_seen) / 60;
    PersonSummary *summary = &chunk->people[chunk->count++];
    *summary = (PersonSummary){.tag = player_key_tag(&report->person.key),
                               .role = (int32_t)report->person.role,
                               .presence = (int32_t)person_presence(&report->person),
                               .minutes_ago = minutes < MINUTES_AGO_MAX ? max_int((int)minutes, 0)
                                                                        : MINUTES_AGO_MAX,
                               .is_muted = report->is_sanctioned[SANCTION_MUTE],
                               .is_banned = report->is_sanctioned[SANCTION_BAN]};
    TEXT_COPY(summary->name, report->name);
}

// The moderator's own room, then those who have gone or were refused.
void handle_ask_people(Session *session)
{
    if (session->person->role != ROLE_MODERATOR || !session_may_move(session)) {
        return;
    }
    const Server *server = session->server;
    const Room *room = session->room;
    Message message = {MESSAGE_PEOPLE, .people.is_first = true};
    FOR_EACH_PLAYER (player, room->people) {
        const Session *other = room->seats[player]->session;
        PersonReport report = report_of(server, other->person, other);
        list_for(session, &message, &report);
    }
    int count = 0;
    PersonReport *absent =
        server_list_persons(server, WHO_ABSENT, PEOPLE_LISTED_MAX - ROOM_PLAYERS_MAX, &count);
    for (int i = 0; i < count; i++) {
        list_for(session, &message, &absent[i]);
    }
    free(absent);
    session_send(session, &message);
}
