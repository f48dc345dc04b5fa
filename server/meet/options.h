// What a host decides about being reached from the internet.
#pragma once

#include "server/meet/meeting_point.h"

enum { MEET_CHARS_MAX = 255 };

typedef struct {
    char meet[MEET_CHARS_MAX + 1]; // Where to register; empty for nowhere.
    bool is_listed;
    int public_port;     // What a mapping outside our control leads from; 0 for none.
    bool maps_port;      // Asks the home router to forward it.
    bool is_invite_only; // Admits only the LAN, and those who hold the invite.
    bool is_meeting_point;
    MeetingLimits limits;
} InternetOptions;
