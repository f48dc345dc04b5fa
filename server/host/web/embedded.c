// A page cannot listen, so it never has an Embedded.
#include "server/host/embedded.h"

#include <stdlib.h>

Embedded *embedded_start(const EmbeddedOptions *options, Error *error)
{
    (void)options;
    error_set(error, "a browser cannot host a game");
    return NULL;
}

uint16_t embedded_port(const Embedded *embedded)
{
    (void)embedded;
    abort();
}

const WebLinks *embedded_web_links(const Embedded *embedded)
{
    (void)embedded;
    abort();
}

Link embedded_invite(Embedded *embedded)
{
    (void)embedded;
    return (Link){""};
}

void embedded_use_internet(Embedded *embedded, bool is_on, const char *meeting_point)
{
    (void)embedded;
    (void)is_on;
    (void)meeting_point;
    abort();
}

Reach embedded_reach(Embedded *embedded)
{
    (void)embedded;
    abort();
}

void embedded_revoke_invite(Embedded *embedded)
{
    (void)embedded;
}

void embedded_stop(Embedded *embedded)
{
    (void)embedded;
}
