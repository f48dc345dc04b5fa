// What every boss has in common. It is warded, and each kind's puzzle cracks the ward; then it lies
// exposed to blows for a while; then it rages while the ward mends. A third of its health is a
// phase. A level has at most one.
#pragma once

#include "common/game/ghosts/mind.h"
#include "common/view/event.h"

typedef struct {
    ObjectId id;
    int32_t damage;
    int32_t damage_limit; // For this exposure.
    int32_t ward;         // Cracks still to make.
    int32_t attack_at;
    int32_t attacks; // So far.
    int32_t glanced_at;
    int32_t link; // A slot that it is busy with, as in its entity; 0 for none.
} Boss;

struct BossRules {
    int wards[BOSS_PHASES];
    int ward_percent_a_friend;
    int attack_ticks[BOSS_PHASES]; // From one attack to the next.
    int cast_ticks;                // For which an attack holds it still.
    int rage_ticks;                // From one burst of a rage to the next.
    GhostKindId minion;
    int escort_percent; // Less where the puzzle leaves no hand free.

    void (*move)(const Mind *mind); // Each tick, while it is warded and free to.
    // Optional, both. Each tick, and for each event, while its ward can be cracked.
    void (*test_ward)(const Mind *mind);
    void (*observe)(const Mind *mind, const Event *event);
    // `turn` counts its attacks.
    void (*attack)(const Mind *mind, int phase, int turn);
    void (*rage)(const Mind *mind, int phase, int turn);
    void (*on_exposed)(const Mind *mind);  // Optional.
    bool (*can_be_hurt)(const Mind *mind); // Optional. Asked while it is exposed.
};

// Raises it asleep, unless the level has one already.
void boss_raise(World *world, Vec at, int kind);
bool boss_is_present(const World *world);
void boss_update(const Mind *mind);
void boss_observe(World *world, const Event *event);
void boss_show(const World *world, EntityState *entity);
// Returns whether the blow wounded it.
bool boss_take_blow(const Mind *mind, Blow blow);

// The rest is for the kinds.
Boss *boss_of(const Mind *mind);
int boss_full_ward(const Mind *mind);
// `by` may be NULL.
void boss_crack_ward(const Mind *mind, const Object *by);
// Announces a charge at the point, and then makes it.
void boss_charge(const Mind *mind, Vec at);
