#include "common/run/plan.h"

#include <ctype.h>
#include <string.h>

#include "common/base/hash.h"
#include "common/base/rng.h"

enum { DIGIT_BITS = 5, TONIGHT_CHOICE = 1, SEEDED_CHOICE = PLAN_CHOICES, SAVED_CHOICE };

static const char DIGITS[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

const char *run_kind_name(int kind)
{
    static const char *const NAMES[RUN_KIND_COUNT] = {"fresh", "tonight", "seeded", "saved"};
    return NAMES[kind];
}

RunPlan run_plan_tonight(int day)
{
    Rng rng = {hash_int(hash_text(HASH_START, "tonight"), day)};
    return (RunPlan){.kind = RUN_TONIGHT, .seed = rng_below(&rng, SEED_MAX + 1), .day = day};
}

ShortText run_plan_title(RunPlan plan)
{
    static const char *const TITLES[RUN_KIND_COUNT] = {"The Long Night", "Tonight",
                                                       "A Chosen Night", "The Saved Run"};
    return plan.depth > 0 ? short_text("Deeper Night %d", plan.depth)
                          : short_text("%s", TITLES[plan.kind]);
}

RunPlan run_plan_at_choice(int index)
{
    if (index >= PLAN_CHOICES) {
        return (RunPlan){.kind = index == SEEDED_CHOICE ? RUN_SEEDED : RUN_SAVED};
    }
    return (RunPlan){.kind = index == TONIGHT_CHOICE ? RUN_TONIGHT : RUN_FRESH,
                     .depth = max_int(index - TONIGHT_CHOICE, 0)};
}

int run_plan_choice(RunPlan plan)
{
    static const int CHOICES[RUN_KIND_COUNT] = {0, TONIGHT_CHOICE, SEEDED_CHOICE, SAVED_CHOICE};
    return plan.kind == RUN_FRESH && plan.depth > 0 ? TONIGHT_CHOICE + plan.depth
                                                    : CHOICES[plan.kind];
}

ShortText seed_text(int32_t seed)
{
    char digits[SEED_CHARS];
    for (int i = SEED_CHARS - 1; i >= 0; i--, seed >>= DIGIT_BITS) {
        digits[i] = DIGITS[seed % (1 << DIGIT_BITS)];
    }
    return short_text("%.3s-%.3s", digits, &digits[SEED_CHARS / 2]);
}

static int digit_of(char typed)
{
    int letter = toupper((unsigned char)typed);
    letter = letter == 'O' ? '0' : letter;
    const char *found = strchr(DIGITS, letter == 'I' || letter == 'L' ? '1' : letter);
    return found ? (int)(found - DIGITS) : -1;
}

bool seed_parse(const char *text, int32_t *seed, Error *error)
{
    int count = 0;
    uint32_t value = 0;
    for (; *text; text++) {
        if (*text == '-' || isspace((unsigned char)*text)) {
            continue;
        }
        if (digit_of(*text) < 0) {
            return error_set(error, "No seed has \"%.*s\" in it.", max_int(text_char_size(text), 1),
                             text);
        }
        value = value << DIGIT_BITS | (uint32_t)digit_of(*text);
        count++;
    }
    if (count != SEED_CHARS) {
        return error_set(error, "A seed is six letters and digits, such as K7Q-2XM.");
    }
    *seed = (int32_t)value;
    return true;
}
