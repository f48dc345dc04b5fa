// Why the server turned someone away or dropped them. The transport counts its own refusals.
#pragma once

typedef enum {
    REFUSAL_FULL,
    REFUSAL_PASSWORD,
    REFUSAL_BANNED,
    REFUSAL_DRAINING,
    REFUSAL_MALFORMED,
    REFUSAL_RATE,
    REFUSAL_ROOM,
    REFUSAL_KICKED,
    REFUSAL_UNINVITED,
    REFUSAL_NO_MEMBER,
    REFUSAL_COUNT,
} Refusal;
