#include "client/audio/ceiling.h"

#include <math.h>

#define RECOVERY_SECONDS 0.25F

void ceiling_apply(Ceiling *ceiling, Block *block)
{
    float peak = block_peak(block);
    float loudest = fmaxf(fmaxf(peak, ceiling->held_peak), CEILING_LEVEL);
    float recovered = ceiling->cut * (1 - BLOCK_SECONDS / RECOVERY_SECONDS);
    float cut = fmaxf(1 - CEILING_LEVEL / loudest, recovered > 1e-4F ? recovered : 0);

    Block next = *block;
    *block = ceiling->held;
    block_fade(block, 1 - ceiling->cut, 1 - cut);
    *ceiling = (Ceiling){.held = next, .held_peak = peak, .cut = cut};
}
