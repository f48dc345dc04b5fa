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

const char *mode_name(int mode)
{
    return ALL[mode]->name;
}

int mode_find(const char *name)
{
    return text_find_name(name, mode_name, MODE_COUNT);
}
