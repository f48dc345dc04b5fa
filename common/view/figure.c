#include "common/view/figure.h"

#include "common/avatar/avatar.h"
#include "common/ghosts/ghost_kind.h"
#include "common/weapons/weapon.h"

static const Field FIELDS[] = {
    FIELD(Figure, at.x, 0, POSITION_MAX),
    FIELD(Figure, at.y, 0, POSITION_MAX),
    FIELD(Figure, velocity.x, -SPEED_MAX, SPEED_MAX),
    FIELD(Figure, velocity.y, -SPEED_MAX, SPEED_MAX),
    FIELD(Figure, aim, 0, ANGLE_STEPS - 1),
    FIELD(Figure, state, 0, STATES_MAX - 1),
    FIELD(Figure, progress, 0, PROGRESS_FULL),
    FIELD(Figure, flags, 0, FLAGS_ALL),
    FIELD(Figure, hearts, 0, HEARTS_FULL),
    FIELD(Figure, variant, 0, VARIANTS_MAX - 1),
    FIELD(Figure, team, 0, TEAM_COUNT - 1),
    FIELD(Figure, generation, 0, FIGURE_GENERATIONS - 1),
    FIELD(Figure, kind, 0, KIND_COUNT - 1),
};

const FieldTable FIGURE_FIELDS = {FIELDS, COUNT_OF(FIELDS)};

_Static_assert((int)AVATAR_STATE_COUNT <= STATES_MAX && (int)GHOST_STATE_COUNT <= STATES_MAX,
               "a figure cannot hold every state");
_Static_assert((int)WEAPON_COUNT <= VARIANTS_MAX && (int)GHOST_KIND_COUNT <= VARIANTS_MAX,
               "a figure cannot hold every variant");

// The values that a variant or a state takes. Left zeroed, there is one, and it has no name.
typedef struct {
    int count;
    const char *(*name)(int value);
} Range;

typedef struct {
    const char *name;
    Range variants, states;
} KindNames;

static const char *avatar_state_name(int state)
{
    return AVATAR_MACHINE.states[state]->name;
}

static const char *ghost_state_name(int state)
{
    return GHOST_MACHINE.states[state]->name;
}

static const char *lantern_state_name(int state)
{
    return state == LANTERN_LIT ? "lit" : "dark";
}

static const char *chest_state_name(int state)
{
    static const char *const NAMES[] = {
        [CHEST_SHUT] = "shut", [CHEST_LOCKED] = "locked", [CHEST_OPEN] = "open"};
    return NAMES[state];
}

static const KindNames KINDS[KIND_COUNT] = {
    [KIND_PLAYER] = {"player",
                     {WEAPON_COUNT, weapon_name},
                     {AVATAR_STATE_COUNT, avatar_state_name}},
    [KIND_GHOST] = {"ghost",
                    {GHOST_KIND_COUNT, ghost_kind_name},
                    {GHOST_STATE_COUNT, ghost_state_name}},
    [KIND_ARROW] = {.name = "arrow"},
    [KIND_LANTERN] = {"lantern", {.count = TEAM_COUNT}, {LANTERN_LIT + 1, lantern_state_name}},
    [KIND_DEN] = {.name = "den"},
    [KIND_CHEST] = {"chest", .states = {CHEST_OPEN + 1, chest_state_name}},
    [KIND_KEY] = {.name = "key"},
    [KIND_KEEPER] = {.name = "keeper"},
    [KIND_FLARE] = {.name = "flare"},
    [KIND_WEAPON] = {"weapon", .variants = {WEAPON_COUNT, weapon_name}},
    [KIND_ARMOUR] = {.name = "armour"},
};

static const char *range_name(const Range *range, int value)
{
    return range->name && value >= 0 && value < range->count ? range->name(value) : "";
}

const char *kind_name(int kind)
{
    return KINDS[kind].name;
}

int kind_variant_count(int kind)
{
    return max_int(KINDS[kind].variants.count, 1);
}

int kind_state_count(int kind)
{
    return max_int(KINDS[kind].states.count, 1);
}

const char *kind_variant_name(int kind, int variant)
{
    return range_name(&KINDS[kind].variants, variant);
}

const char *kind_state_name(int kind, int state)
{
    return range_name(&KINDS[kind].states, state);
}

bool figure_is_possible(const Figure *figure)
{
    return figure->slot >= 0 && figure->slot < SLOTS_MAX &&
           (figure->kind == KIND_PLAYER) == is_player_number(figure->slot) &&
           figure->variant < kind_variant_count(figure->kind) &&
           figure->state < kind_state_count(figure->kind);
}
