#include "server/session/standing.h"

#include "common/base/text.h"

static void note_presence(Session *session)
{
    Person *person = session->person;
    TEXT_COPY(person->names[session->seat], session->name);
    person->address = session->address;
    person->last_seen = server_date(session->server);
    persons_touch(&session->server->persons, person);
}

void standing_arrive(Session *session)
{
    Server *server = session->server;
    session->person = persons_meet(&server->persons, &session->key, server_date(server));
    session->person->sessions++;
    note_presence(session);
}

void standing_leave(Session *session)
{
    if (session->person) {
        note_presence(session);
        session->person->sessions--;
        session->person = NULL;
    }
}

// However many seats a key has, a second counts once.
void standing_count_second(Session *session)
{
    Person *person = session->person;
    int64_t now = server_date(session->server);
    if (person->last_seen == now) {
        return;
    }
    person->last_seen = now;
    person->seconds_played++;
    if (person_has_played(person) && !person->known_since && !standing_is_suspect(session)) {
        person->known_since = now;
        note_presence(session);
    }
}

const Sanction *standing_sanction(const Session *session, SanctionKind kind)
{
    const Server *server = session->server;
    return session->person ? sanctions_find(&server->sanctions[kind], session->person,
                                            session->address, server_date(server))
                           : NULL;
}

bool standing_is_suspect(const Session *session)
{
    const Sanction *mute = standing_sanction(session, SANCTION_MUTE);
    return mute && player_key_is_set(&mute->key) && !player_key_equal(&mute->key, &session->key);
}

Error standing_explain(const Session *session, const Sanction *sanction)
{
    return sanction_explain(sanction, &session->key, server_date(session->server));
}

// Someone who is new and may not come in is news to the moderators, once.
static void knock(const Session *session)
{
    Server *server = session->server;
    if (session->is_welcomed || session->person->has_knocked ||
        !bucket_take(&server->knocks, (Rate){.burst = 3, .interval = 20 * SECOND}, server->now)) {
        return;
    }
    session->person->has_knocked = true;
    char line[CHAT_SIZE];
    snprintf(line, sizeof line, "%s asks to come in: /admit %s", session->name,
             player_key_tag(&session->key).text);
    FOR_EACH_SESSION (other, server) {
        if (other->told_role == ROLE_MODERATOR) {
            session_notice(other, line);
        }
    }
}

bool standing_enforce(Session *session)
{
    const Sanction *ban = standing_sanction(session, SANCTION_BAN);
    bool is_outsider =
        session->server->settings.is_members_only && session->person->role == ROLE_GUEST;
    session->person->was_refused = !session->is_welcomed && (ban || is_outsider);
    Error why;
    if (ban) {
        session_refuse(session, REFUSAL_BANNED, standing_explain(session, ban).text);
        return false;
    }
    if (is_outsider) {
        error_set(&why, "This server is for members. Ask a moderator to admit you: your key is %s.",
                  player_key_tag(&session->key).text);
        knock(session);
        session_refuse(session, REFUSAL_NO_MEMBER, why.text);
        return false;
    }
    return true;
}

void standing_tell_role(Session *session)
{
    if (session->told_role != session->person->role && session->peer != NO_PEER) {
        session->told_role = session->person->role;
        session_send(session, &(Message){MESSAGE_ROLE, .role = (int32_t)session->told_role});
    }
}

static bool has_own_vote(const Session *session)
{
    const Person *person = session->person;
    return person && (person->role != ROLE_GUEST ||
                      (person->known_since && person_has_played(person) &&
                       server_date(session->server) - person->known_since >= SECONDS_A_DAY));
}

bool standing_shares_vote(const Session *a, const Session *b)
{
    return sessions_share_machine(a, b) ||
           (session_origin(a) == session_origin(b) && !has_own_vote(a) && !has_own_vote(b));
}
