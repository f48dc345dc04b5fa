// The levels that a server offers: the stock ones, a host's own, and generated ones.
#pragma once

#include "common/level/warnings.h"
#include "common/maps/generator/generator.h"

typedef struct Catalogue Catalogue;

// Its name among the game's data, and among the player's.
#define LEVELS_FOLDER "levels"

typedef struct {
    const char *stock_folder;
    const char *own_folder;     // May be NULL or empty.
    bool is_own_optional;       // It may be missing, and if unreadable draws only a warning.
    bool (*is_cancelled)(void); // If given, it is asked after each file.
    bool is_terse;              // It warns only of what is left out.
    Warnings warnings;
} CatalogueSources;

// A bad level is skipped with a warning; a folder that cannot be read is an error.
Catalogue *catalogue_open_from(const CatalogueSources *sources, Error *error);
Catalogue *catalogue_open(const char *stock_folder, const char *extra_folder, Warnings warnings,
                          Error *error);
// The stock levels, and those in a player's own data folder. It is terse.
Catalogue *catalogue_open_players(const char *data_folder, Warnings warnings, Error *error);
// Just that level, as a host's own. It takes a reference of its own.
Catalogue *catalogue_of_one(Level *level);
void catalogue_close(Catalogue *catalogue);

int catalogue_count(const Catalogue *catalogue);
// How many files were left out for a fault.
int catalogue_skipped(const Catalogue *catalogue);
// These two lend the level; retain it to keep it.
Level *catalogue_at(const Catalogue *catalogue, int index);
Level *catalogue_find(const Catalogue *catalogue, const char *name);

// A new reference to what `mode` plays at `stage`, counted from 0: coop's authored levels and then
// generated ones, versus levels in turn, a fresh field for tilt. A host's levels join the turns;
// in coop and tilt, which keep high scores, they are played only when chosen by name.
Level *catalogue_pick(const Catalogue *catalogue, const char *mode, int stage, uint64_t seed);
// The same, for a caller that cannot wait for a maze to be made.
PendingLevel catalogue_order(const Catalogue *catalogue, const char *mode, int stage,
                             uint64_t seed);
// The stage at which `mode` plays the named level, or -1 if it is not part of that order.
int catalogue_stage_of(const Catalogue *catalogue, const char *mode, const char *name);

// An entry of the list that players choose from: the mode's order, then one entry for its generated
// levels if it has any, then the levels outside its order. The list is never empty.
typedef struct {
    Level *level; // Lent; NULL for generated levels.
    int stage;    // -1 outside the order.
} LevelChoice;

int catalogue_choice_count(const Catalogue *catalogue, const char *mode);
// `index` is below that count.
LevelChoice catalogue_choice(const Catalogue *catalogue, const char *mode, int index);
// These two give an index; the second gives -1 for a level that is not in the list.
int catalogue_choice_at_stage(const Catalogue *catalogue, const char *mode, int stage);
int catalogue_choice_of(const Catalogue *catalogue, const char *mode, const Level *level);
