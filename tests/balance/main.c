// gloam-balance: measures the game's balance with seeded rounds between bots.
#include <stdio.h>
#include <string.h>

#include "common/base/text.h"
#include "tests/balance/study.h"

static const struct {
    const char *name;
    void (*run)(Study *study);
} STUDIES[] = {
    {"triangle", study_triangle}, {"pack", study_pack},           {"curve", study_curve},
    {"sides", study_sides},       {"generated", study_generated}, {"ticks", study_ticks},
};

static void print_usage(FILE *stream)
{
    fputs("Usage: gloam-balance [--seed N] [--percent 1..1000] [STUDY...]\n"
          "Exits 1 if a target is missed. --percent scales the number of rounds.\n"
          "Studies, all by default:",
          stream);
    for (int i = 0; i < COUNT_OF(STUDIES); i++) {
        fprintf(stream, " %s", STUDIES[i].name);
    }
    fputs("\n", stream);
}

// Takes one word, or an option and its number. Returns how many it took; 0 for a bad one.
static int read_argument(char **words, int *seed, int *percent, unsigned *chosen)
{
    if (strcmp(words[0], "--seed") == 0) {
        return words[1] && text_to_int(words[1], 0, INT32_MAX, seed) ? 2 : 0;
    }
    if (strcmp(words[0], "--percent") == 0) {
        return words[1] && text_to_int(words[1], 1, 1000, percent) ? 2 : 0;
    }
    for (int i = 0; i < COUNT_OF(STUDIES); i++) {
        if (strcmp(words[0], STUDIES[i].name) == 0) {
            *chosen |= 1U << i;
            return 1;
        }
    }
    return 0;
}

int main(int argc, char **argv)
{
    int seed = 1;
    int percent = 100;
    unsigned chosen = 0;
    Error error;
    for (int i = 1, taken; i < argc; i += taken) {
        if (strcmp(argv[i], "--help") == 0) {
            print_usage(stdout);
            return 0;
        }
        taken = read_argument(&argv[i], &seed, &percent, &chosen);
        if (taken == 0) {
            error_set(&error, "%s: not a study, or an option without a good number", argv[i]);
            fprintf(stderr, "gloam-balance: %s\n", error.text);
            print_usage(stderr);
            return 2;
        }
    }

    Catalogue *catalogue = catalogue_open(LEVELS_DIR, NULL, (Warnings){0}, &error);
    if (!catalogue) {
        fprintf(stderr, "gloam-balance: %s\n", error.text);
        return 1;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    Study study = {.catalogue = catalogue, .seed = (uint64_t)seed, .percent = percent};
    for (int i = 0; i < COUNT_OF(STUDIES); i++) {
        if (!chosen || chosen >> i & 1) {
            STUDIES[i].run(&study);
            puts("");
        }
    }
    catalogue_close(catalogue);
    printf("Targets missed: %d\n", study.misses);
    return study.misses > 0;
}
