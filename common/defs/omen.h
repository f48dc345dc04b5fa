// What bends the rules of a stage: the omen that the team chose, and the rules of a deeper night.
// Each is one row in omen.c.
#pragma once

#include "common/defs/night.h"

// ROW(member). Zero changes nothing, and twists add up.
#define TWIST_ROWS(ROW)                                                             \
    ROW(clock) /* These four in per cent, on top of the difficulty. */              \
    ROW(lamp_burn)                                                                  \
    ROW(ghost_speed)                                                                \
    ROW(pressure)                                                                   \
    ROW(fury)      /* Per cent: the pack's waves are bigger and quicker. */         \
    ROW(heavy)     /* More hearts that a ghost's blow takes. */                     \
    ROW(hardy)     /* Per cent quicker that a ghost comes round. */                 \
    ROW(elders)    /* Per cent of common ghosts; past 100, they take more blows. */ \
    ROW(escort)    /* Per cent more ghosts that a boss calls. */                    \
    ROW(tough)     /* More blows that an elder takes. */                            \
    ROW(gusts)     /* A minute. */                                                  \
    ROW(dens)      /* More of them. */                                              \
    ROW(snuffers)  /* Dens that gain one. */                                        \
    ROW(strangers) /* Dens that gain another district's ghost. */                   \
    ROW(spill)     /* Per cent of a lamp, at each dash. */                          \
    ROW(frozen)    /* Per cent of the rooms. */                                     \
    ROW(overgrown) /* Per cent of the doorways. */                                  \
    ROW(barren)    /* Per cent of the embers, which are gone. */                    \
    ROW(no_flares)                                                                  \
    ROW(forgetting)    /* The map keeps only what is lit. */                        \
    ROW(tolling)       /* A lantern, as it is lit, brings on the pack. */           \
    ROW(no_spare_life) /* A boss gives none. */

#define TWIST_MEMBER(member) int32_t member;
typedef struct {
    TWIST_ROWS(TWIST_MEMBER)
} Twist;

// Replays store an omen's number, so a new one goes at the end.
enum { OMEN_NONE, OMEN_COUNT = 13 };

typedef struct {
    const char *name;
    const char *title;
    const char *sentence;
    const char *art;
    Reward reward;
    Twist twist;
} Omen;

typedef struct {
    const char *sentence;
    Twist twist;
} Depth;

const Omen *omen_at(int omen);
const char *omen_name(int omen);
// The rule that this night adds to those before it. `depth` is from 0 to DEPTH_MAX.
const Depth *depth_at(int depth);

// Its district's weather, its lateness, its omen and every rule down to its depth, together.
Twist stage_twist(const NightStage *stage);
// Its omen's, or a boss's life.
Reward stage_reward(const NightStage *stage);
// What a ghost's blow takes. One who plays alone has no rescuer, and is spared a heart of it.
int twist_blow_hearts(const Twist *twist, int team_size);
