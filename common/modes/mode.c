#include "common/modes/mode.h"

#include "common/base/text.h"

#define MODE_DECLARATION(id) extern const Mode id##_MODE;
MODES(MODE_DECLARATION)

#define MODE_TABLE_ROW(id) &id##_MODE,
static const Mode *const ALL[] = {MODES(MODE_TABLE_ROW)};

const Mode *mode_at(int mode)
{
    return ALL[mode];
}

int mode_find(const char *name)
{
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        if (text_same_name(ALL[mode]->name, name)) {
            return mode;
        }
    }
    return -1;
}
