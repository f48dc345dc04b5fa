#include "common/defs/facing.h"

#include "common/base/text.h"

static const struct {
    const char *name;
    Vec step;
} ALL[FACING_COUNT] = {{"east", {1, 0}}, {"south", {0, 1}}, {"west", {-1, 0}}, {"north", {0, -1}}};

const char *facing_name(int facing)
{
    return ALL[facing].name;
}

int facing_find(const char *name)
{
    return text_find_name(name, facing_name, FACING_COUNT);
}

Vec facing_step(int facing)
{
    return ALL[facing].step;
}
