// What a host, or a moderator, can learn of the people on a server and do to them, between ticks.
#pragma once

#include "server/core/sanctions.h"
#include "server/handlers/server.h"

typedef struct {
    Person person;
    char name[NAME_SIZE];
    char room[NAME_SIZE];
    SessionId session; // If they were named as one player who is here; otherwise 0.
    bool is_sanctioned[SANCTION_KIND_COUNT];
} PersonReport;

Presence person_presence(const Person *person);

// `wanted` is a session's id, a key's tag or a name. Unless `is_strict`, someone who is here
// outranks a namesake who has left.
bool server_find_person(const Server *server, const char *wanted, bool is_strict,
                        PersonReport *found, Error *error);

typedef enum { WHO_ABSENT, WHO_MEMBERS } PersonFilter;

// The `max` who were seen last, latest first. The result is to be freed.
PersonReport *server_list_persons(const Server *server, PersonFilter filter, int max, int *count);
// A copy, to be freed.
Sanctions server_sanctions(const Server *server, SanctionKind kind);

// Those at the sanction's address who are here become known, so that it spares
// them. Call it before saving the sanction. Returns how many keys that is.
int server_spare_bystanders(Server *server, const Sanction *sanction);
// These three return how many players they dropped.
int server_impose(Server *server, const Sanction *sanction);
int server_appoint(Server *server, const Person *appointed);
int server_kick_person(Server *server, const PersonReport *report, const char *reason);
void server_lift(Server *server, const Sanction *sanction);

// Swaps the sanctions with the server's, and merges the persons. Drops whoever may not stay.
void server_restore_community(Server *server, Sanctions sanctions[SANCTION_KIND_COUNT],
                              const PersonList *persons);
int server_enforce_standing(Server *server);
bool server_has_unsaved_persons(const Server *server);
PersonList server_unsaved_persons(const Server *server);
void server_persons_saved(Server *server, uint64_t revision);

typedef struct {
    SessionId session;
    PlayerKey key;
    char name[NAME_SIZE];
    bool is_muted;
    char line[CHAT_SIZE]; // Without the slash.
} SlashCommand;

// Takes one that a moderator has typed, if any waits.
bool server_take_command(Server *server, SlashCommand *command);
// Tells them the answer, a line at a time.
void server_answer_command(Server *server, const SlashCommand *command, const char *answer);
