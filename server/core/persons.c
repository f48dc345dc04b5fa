#include "server/core/persons.h"

#include <stdlib.h>

// Where the key is, or would go.
static int place_of(const Persons *persons, const PlayerKey *key)
{
    int low = 0;
    for (int high = persons->count; low < high;) {
        int middle = (low + high) / 2;
        if (memcmp(&persons->by_key[middle]->key, key, sizeof *key) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

Person *persons_find(const Persons *persons, const PlayerKey *key)
{
    int at = place_of(persons, key);
    return at < persons->count && player_key_equal(&persons->by_key[at]->key, key)
               ? persons->by_key[at]
               : NULL;
}

// Keys that begin alike are neighbours.
bool persons_have_tag_twin(const Persons *persons, const PlayerKey *key)
{
    int at = place_of(persons, key);
    for (int i = max_int(at - 1, 0); !persons_find(persons, key) && i <= at && i < persons->count;
         i++) {
        if (memcmp(&persons->by_key[i]->key, key, KEY_TAG_DIGITS / 2) == 0) {
            return true;
        }
    }
    return false;
}

static Person *insert(Persons *persons, const Person *person)
{
    int at = place_of(persons, &person->key);
    persons->by_key =
        memory_grow(persons->by_key, persons->count, &persons->capacity, sizeof(Person *));
    memmove(&persons->by_key[at + 1], &persons->by_key[at],
            (size_t)(persons->count++ - at) * sizeof(Person *));
    persons->by_key[at] = NEW(Person);
    *persons->by_key[at] = *person;
    return persons->by_key[at];
}

// Takes one pass, in which it also finds who should go next. Returns that person, or NULL.
static Person *forget_old(Persons *persons, Person *surplus, int64_t now)
{
    static const int LIMITS[] = {STRANGERS_MAX, KNOWN_GUESTS_MAX};
    int counts[2] = {0};
    Person *oldest[2] = {0};
    int kept = 0;
    for (int i = 0; i < persons->count; i++) {
        Person *person = persons->by_key[i];
        bool may_go = person->role == ROLE_GUEST && person->sessions == 0;
        if (may_go && (person == surplus || now - person->last_seen > PERSON_KEPT_SECONDS)) {
            free(person);
            continue;
        }
        persons->by_key[kept++] = person;
        bool is_known = person->known_since != 0;
        counts[is_known] += may_go;
        if (may_go && (!oldest[is_known] || person->last_seen < oldest[is_known]->last_seen)) {
            oldest[is_known] = person;
        }
    }
    persons->count = kept;
    if (counts[false] >= LIMITS[false]) {
        return oldest[false];
    }
    return counts[true] > LIMITS[true] ? oldest[true] : NULL;
}

Person *persons_meet(Persons *persons, const PlayerKey *key, int64_t now)
{
    Person *person = persons_find(persons, key);
    if (person) {
        return person;
    }
    for (Person *surplus = forget_old(persons, NULL, now); surplus;) {
        surplus = forget_old(persons, surplus, now);
    }
    return insert(persons, &(Person){.key = *key, .first_seen = now, .last_seen = now});
}

void persons_free(Persons *persons)
{
    for (int i = 0; i < persons->count; i++) {
        free(persons->by_key[i]);
    }
    free(persons->by_key);
}

Person *person_list_add(PersonList *list)
{
    list->items = memory_grow(list->items, list->count, &list->capacity, sizeof(Person));
    list->items[list->count] = (Person){0};
    return &list->items[list->count++];
}

PersonList persons_unsaved(const Persons *persons)
{
    PersonList list = {.revision = persons->revision};
    for (int i = 0; i < persons->count; i++) {
        if (persons->by_key[i]->revision > persons->saved_revision) {
            *person_list_add(&list) = *persons->by_key[i];
        }
    }
    return list;
}

void persons_merge(Persons *persons, const PersonList *saved)
{
    for (int i = 0; i < persons->count; i++) {
        persons->by_key[i]->role = ROLE_GUEST;
    }
    for (int i = 0; i < saved->count; i++) {
        const Person *stored = &saved->items[i];
        Person *person = persons_find(persons, &stored->key);
        person = person ? person : insert(persons, stored);
        person->role = stored->role;
        person->known_since = person->known_since ? person->known_since : stored->known_since;
    }
}

const char *person_name(const Person *person)
{
    int seat = 0;
    while (seat < SEATS_MAX - 1 && !person->names[seat][0]) {
        seat++;
    }
    return person->names[seat];
}
