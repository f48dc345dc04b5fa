// The levels that a server offers: the stock ones, a host's own, and generated ones.
#pragma once

#include "common/base/error.h"
#include "common/level/level.h"

typedef struct Catalogue Catalogue;

// Hears of what does not stop the work: a skipped level, an unknown class.
typedef struct {
    void (*warn)(void *context, const char *message);
    void *context;
} Warnings;

// `extra_folder` may be NULL or empty. A bad level is skipped with a warning; a folder that
// cannot be read is an error.
Catalogue *catalogue_open(const char *stock_folder, const char *extra_folder, Warnings warnings,
                          Error *error);
void catalogue_close(Catalogue *catalogue);

int catalogue_count(const Catalogue *catalogue);
// These two lend the level; retain it to keep it.
Level *catalogue_at(const Catalogue *catalogue, int index);
Level *catalogue_find(const Catalogue *catalogue, const char *name);

// A new reference to what `mode` plays at `stage`, counted from 0: coop's authored levels and then
// generated ones, versus levels in turn, a fresh field for tilt.
Level *catalogue_pick(const Catalogue *catalogue, const char *mode, int stage, uint64_t seed);
// The stage at which `mode` plays the named level, or -1 if it is not part of that order.
int catalogue_stage_of(const Catalogue *catalogue, const char *mode, const char *name);
// False for a host's own levels, which earn no high score.
bool catalogue_is_stock(const Catalogue *catalogue, const Level *level);
