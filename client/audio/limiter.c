#include "client/audio/limiter.h"

#include <math.h>

#define RECOVERY_SECONDS 0.25F

void limiter_apply(Limiter *limiter, Block *block)
{
    float peak = block_peak(block);
    float loudest = fmaxf(fmaxf(peak, limiter->held_peak), LIMITER_CEILING);
    float recovered = limiter->cut * (1 - BLOCK_SECONDS / RECOVERY_SECONDS);
    float cut = fmaxf(1 - LIMITER_CEILING / loudest, recovered > 1e-4F ? recovered : 0);

    Block next = *block;
    *block = limiter->held;
    block_fade(block, 1 - limiter->cut, 1 - cut);
    *limiter = (Limiter){.held = next, .held_peak = peak, .cut = cut};
}
