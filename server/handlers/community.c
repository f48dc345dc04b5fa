#include "server/handlers/community.h"

#include "common/base/text.h"
#include "server/session/standing.h"

Sanctions server_sanctions(const Server *server, SanctionKind kind)
{
    Sanctions copy = {0};
    for (int i = 0; i < server->sanctions[kind].count; i++) {
        const Sanction *sanction = &server->sanctions[kind].items[i];
        if (sanction_is_in_force(sanction, server_date(server))) {
            sanctions_append(&copy, sanction);
        }
    }
    return copy;
}

int server_spare_bystanders(Server *server, const Sanction *sanction)
{
    int count = 0;
    uint64_t before = server->persons.revision;
    int64_t now = server_date(server);
    Sanctions after = server_sanctions(server, sanction->kind);
    sanctions_put(&after, sanction, now);
    for (Session *session = player_key_is_set(&sanction->key) ? server->sessions : NULL; session;
         session = session->next) {
        Person *person = session->person;
        if (person && person->revision <= before &&
            !player_key_equal(&person->key, &sanction->key) &&
            address_range_has(sanction->range, session->address) && !standing_is_suspect(session)) {
            person->known_since = person->known_since ? person->known_since : sanction->since;
            persons_touch(&server->persons, person);
            count += !sanctions_find(&after, person, session->address, now);
        }
    }
    sanctions_free(&after);
    return count;
}

int server_enforce_standing(Server *server)
{
    int dropped = 0;
    FOR_EACH_SESSION (session, server) {
        if (!session->person) {
            continue;
        }
        if (standing_enforce(session)) {
            standing_tell_role(session);
        } else {
            dropped++;
        }
    }
    sessions_settle(server);
    return dropped;
}

// Whether a mute is on the session's own key or, if it is on none, on its address.
static bool is_muted_by(const Session *session, const Sanction *sanction)
{
    if (sanction->kind != SANCTION_MUTE || !session->person) {
        return false;
    }
    return player_key_is_set(&sanction->key)
               ? player_key_equal(&session->key, &sanction->key)
               : session->person->role == ROLE_GUEST &&
                     address_range_has(sanction->range, session->address);
}

int server_impose(Server *server, const Sanction *sanction)
{
    sanctions_put(&server->sanctions[sanction->kind], sanction, server_date(server));
    FOR_EACH_SESSION (session, server) {
        if (is_muted_by(session, sanction)) {
            session_notice(session, standing_explain(session, sanction).text);
        }
    }
    return server_enforce_standing(server);
}

void server_lift(Server *server, const Sanction *sanction)
{
    sanctions_remove(&server->sanctions[sanction->kind], sanction, server_date(server));
    FOR_EACH_SESSION (session, server) {
        if (is_muted_by(session, sanction) && !standing_sanction(session, SANCTION_MUTE)) {
            session_notice(session, "You may chat again.");
        }
    }
}

int server_appoint(Server *server, const Person *appointed)
{
    Person *person = persons_meet(&server->persons, &appointed->key, server_date(server));
    if (!person_name(person)[0]) {
        *person = *appointed; // They were forgotten while their role was being saved.
        person->sessions = 0;
    }
    person->role = appointed->role;
    FOR_EACH_SESSION (session, server) {
        if (session->person == person && person->role == ROLE_MODERATOR) {
            session_notice(session, "You are now a moderator. See Players, or type /help.");
        }
    }
    return server_enforce_standing(server);
}

int server_kick_person(Server *server, const PersonReport *report, const char *reason)
{
    int dropped = 0;
    FOR_EACH_SESSION (session, server) {
        if (report->session ? session->id == report->session
                            : player_key_equal(&session->key, &report->person.key)) {
            session_refuse(session, REFUSAL_KICKED, reason);
            dropped++;
        }
    }
    sessions_settle(server);
    return dropped;
}

void server_restore_community(Server *server, Sanctions sanctions[SANCTION_KIND_COUNT],
                              const PersonList *persons)
{
    for (int kind = 0; kind < SANCTION_KIND_COUNT; kind++) {
        Sanctions old = server->sanctions[kind];
        server->sanctions[kind] = sanctions[kind];
        sanctions[kind] = old;
    }
    persons_merge(&server->persons, persons);
    server_enforce_standing(server);
}

bool server_has_unsaved_persons(const Server *server)
{
    return server->persons.revision != server->persons.saved_revision;
}

PersonList server_unsaved_persons(const Server *server)
{
    return persons_unsaved(&server->persons);
}

void server_persons_saved(Server *server, uint64_t revision)
{
    server->persons.saved_revision = revision;
}
