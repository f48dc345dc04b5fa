// gloam-balance: measures the game's balance with seeded rounds between bots.
#include <stdio.h>
#include <string.h>

#include "common/config/option.h"
#include "tests/balance/study.h"

static const struct {
    const char *name;
    void (*run)(Study *study);
} STUDIES[] = {
    {"triangle", study_triangle}, {"pack", study_pack},           {"curve", study_curve},
    {"sides", study_sides},       {"generated", study_generated}, {"ticks", study_ticks},
    {"scores", study_scores},     {"pace", study_pace},           {"teamwork", study_teamwork},
    {"charms", study_charms},     {"night", study_night},         {"haunt", study_haunt},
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

static bool choose_studies(const char **names, unsigned *chosen, Error *error)
{
    for (; *names; names++) {
        int study = 0;
        while (study < COUNT_OF(STUDIES) && strcmp(*names, STUDIES[study].name) != 0) {
            study++;
        }
        if (study == COUNT_OF(STUDIES)) {
            return error_set(error, "%s: no such study", *names);
        }
        *chosen |= 1U << study;
    }
    return true;
}

typedef struct {
    int seed, percent;
    bool wants_help;
} BalanceFlags;

static const Option FLAGS[] = {
    {"seed", &NUMBER_KIND, MEMBER(BalanceFlags, seed), 0, INT32_MAX},
    {"percent", &NUMBER_KIND, MEMBER(BalanceFlags, percent), 1, 1000},
    {"help", &FLAG_KIND, MEMBER(BalanceFlags, wants_help)},
};

int main(int argc, char **argv)
{
    BalanceFlags flags = {.seed = 1, .percent = 100};
    const char **words = (void *)(argv + (argc > 0));
    unsigned chosen = 0;
    Error error;
    if (!options_read_flags(OPTION_TABLE(FLAGS), words, words, &flags, &error) ||
        !choose_studies(words, &chosen, &error)) {
        fprintf(stderr, "gloam-balance: %s\n", error.text);
        print_usage(stderr);
        return 2;
    }
    if (flags.wants_help) {
        print_usage(stdout);
        return 0;
    }

    Catalogue *catalogue = catalogue_open(LEVELS_DIR, NULL, (Warnings){0}, &error);
    if (!catalogue) {
        fprintf(stderr, "gloam-balance: %s\n", error.text);
        return 1;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    Study study = {.catalogue = catalogue, .seed = (uint64_t)flags.seed, .percent = flags.percent};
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
