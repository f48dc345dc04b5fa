// Our own fonts, and a few of the system's for other scripts. Reading all of the system's, as
// Fontconfig would, holds the first start up.
#include "client/engine/native/font_config.h"

#include <stdlib.h>

#include "common/platform/file.h"
#include "common/platform/windows/win32.h"

const char NO_FONTS[] = "its fonts are missing; unpack the whole zip, and run Gloam from there";

// Chinese, Japanese, Korean, the scripts of India, Thai, and symbols.
static const char *const SYSTEM_FONTS[] = {"msyh.ttc",    "YuGothM.ttc", "malgun.ttf",
                                           "Nirmala.ttf", "Nirmala.ttc", "LeelawUI.ttf",
                                           "seguisym.ttf"};

static bool is_font(const char *name)
{
    return text_ends_with(name, ".ttf") || text_ends_with(name, ".otf");
}

static void add(FcConfig *config, const Path *folder, const char *name)
{
    FcConfigAppFontAddFile(config, (const FcChar8 *)path_join(folder->text, name).text);
}

FcConfig *font_config_load(void)
{
    FcConfig *config = FcConfigCreate();
    Path folder = path_of_built("fonts");
    int count = 0;
    FileInfo *own = folder_list(folder.text, is_font, &count, &(Error){""});
    for (int i = 0; i < count; i++) {
        add(config, &folder, own[i].name);
    }
    free(own);
    GetWindowsDirectoryA(folder.text, sizeof folder.text);
    folder = path_join(folder.text, "Fonts");
    for (int i = 0; count > 0 && i < COUNT_OF(SYSTEM_FONTS); i++) {
        add(config, &folder, SYSTEM_FONTS[i]);
    }
    return config;
}
