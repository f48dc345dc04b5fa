#include "client/engine/native/font_config.h"

const char NO_FONTS[] = "no font is installed; install fonts-cabin and fonts-averia-serif-gwf";

FcConfig *font_config_load(void)
{
    return FcInitLoadConfigAndFonts();
}
