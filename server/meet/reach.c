#include "server/meet/reach.h"

#include "protocol/transport/address.h"

static const char *const ROUTER_FAULTS[] = {
    [MAPPING_OFF] = "",
    [MAPPING_ASKING] = "",
    [MAPPING_MADE] = " The router opened the port, but something beyond it is in the way.",
    [MAPPING_BEHIND_ANOTHER_NAT] = " The router is behind another, probably your provider's.",
    [MAPPING_REFUSED] = " The router refused to open the port.",
    [MAPPING_NO_ROUTER] = " No router answered by UPnP or NAT-PMP.",
};

// The invite leads to the meeting point, so without that it is of no use.
static void describe_with_meeting_point(const ReachFacts *facts, Reach *reach)
{
    reach->audience = facts->meeting >= MEETING_PORT_SHUT ? AUDIENCE_ANYWHERE : AUDIENCE_LAN;
    if (facts->meeting == MEETING_PORT_OPEN) {
        error_set(&reach->words, "Friends anywhere can join by the link. The port is open: the "
                                 "meeting point has reached it from outside.");
    } else if (facts->meeting == MEETING_PORT_SHUT) {
        error_set(&reach->words,
                  "Friends anywhere can join by the link, with the meeting point's help.%s",
                  ROUTER_FAULTS[facts->mapping.state]);
    } else {
        error_set(&reach->words,
                  "The link will not work: the meeting point %s. Check its address, or choose "
                  "another. Friends on this network can still join from Join a Game.",
                  facts->meeting == MEETING_FULL ? "has no room" : "does not answer");
    }
}

static void describe_alone(const ReachFacts *facts, Reach *reach)
{
    MappingState state = facts->mapping.state;
    if (state == MAPPING_MADE) {
        reach->audience = AUDIENCE_UNCONFIRMED;
        error_set(&reach->words,
                  "The router has opened %s, so friends anywhere should be able to join by the "
                  "link. Only a meeting point can confirm it. Friends on this network use Join a "
                  "Game.",
                  address_text(facts->mapping.outside).text);
    } else if (state == MAPPING_OFF) {
        error_set(&reach->words, "Only friends on this network can join.");
    } else if (state == MAPPING_BEHIND_ANOTHER_NAT) {
        error_set(&reach->words, "Only friends on this network can join.%s Use a meeting point.",
                  ROUTER_FAULTS[state]);
    } else {
        error_set(&reach->words,
                  "Only friends on this network can join.%s Use a meeting point, turn on UPnP in "
                  "the router, or forward UDP and TCP port %d to this computer.",
                  ROUTER_FAULTS[state], facts->port);
    }
}

Reach reach_describe(const ReachFacts *facts)
{
    Reach reach = {.audience = AUDIENCE_LAN};
    if (facts->meeting == MEETING_ASKING) {
        reach.audience = AUDIENCE_PENDING;
        error_set(&reach.words, "Calling the meeting point.");
    } else if (facts->meeting != MEETING_NONE) {
        describe_with_meeting_point(facts, &reach);
    } else if (facts->mapping.state == MAPPING_ASKING) {
        reach.audience = AUDIENCE_PENDING;
        error_set(&reach.words, "Asking the router to open the port.");
    } else {
        describe_alone(facts, &reach);
    }
    return reach;
}
