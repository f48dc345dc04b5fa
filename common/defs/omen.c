#include "common/defs/omen.h"

#include "common/base/basics.h"
#include "common/defs/district.h"

static const Omen OMENS[OMEN_COUNT] = {
    {"none",
     "A quiet way",
     "Nothing stirs that did not stir before.",
     "hud/lamp",
     REWARD_NONE,
     {0}},
    {"gale",
     "Gale",
     "Gusts gutter any lamp that no wall shelters.",
     "omen/gale",
     REWARD_EMBERS,
     {.gusts = 4}},
    {"black_frost",
     "Black Frost",
     "Most floors have turned to ice.",
     "district/mere",
     REWARD_EMBERS,
     {.frozen = 70}},
    {"short_wick",
     "Short Wick",
     "The clock is a quarter shorter.",
     "omen/wick",
     REWARD_SCORE,
     {.clock = -25}},
    {"famine",
     "Famine",
     "Embers are scarce, and lamps burn down faster.",
     "omen/famine",
     REWARD_LIFE,
     {.barren = 70, .lamp_burn = 50}},
    {"swarm",
     "Swarm",
     "More dens have opened, and the pack rests less.",
     "omen/swarm",
     REWARD_CHARM,
     {.dens = 3, .pressure = 40}},
    {"blood_moon",
     "Blood Moon",
     "Every ghost is faster.",
     "omen/moon",
     REWARD_CHARM,
     {.ghost_speed = 14}},
    {"cracked_glass",
     "Cracked Glass",
     "Every dash spills oil from your lamp.",
     "hud/dash",
     REWARD_SCORE,
     {.spill = 15}},
    {"cold_breath",
     "Cold Breath",
     "Snuffers are abroad, and put out what you light.",
     "omen/breath",
     REWARD_LIFE,
     {.snuffers = 2}},
    {"strangers",
     "Strangers",
     "The ghosts of other districts have come here.",
     "omen/strangers",
     REWARD_CHARM,
     {.strangers = 4}},
    {"overgrowth",
     "Overgrowth",
     "Hedges choke the doorways. Burn your way through.",
     "district/garden",
     REWARD_EMBERS,
     {.overgrown = 65}},
    {"oblivion",
     "Oblivion",
     "The map keeps forgetting where you have been.",
     "omen/oblivion",
     REWARD_SCORE,
     {.forgetting = 1}},
    {"tolling",
     "Tolling",
     "Each lantern rings as it is lit, and the pack comes.",
     "omen/bell",
     REWARD_LIFE,
     {.tolling = 1}},
};

static const Depth DEPTHS[DEPTH_MAX + 1] = {
    {"The night as it has always been.", {0}},
    {"Elders are abroad from dusk.", {.elders = 5}},
    {"Half of the embers are gone, and lamps burn faster.",
     {.barren = 50, .lamp_burn = 40, .fury = 10}},
    {"Two more dens open in every stage.", {.dens = 2}},
    {"Bosses are quicker, and call a bigger escort.", {.escort = 25, .pressure = 10}},
    {"The pack rests less, and there are no flares.", {.pressure = 10, .no_flares = 1}},
    {"A fallen boss no longer gives a life.", {.no_spare_life = 1}},
    {"Ghosts are faster, and come round sooner.", {.ghost_speed = 10, .hardy = 100}},
    {"Other districts' ghosts stray in, from dens of their own.", {.strangers = 3, .dens = 3}},
    {"Elders take one more blow.", {.tough = 1}},
    {"Every blow takes one more heart.", {.heavy = 1}},
};

const Omen *omen_at(int omen)
{
    return &OMENS[omen];
}

const char *omen_name(int omen)
{
    return OMENS[omen].name;
}

const Depth *depth_at(int depth)
{
    return &DEPTHS[depth];
}

static void add_twist(Twist *sum, const Twist *twist)
{
#define ADD_MEMBER(member) sum->member += twist->member;
    TWIST_ROWS(ADD_MEMBER)
}

// Charms and bought hearts make a team far stronger as the night goes on, so the pack keeps up:
// in numbers and speed all along, with elders after the first boss, and with less rest after the
// second. Each deeper night adds a little to the numbers and the elders, and the time to fight
// them.
static Twist twist_of_hour(const NightStage *stage)
{
    int number = stage->number;
    int district = number / DISTRICT_STAGES;
    int lateness = (number * (number + 10) / 5 + 1) * district_at(stage->district)->menace / 100;
    int past_first_boss = max_int(number + 1 - DISTRICT_STAGES, 0);
    int past_second_boss = max_int(past_first_boss - DISTRICT_STAGES, 0);
    return (Twist){.clock = 3 * stage->depth,
                   .ghost_speed = lateness,
                   .pressure = 30 * past_second_boss,
                   .fury = 14 * lateness + 6 * stage->depth,
                   .heavy = district,
                   .hardy = 70 * past_second_boss,
                   .elders = 25 * past_first_boss + 2 * stage->depth * (number + 1),
                   .escort = 15 * (district + 1),
                   .dens = lateness / 2};
}

Twist stage_twist(const NightStage *stage)
{
    Twist hour = twist_of_hour(stage);
    Twist sum = {.gusts = district_at(stage->district)->gusts};
    add_twist(&sum, &hour);
    add_twist(&sum, &OMENS[stage->omen].twist);
    for (int depth = 1; depth <= stage->depth; depth++) {
        add_twist(&sum, &DEPTHS[depth].twist);
    }
    return sum;
}

Reward stage_reward(const NightStage *stage)
{
    bool gives_life = night_is_boss_stage(stage->number) && !stage_twist(stage).no_spare_life;
    return gives_life ? REWARD_LIFE : omen_at(stage->omen)->reward;
}

int twist_blow_hearts(const Twist *twist, int team_size)
{
    return max_int(twist->heavy + (team_size > 1), 1);
}
