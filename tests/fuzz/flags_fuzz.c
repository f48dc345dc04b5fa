// Each line of the input is a word of a command line, and a variable of the environment. The first
// is also what a player types as a seed and as a name.
#include <assert.h>
#include <stdlib.h>

#include "common/base/name.h"
#include "common/run/plan.h"
#include "server/config/config.h"
#include "server/config/option_table.h"
#include "tests/fuzz/fuzz.h"

enum { WORDS_MAX = 16 };

static void read_typed(const char *text)
{
    Error error;
    int32_t seed;
    int32_t again;
    if (seed_parse(text, &seed, &error)) {
        assert(seed_parse(seed_text(seed).text, &again, &error) && again == seed);
    }
    char name[NAME_SIZE];
    name_tidy(name, text);
    assert(text_is_clean(name, NAME_CHARS_MAX));
    name_skeleton(name);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = memcpy(NEW_ARRAY(char, size + 1), data, size);
    const char *words[WORDS_MAX + 1] = {0};
    char *rest = text;
    for (int count = 0; count < WORDS_MAX && rest && *rest; count++) {
        words[count] = strsep(&rest, "\n");
    }
    read_typed(text);

    Error error;
    Config *config = config_new();
    bool is_read = options_read_variables(SERVER_OPTIONS, words, config, &error) &&
                   options_read_flags(SERVER_OPTIONS, words, words, config, &error);
    fuzz_expect_of_seed(is_read, "flags that are accepted");
    free(config);
    free(text);
    return 0;
}
