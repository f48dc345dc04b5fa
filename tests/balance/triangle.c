// Duels between equal bots, with different weapons, for one lantern in a pillared yard.
#include <stdio.h>

#include "common/defs/weapon.h"
#include "common/game/world/state.h"
#include "common/level/builder.h"
#include "tests/balance/study.h"

enum { DUELS = 500, YARD_WIDTH = 21, YARD_HEIGHT = 13 };

// Each beats the next.
static const int TRIANGLE[] = {WEAPON_SWORD, WEAPON_BOW, WEAPON_SHIELD};

static Level *build_yard(void)
{
    static const Vec PILLARS[] = {{6, 3}, {14, 3}, {6, 9}, {14, 9}};
    static const Placement PLACES[] = {
        {.kind = "spawn", .tile = {2, YARD_HEIGHT / 2}, .team = TEAM_SUN},
        {.kind = "spawn", .tile = {YARD_WIDTH - 3, YARD_HEIGHT / 2}, .team = TEAM_MOON},
        {.kind = "lantern", .tile = {YARD_WIDTH / 2, YARD_HEIGHT / 2}},
    };
    LevelInfo info = {.name = "yard", .modes = "versus", .is_lit = true};
    LevelBuilder *builder = builder_begin(&info, YARD_WIDTH, YARD_HEIGHT);
    for (int i = 0; i < COUNT_OF(PILLARS); i++) {
        builder_wall(builder, PILLARS[i]);
    }
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        builder_place(builder, &PLACES[i]);
    }
    return builder_finish(builder, &(Error){0});
}

// Returns the player left standing, or NO_PLAYER if the clock runs out.
static int duel(Level *yard, const int weapons[2], BotSkill skill, uint64_t seed)
{
    WorldSetup setup = {.mode = MODE_VERSUS, .level = yard, .seed = seed, .team_size = 2};
    Match *match = match_new(&setup, skill);
    World *world = match->world;
    for (int player = 0; player < 2; player++) {
        world->players[player].avatar.weapon = weapons[player];
    }
    // With a lantern that nobody can own, only a fall ends the round.
    world->status.lantern_total++;
    while (player_is_active(world, 0) && player_is_active(world, 1) && match_step(match)) {
    }
    int lead = player_is_active(world, 0) - player_is_active(world, 1);
    match_free(match);
    return lead == 0 ? NO_PLAYER : lead < 0;
}

static double percent_won(const Study *study, Level *yard, int favoured, int other, BotSkill skill)
{
    int duels = study_rounds(study, DUELS);
    int wins = 0;
    for (int round = 0; round < duels; round++) {
        int side = round % 2;
        int weapons[2] = {side ? other : favoured, side ? favoured : other};
        wins += duel(yard, weapons, skill, study_seed(study, round)) == side;
    }
    return 100.0 * wins / duels;
}

void study_triangle(Study *study)
{
    printf("The triangle: per cent of %d duels won\n%-20s   easy normal   hard\n",
           study_rounds(study, DUELS), "");
    Level *yard = build_yard();
    for (int i = 0; i < COUNT_OF(TRIANGLE); i++) {
        int favoured = TRIANGLE[i];
        int other = TRIANGLE[(i + 1) % COUNT_OF(TRIANGLE)];
        printf("%-6s beats %-7s", weapon_at(favoured)->name, weapon_at(other)->name);
        bool is_met = true;
        for (int skill = 0; skill < SKILL_COUNT; skill++) {
            double percent = percent_won(study, yard, favoured, other, (BotSkill)skill);
            printf(" %6.1f", percent);
            is_met = is_met && percent >= 60 && percent <= 85;
        }
        study_judge(study, is_met, "60 to 85");
    }
    level_release(yard);
}
