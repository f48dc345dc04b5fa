// What the server tells people of itself: that chat is logged, and that it is about to stop.
#pragma once

#include "server/session/session.h"

#define CHAT_LOG_NOTICE "This server keeps a log of its chat, which the host can read."
#define NO_CHAT_LOG_NOTICE "This server no longer logs its chat."

// All that holds now, for someone who has just come, or come back.
void notices_brief(Session *session);
void notices_warn_of_restart(Server *server);
// Each tick: repeats that warning as the time nears.
void notices_count_down(Server *server);
const char *notices_of_drain(const Server *server);
