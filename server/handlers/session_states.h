// The states of a session. Each lists the messages that it accepts; any other is ignored.
#pragma once

#include "server/session/session.h"

extern const MachineSpec SESSION_MACHINE;

void session_receive(Session *session, const TransportEvent *event);
