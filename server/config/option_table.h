// The server's options, and the kinds of value that only they have.
#pragma once

#include "common/config/option.h"

extern const OptionTable SERVER_OPTIONS, ROOM_OPTIONS;
extern const OptionKind ROOMS_KIND, MODES_KIND;
