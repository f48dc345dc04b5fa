// Who can reach a host, and what to do about it, in plain words.
#pragma once

#include "common/base/error.h"
#include "server/router/port_mapping.h"

typedef enum {
    MEETING_NONE,
    MEETING_ASKING,
    MEETING_SILENT,
    MEETING_FULL,
    MEETING_PORT_SHUT, // These two are registered.
    MEETING_PORT_OPEN,
} MeetingState;

typedef struct {
    MappingStatus mapping;
    MeetingState meeting;
    uint16_t port;
} ReachFacts;

typedef enum { AUDIENCE_LAN, AUDIENCE_PENDING, AUDIENCE_UNCONFIRMED, AUDIENCE_ANYWHERE } Audience;

typedef struct {
    Audience audience;
    Error words; // Whole sentences.
} Reach;

Reach reach_describe(const ReachFacts *facts);
