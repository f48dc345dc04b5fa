// Typing without a keyboard, and the chat line that the Lobby and the game share.
#pragma once

#include "client/screens/page.h"

// Sends the line, unless it is blank, and empties it.
void spelling_send_chat(Context *context);
