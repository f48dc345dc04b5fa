// What the server does with each message that a session's state accepts.
#pragma once

#include "server/session/session.h"

typedef void Handler(Session *session, const Message *message);

// greeting.c
Handler handle_hello;

// joining.c
Handler handle_ask_rooms, handle_ask_card, handle_join;

// chat.c
Handler handle_rename, handle_say;
