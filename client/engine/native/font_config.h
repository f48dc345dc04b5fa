// Which fonts there are to choose from.
#pragma once

#include <fontconfig/fontconfig.h>

// What to tell a player who has none.
extern const char NO_FONTS[];

FcConfig *font_config_load(void);
