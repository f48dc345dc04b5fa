// What a server tells a moderator of the people who are there, or lately were.
#pragma once

#include "common/base/limits.h"
#include "protocol/seal/player_key.h"

typedef enum { ROLE_GUEST, ROLE_MEMBER, ROLE_MODERATOR, ROLE_COUNT } Role;

typedef enum { PRESENCE_HERE, PRESENCE_LEFT, PRESENCE_REFUSED, PRESENCE_COUNT } Presence;

enum { PEOPLE_LISTED_MAX = 96, PEOPLE_A_MESSAGE = 8, MINUTES_AGO_MAX = 1 << 20 };

typedef struct {
    KeyTag tag;
    char name[NAME_SIZE];
    int32_t role;
    int32_t presence;
    int32_t minutes_ago; // Since they left, or were refused.
    bool is_muted, is_banned;
} PersonSummary;

typedef struct {
    bool is_first; // It replaces the list; the others add to it.
    int32_t count;
    PersonSummary people[PEOPLE_A_MESSAGE];
} PeopleChunk;

static inline const char *role_name(int role)
{
    static const char *const NAMES[ROLE_COUNT] = {"guest", "member", "moderator"};
    return NAMES[role];
}
