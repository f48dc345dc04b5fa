// What a server remembers of each key that it has met.
#pragma once

#include "protocol/messages/people.h"
#include "protocol/messages/room.h"

enum {
    SECONDS_A_DAY = 24 * 60 * 60,
    // Fresh keys cost nothing, so they make way only for one another.
    STRANGERS_MAX = 1024,
    KNOWN_GUESTS_MAX = 8192,
    PERSON_KEPT_SECONDS = 90 * SECONDS_A_DAY,
    SECONDS_TO_BE_KNOWN = 5 * 60, // Of play.
};

// Times are in seconds since 1970.
typedef struct {
    PlayerKey key;
    char names[SEATS_MAX][NAME_SIZE]; // As last seen. Only the first is saved.
    Address address;
    Role role;
    int64_t first_seen, last_seen;
    int64_t seconds_played;
    int64_t known_since; // 0 for a stranger.

    // These are not saved.
    int sessions;
    bool was_refused; // At their last visit.
    bool has_knocked; // The moderators have been told of them.
    uint64_t revision;
} Person;

// Zeroed, it is empty. A Person stays in place, and is never forgotten while they have a session.
typedef struct {
    Person **by_key;
    int count, capacity;
    uint64_t revision, saved_revision;
} Persons;

Person *persons_find(const Persons *persons, const PlayerKey *key);
// Whether the key is new, and has the tag of one that is remembered. A tag must name one key, and
// anyone can search out two of their own that share one.
bool persons_have_tag_twin(const Persons *persons, const PlayerKey *key);
// Finds or adds the key, having forgotten whichever guests are past the limits above.
Person *persons_meet(Persons *persons, const PlayerKey *key, int64_t now);
void persons_free(Persons *persons);

// Marks a change, for saving.
static inline void persons_touch(Persons *persons, Person *person)
{
    person->revision = ++persons->revision;
}

// Copies, for another thread.
typedef struct {
    Person *items; // To be freed.
    int count, capacity;
    uint64_t revision;
} PersonList;

Person *person_list_add(PersonList *list);
// Those that have changed since `saved_revision`.
PersonList persons_unsaved(const Persons *persons);
// Takes in what was saved, which has the last word on roles.
void persons_merge(Persons *persons, const PersonList *saved);

// A key can also be known without this, for having been at hand when another was sanctioned.
static inline bool person_has_played(const Person *person)
{
    return person->seconds_played >= SECONDS_TO_BE_KNOWN;
}

const char *person_name(const Person *person);
