// Whether a maker probably meant one of our words.
#pragma once

#include <string.h>

#include "common/base/text.h"
#include "common/config/option.h"

static inline bool is_near_miss(const char *typed, const char *word)
{
    // The lengths rule out nearly every pair, at far less cost than counting slips.
    size_t length = strlen(word);
    size_t typed_length = text_length_within(typed, length + 3);
    return typed_length + 2 >= length && typed_length <= length + 2 &&
           option_is_meant(&(Option){.key = word}, typed);
}
