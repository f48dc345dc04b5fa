// A length of time as minutes and seconds.
#pragma once

#include "common/base/text.h"

static inline ShortText duration_text(int64_t seconds)
{
    return short_text("%d:%02d", (int)(seconds / 60), (int)(seconds % 60));
}
