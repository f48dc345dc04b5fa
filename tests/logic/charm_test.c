// Each charm does what its sentence says: a trial that succeeds with it, and fails without it.
#include "common/bots/charm_choice.h"
#include "common/defs/effect_kind.h"
#include "common/game/charms/effects.h"
#include "common/game/world/items.h"
#include "common/game/world/lamp.h"
#include "common/game/world/lantern.h"
#include "common/game/world/score.h"
#include "common/view/perception.h"
#include "tests/logic/round.h"

enum { SETTLE = TICK_RATE }; // Time for an effect to reach a ghost and burn it.

static TestRound *open_with(CharmSet charms, WeaponId weapon)
{
    TestRound *round =
        round_open_with((WorldSetup){.mode = MODE_NIGHT,
                                     .level = sketch_level("L...L...L......................L\n"
                                                           "................................\n"
                                                           "................................\n"
                                                           "................................\n"
                                                           "................................\n"
                                                           "................................\n"
                                                           "................................\n"
                                                           "..........P.....................\n"
                                                           "................................\n"
                                                           "................................\n"
                                                           "................................\n"
                                                           "................................\n"
                                                           "................................\n"),
                                     .seed = 1,
                                     .carry = {.charms = {charms}, .weapons = {weapon}}});
    round_join(round, 0, TEAM_NONE);
    return round;
}

static Object *self(const TestRound *round)
{
    return world_object(round->world, 0);
}

// A ghost that stays where it is put, so many tiles from player 0.
static Object *dummy(TestRound *round, int x, int y)
{
    Object *ghost = round_ghost(round, (Vec){15 * TILE, 4 * TILE});
    world_place(round->world, ghost, tile_centre(vec_add(tile_of(self(round)->at), (Vec){x, y})));
    ghost_stun(round->world, ghost, 60 * TICK_RATE);
    return ghost;
}

static int scattered(TestRound *round)
{
    round_run(round, SETTLE);
    return round->counts[EVENT_GHOST_SCATTERED];
}

static int stunned(TestRound *round)
{
    round_run(round, SETTLE);
    return round->counts[EVENT_GHOST_STUNNED];
}

static void flash(TestRound *round)
{
    round_press(round, 0, BUTTON_SHUTTER, SHUTTER_CHARGE_TICKS);
    round_run(round, 2);
}

static void tap(TestRound *round, int button)
{
    round_press(round, 0, button, 1);
}

static void shoot(TestRound *round)
{
    round_press(round, 0, BUTTON_ATTACK, weapon_at(WEAPON_BOW)->draw_ticks + 2);
}

static int count_effects(const TestRound *round, EffectKindId kind)
{
    int count = 0;
    FOR_EACH_OBJECT (effect, round->world, ENTITY_EFFECT) {
        count += effect->variant == (int32_t)kind;
    }
    return count;
}

static int travel(TestRound *round, int buttons, int ticks)
{
    int start = self(round)->at.x;
    round_press(round, 0, buttons, ticks);
    return self(round)->at.x - start;
}

static void join_friend(TestRound *round, int tiles)
{
    round_join(round, 1, TEAM_NONE);
    round_put(round, 1, vec_add(self(round)->at, (Vec){tiles * TILE, 0}));
}

// A ghost, just as its lunge at player 0 begins.
static const Object *await_lunge(TestRound *round)
{
    const Object *ghost = round_ghost(round, (Vec){3 * TILE, 0});
    for (int tick = 0; tick < 10 * TICK_RATE && !ghost_is_harmful(ghost); tick++) {
        round_run(round, 1);
    }
    return ghost;
}

static bool wide_wick(TestRound *round)
{
    const Object *ghost = await_lunge(round);
    return world_lamp_radius(round->world, self(round)) > LAMP_RADIUS + TILE &&
           vec_length(ghost->ghost.course) < GHOST_LUNGE_SPEED * 2 / 3;
}

static bool hair_trigger(TestRound *round)
{
    round_press(round, 0, BUTTON_SHUTTER, SHUTTER_CHARGE_TICKS / 3);
    round_run(round, 1);
    bool has_flashed = round_player(round, 0)->avatar.flash_wait > 0;
    round_run(round, FLASH_WAIT_TICKS * 3 / 4);
    return has_flashed && round_player(round, 0)->avatar.flash_wait == 0;
}

static bool sunburst(TestRound *round)
{
    dummy(round, 4, 0);
    dummy(round, -6, 0);
    flash(round);
    return round_player(round, 0)->avatar.flash_wait == 0 && scattered(round) == 1;
}

static bool fire_ring(TestRound *round)
{
    flash(round);
    dummy(round, 0, 2);
    dummy(round, -2, 0);
    dummy(round, 1, 0);
    return scattered(round) == 2;
}

static bool owl_eye(TestRound *round)
{
    await_lunge(round);
    round_press(round, 0, BUTTON_SHUTTER, GHOST_LUNGE_TICKS);
    const Object *ghost = dummy(round, 8, 3);
    round->held[0].move.x = MOVE_MAX;
    return round->counts[EVENT_HIT] == 0 && travel(round, BUTTON_SHUTTER, 30) > 35 * WALK_SPEED &&
           ghost->flags & FLAG_SPOTTED;
}

static bool burning_glass(TestRound *round)
{
    dummy(round, 4, 0);
    dummy(round, 3, 2);
    round_run(round, SETTLE);
    dummy(round, 4, 0);
    bool has_cooled = scattered(round) == 1 && count_effects(round, EFFECT_BEAM) == 0;
    round_run(round, 4 * SETTLE);
    return has_cooled && scattered(round) == 2;
}

static bool lodestone(TestRound *round)
{
    for (int i = 0; i < 25; i++) {
        mask_set(round->world->ground.embers,
                 vec_add(tile_of(self(round)->at), (Vec){i % 5 - 2, i / 5 - 2}), true);
    }
    dummy(round, 2, 0);
    return stunned(round) == 1 && round->counts[EVENT_EMBER] >= 20;
}

static bool moth(TestRound *round)
{
    dummy(round, 2, 0);
    dummy(round, -2, 0);
    bool has_met_one = scattered(round) == 1;
    round_run(round, 3 * SETTLE);
    return has_met_one && scattered(round) >= 2;
}

static bool long_taper(TestRound *round)
{
    dummy(round, 15, -5);
    round_put(round, 0, tile_centre((Vec){28, 2}));
    return stunned(round) == 1 && lantern_is_lit(round_at(round, 31, 0, ENTITY_LANTERN));
}

static bool pyre(TestRound *round)
{
    dummy(round, 2, 0);
    dummy(round, 4, 0);
    tap(round, BUTTON_ATTACK);
    return scattered(round) == 2 && count_effects(round, EFFECT_FIRE) == 2;
}

static bool bellows(TestRound *round)
{
    world_give_charm(round->world, 0, CHARM_CINDER_HEELS);
    tap(round, BUTTON_DASH);
    round_run(round, effect_kind_at(EFFECT_FIRE)->life_ticks * 3 / 2);
    dummy(round, -1, 1);
    return scattered(round) == 1;
}

static bool cinder_heels(TestRound *round)
{
    dummy(round, 0, 3);
    tap(round, BUTTON_DASH);
    round_run(round, SETTLE);
    dummy(round, -1, 0);
    return scattered(round) == 2;
}

static bool comet(TestRound *round)
{
    dummy(round, 2, 0);
    tap(round, BUTTON_DASH);
    round_run(round, DASH_TICKS);
    return round_player(round, 0)->avatar.dash_wait == 0 && scattered(round) == 1;
}

static bool second_wind(TestRound *round)
{
    round_player(round, 0)->hearts = 1;
    await_lunge(round);
    round->held[0].aim = UP;
    tap(round, BUTTON_DASH);
    round_run(round, DASH_WAIT_TICKS / 2);
    return round_player(round, 0)->hearts == HEARTS_FULL &&
           round_player(round, 0)->avatar.dash_wait == 0;
}

static bool thunderclap(TestRound *round)
{
    const Object *ghost = dummy(round, 4, 0);
    int start = ghost->at.x;
    tap(round, BUTTON_DASH);
    return stunned(round) == 1 && ghost->at.x > start + TILE;
}

static bool close_shave(TestRound *round)
{
    await_lunge(round);
    int burnt = round_player(round, 0)->burnt;
    round->held[0].aim = UP;
    tap(round, BUTTON_DASH);
    return round->counts[EVENT_GHOST_STUNNED] == 1 && round_player(round, 0)->burnt <= burnt + 100;
}

static bool snare(TestRound *round)
{
    tap(round, BUTTON_DASH);
    round_run(round, SETTLE);
    dummy(round, -2, 3);
    bool has_waited = scattered(round) == 0;
    dummy(round, -2, 0);
    return has_waited && scattered(round) == 2 && count_effects(round, EFFECT_SNARE) == 0;
}

static bool whirlwind(TestRound *round)
{
    dummy(round, -1, 0);
    dummy(round, 3, 0);
    tap(round, BUTTON_ATTACK);
    return scattered(round) == 2;
}

static bool crescent(TestRound *round)
{
    dummy(round, 5, 0);
    tap(round, BUTTON_ATTACK);
    return stunned(round) == 1;
}

static bool lancer(TestRound *round)
{
    dummy(round, 4, 0);
    tap(round, BUTTON_ATTACK);
    round_run(round, 8);
    return player_is_protected(round->world, self(round)) && scattered(round) == 1;
}

static bool storm_edge(TestRound *round)
{
    dummy(round, 1, 0);
    for (int i = 0; i < 3; i++) {
        dummy(round, 4 + i, i - 1);
    }
    tap(round, BUTTON_ATTACK);
    return scattered(round) == 3;
}

static bool mirror(TestRound *round)
{
    dummy(round, 4, 0);
    round->held[0].buttons = BUTTON_ATTACK;
    return scattered(round) == 1;
}

static bool thorns(TestRound *round)
{
    dummy(round, 0, 2);
    round_ghost(round, (Vec){3 * TILE, 0});
    round->held[0].buttons = BUTTON_ATTACK;
    round_until(round, EVENT_BLOCK, 10 * TICK_RATE);
    return scattered(round) == 2;
}

static bool bell(TestRound *round)
{
    dummy(round, -2, 1);
    dummy(round, 0, -2);
    tap(round, BUTTON_ATTACK);
    return stunned(round) == 2;
}

static bool ram(TestRound *round)
{
    dummy(round, 3, 0);
    tap(round, BUTTON_ATTACK);
    return scattered(round) == 1;
}

static bool torch_arrows(TestRound *round)
{
    shoot(round);
    round_until(round, EVENT_ARROW_STOPPED, 2 * TICK_RATE);
    Vec at = round->last[EVENT_ARROW_STOPPED].at;
    round_run(round, 2);
    Vec beside = vec_add(at, (Vec){0, 2 * TILE});
    Perception *perception = perception_new(round->view.level);
    perception_update(perception, &round->view);
    bool is_seen = perception_reaches(perception, 0, 0, beside);
    perception_free(perception);
    round_ghost(round, vec_sub(at, self(round)->at));
    return is_seen && world_is_lit(round->world, beside) && scattered(round) == 1;
}

static bool fan(TestRound *round)
{
    shoot(round);
    round_run(round, 2);
    return round_count(round, ENTITY_ARROW) == 5;
}

static bool piercer(TestRound *round)
{
    dummy(round, 3, 0);
    dummy(round, 6, 0);
    dummy(round, 6, 3);
    round_press(round, 0, BUTTON_ATTACK, weapon_at(WEAPON_BOW)->wind_up_ticks * 3 / 4);
    return scattered(round) == 2 && round->counts[EVENT_GHOST_STUNNED] > 0;
}

static bool firework(TestRound *round)
{
    dummy(round, 4, 0);
    const Object *beside = dummy(round, 4, 2);
    int start = beside->at.y;
    shoot(round);
    return stunned(round) > 1 && beside->at.y > start + TILE;
}

static bool thread(TestRound *round)
{
    join_friend(round, 6);
    dummy(round, 3, 0);
    dummy(round, 3, 2);
    return scattered(round) == 1;
}

static bool scorch(TestRound *round)
{
    round_visit(round, 0, round_at(round, 8, 0, ENTITY_LANTERN));
    round_put(round, 0, tile_centre((Vec){11, 2}));
    dummy(round, -3, 0);
    return scattered(round) == 1;
}

static bool hearth(TestRound *round)
{
    round_player(round, 0)->hearts = 1;
    round_visit(round, 0, round_at(round, 0, 0, ENTITY_LANTERN));
    round_visit(round, 0, round_at(round, 8, 0, ENTITY_LANTERN));
    bool has_waited = round_player(round, 0)->hearts == 1;
    round_put(round, 0, tile_centre((Vec){4, 2}));
    join_friend(round, 1);
    round_player(round, 1)->hearts = 2;
    round_visit(round, 0, round_at(round, 4, 0, ENTITY_LANTERN));
    return has_waited && round_player(round, 0)->hearts == 2 && round_player(round, 1)->hearts == 3;
}

static bool guardian(TestRound *round)
{
    join_friend(round, 1);
    dummy(round, 4, 0);
    for (int fall = 0; fall < 2; fall++) {
        round_fell(round, 1);
        round_run(round, 4);
    }
    return round_player(round, 1)->hearts == HEARTS_FULL && scattered(round) == 1;
}

static bool stout_heart(TestRound *round)
{
    round->world->twist.heavy = 2;
    await_lunge(round);
    round_until(round, EVENT_HIT, TICK_RATE);
    return round_player(round, 0)->hearts == HEARTS_FULL;
}

static bool quick_hands(TestRound *round)
{
    const Weapon *sword = weapon_at(WEAPON_SWORD);
    tap(round, BUTTON_ATTACK);
    round_run(round, sword->strike_ticks + (sword->wind_up_ticks + sword->recover_ticks) * 2 / 3);
    return round_player(round, 0)->avatar.action.state == AVATAR_READY;
}

static bool spite(TestRound *round)
{
    dummy(round, 0, 3);
    round_ghost(round, (Vec){2 * TILE, 0});
    round_until(round, EVENT_HIT, 10 * TICK_RATE);
    round_run(round, 4 * TICK_RATE);
    return scattered(round) == 2 && player_is_protected(round->world, self(round));
}

static bool eggshell(TestRound *round)
{
    round_run(round, 10 * TICK_RATE);
    player_hurt(round->world, self(round), NULL, RIGHT);
    round_run(round, 14 * TICK_RATE);
    bool has_waited = !(self(round)->flags & FLAG_ARMOUR);
    round_run(round, 2 * TICK_RATE);
    return has_waited && self(round)->flags & FLAG_ARMOUR;
}

static bool black_candle(TestRound *round)
{
    score_award(round->world, 0, 70);
    round_run(round, 10);
    return round->view.status.scores[TEAM_NONE] == 140 &&
           world_lamp_radius(round->world, self(round)) < LAMP_RADIUS - TILE;
}

static bool glass_heart(TestRound *round)
{
    round_player(round, 0)->avatar.weapon = WEAPON_BOW;
    const Object *ghost = dummy(round, 6, 0);
    dummy(round, 0, 3);
    shoot(round);
    flash(round);
    bool has_waited = scattered(round) == 2 && !(self(round)->flags & FLAG_ARMOUR);
    for (int i = 0; i < 8; i++) {
        world_report(round->world, EVENT_GHOST_SCATTERED, self(round), ghost, 0);
    }
    round_run(round, 1);
    return has_waited && self(round)->flags & FLAG_ARMOUR &&
           round_player(round, 0)->hearts == HEARTS_FULL - 1;
}

static bool (*const TRIALS[CHARM_COUNT])(TestRound *round) = {
    [CHARM_WIDE_WICK] = wide_wick,
    [CHARM_HAIR_TRIGGER] = hair_trigger,
    [CHARM_SUNBURST] = sunburst,
    [CHARM_FIRE_RING] = fire_ring,
    [CHARM_OWL_EYE] = owl_eye,
    [CHARM_BURNING_GLASS] = burning_glass,
    [CHARM_LODESTONE] = lodestone,
    [CHARM_MOTH] = moth,
    [CHARM_LONG_TAPER] = long_taper,
    [CHARM_PYRE] = pyre,
    [CHARM_BELLOWS] = bellows,
    [CHARM_CINDER_HEELS] = cinder_heels,
    [CHARM_COMET] = comet,
    [CHARM_SECOND_WIND] = second_wind,
    [CHARM_THUNDERCLAP] = thunderclap,
    [CHARM_CLOSE_SHAVE] = close_shave,
    [CHARM_SNARE] = snare,
    [CHARM_WHIRLWIND] = whirlwind,
    [CHARM_CRESCENT] = crescent,
    [CHARM_LANCER] = lancer,
    [CHARM_STORM_EDGE] = storm_edge,
    [CHARM_MIRROR] = mirror,
    [CHARM_THORNS] = thorns,
    [CHARM_BELL] = bell,
    [CHARM_RAM] = ram,
    [CHARM_TORCH_ARROWS] = torch_arrows,
    [CHARM_FAN] = fan,
    [CHARM_PIERCER] = piercer,
    [CHARM_FIREWORK] = firework,
    [CHARM_THREAD] = thread,
    [CHARM_SCORCH] = scorch,
    [CHARM_HEARTH] = hearth,
    [CHARM_GUARDIAN] = guardian,
    [CHARM_STOUT_HEART] = stout_heart,
    [CHARM_QUICK_HANDS] = quick_hands,
    [CHARM_SPITE] = spite,
    [CHARM_EGGSHELL] = eggshell,
    [CHARM_BLACK_CANDLE] = black_candle,
    [CHARM_GLASS_HEART] = glass_heart,
};

TEST(each_charm_does_what_its_sentence_says_and_nothing_else_does_that)
{
    int faults = 0;
    for (int trial = 0; trial < 2 * CHARM_COUNT; trial++) {
        int charm = trial / 2;
        bool is_held = trial % 2;
        assert_non_null(TRIALS[charm]);
        TestRound *round =
            open_with(is_held ? charm_set_with(0, charm) : 0, max_int(charm_weapon(charm), 0));
        if (TRIALS[charm](round) != is_held) {
            print_error("%s %s\n", charm_name(charm), is_held ? "does not work" : "works unheld");
            faults++;
        }
        round_close(round);
    }
    assert_int_equal(faults, 0);
}

TEST(there_are_thirty_at_least_and_at_most_a_quarter_only_change_a_number)
{
    int numbers = 0;
    for (int charm = 0; charm < CHARM_COUNT; charm++) {
        assert_int_equal(charm_find(charm_name(charm)), charm);
        numbers += charm_at(charm)->is_number;
    }
    assert_true(CHARM_COUNT >= 30 && numbers * 4 <= CHARM_COUNT);
}

TEST(an_offer_suits_the_weapon_the_team_and_what_is_held)
{
    CharmSet heels = charm_set_with(0, CHARM_CINDER_HEELS);
    assert_false(charm_suits(CHARM_CINDER_HEELS, heels, WEAPON_SWORD, 1));
    assert_false(charm_suits(CHARM_FAN, 0, WEAPON_SWORD, 1));
    assert_true(charm_suits(CHARM_FAN, 0, WEAPON_BOW, 1));
    assert_false(charm_suits(CHARM_THREAD, 0, WEAPON_BOW, 1));
    assert_true(charm_suits(CHARM_THREAD, 0, WEAPON_BOW, 2));
    assert_false(charm_suits(CHARM_BELLOWS, 0, WEAPON_BOW, 1));
    assert_true(charm_suits(CHARM_BELLOWS, heels, WEAPON_BOW, 1));
    const int32_t offer[] = {CHARM_BLACK_CANDLE, CHARM_THREAD, CHARM_COMET};
    assert_int_equal(bot_choose_charm(offer, COUNT_OF(offer), 0, WEAPON_BOW, 1), 2);
}

TEST(a_weapons_charm_lies_idle_with_another_weapon)
{
    TestRound *round = open_with(charm_set_with(0, CHARM_LANCER), WEAPON_BOW);
    assert_int_equal(round_player(round, 0)->avatar.stats.lunge, 0);
    round_player(round, 0)->avatar.weapon = WEAPON_SWORD;
    round_run(round, 1);
    assert_true(round_player(round, 0)->avatar.stats.lunge > 0);
    round_close(round);
}

TEST(leaving_and_coming_back_does_not_fill_a_charms_heart)
{
    TestRound *round = open_with(charm_set_with(0, CHARM_STOUT_HEART), WEAPON_SWORD);
    round_run(round, 1);
    player_hurt(round->world, self(round), NULL, RIGHT);
    world_step_out(round->world, 0);
    round_run(round, 20 * TICK_RATE);
    round_join(round, 0, TEAM_NONE);
    assert_int_equal(round_player(round, 0)->hearts, HEARTS_FULL);
    round_close(round);
}

TEST(charms_combine_so_that_a_close_shave_sets_off_a_sunburst_whose_victim_leaves_a_pyre)
{
    TestRound *round = open_with(charm_set_with(0, CHARM_CLOSE_SHAVE), WEAPON_SWORD);
    world_give_charm(round->world, 0, CHARM_SUNBURST);
    world_give_charm(round->world, 0, CHARM_PYRE);
    assert_true(close_shave(round));
    assert_int_equal(scattered(round), 1);
    assert_int_equal(count_effects(round, EFFECT_FIRE), 1);
    round_close(round);
}

TEST(no_charm_stops_an_elder_before_its_third_wound)
{
    TestRound *round = open_with(charm_set_with(0, CHARM_COMET), WEAPON_SWORD);
    round->world->twist.elders = 100;
    Object *elder = round_ghost(round, (Vec){8 * TILE, 0});
    Source source = {0, CHARM_COMET};
    static const Harm HARMS[] = {HARM_DAZZLE, HARM_STUN, HARM_DAZZLE, HARM_SCATTER};
    for (int i = 0; i < COUNT_OF(HARMS); i++) {
        assert_false(harm_ghost(round->world, source, elder, HARMS[i], elder->at));
        assert_true(ghost_is_solid(elder) && elder->ghost.machine.state != GHOST_STUNNED);
    }
    round_run(round, 1);
    assert_int_equal(view_find(&round->view, elder->slot)->hearts, 1);
    assert_true(harm_ghost(round->world, source, elder, HARM_SHOVE, elder->at));
    assert_false(ghost_is_solid(elder));
    round_close(round);
}

static void hold_beam_on(TestRound *round, const Object *boss)
{
    for (int tick = 0; tick < 6 * SETTLE; tick++) {
        round_put(round, 0, vec_sub(boss->at, (Vec){TILE, 0}));
        round_run(round, 1);
    }
}

TEST(a_charm_wounds_a_boss_only_once_its_puzzle_has_exposed_it)
{
    Level *level = sketch_level("........................L\n"
                                ".........................\n"
                                ".........................\n"
                                ".....P..L...D............\n"
                                ".........................\n"
                                ".........................\n");
    sketch_name_ghosts(level, "thornking");
    TestRound *round =
        round_open_with((WorldSetup){.mode = MODE_NIGHT,
                                     .level = level,
                                     .carry.charms = {charm_set_with(0, CHARM_BURNING_GLASS)}});
    round_join(round, 0, TEAM_NONE);
    player_set_grace(round->world, self(round), 60 * TICK_RATE);
    round_run(round, 6 * TICK_RATE);
    const Object *boss = world_first(round->world, ENTITY_GHOST);
    hold_beam_on(round, boss);
    assert_int_equal(round->view.status.boss_health, 100);

    round_visit(round, 0, round_at(round, 8, 3, ENTITY_LANTERN));
    tap(round, BUTTON_USE);
    hold_beam_on(round, boss);
    assert_int_equal(round->counts[EVENT_BOSS_EXPOSED], 1);
    assert_in_range(round->view.status.boss_health, 67, 99);
    round_close(round);
}

// Each tick's capture is checked against what a snapshot can carry.
TEST(eight_players_with_every_charm_fill_the_world_with_effects_and_no_more)
{
    TestRound *round = open_with(ALL_CHARMS, WEAPON_BOW);
    for (int player = 1; player < RUN_PLAYERS_MAX; player++) {
        round->world->setup.carry.charms[player] = ALL_CHARMS;
        round->world->setup.carry.weapons[player] = player % WEAPON_COUNT;
        round_join(round, player, TEAM_NONE);
    }
    Rng rng = {3};
    int most = 0;
    for (int turn = 0; turn < 40; turn++) {
        for (int player = 0; player < RUN_PLAYERS_MAX; player++) {
            int aim = rng_below(&rng, ANGLE_STEPS);
            round->held[player] =
                (Command){vec_from_angle(aim, MOVE_MAX), aim, rng_below(&rng, BUTTONS_ALL)};
        }
        ghost_raise(round->world, self(round)->at, GHOST_CHASER, ROLE_GUARD);
        round_run(round, 30);
        most = max_int(most, round_count(round, ENTITY_EFFECT));
    }
    assert_in_range(most, EFFECTS_MAX - 4, EFFECTS_MAX);
    round_close(round);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_charm_does_what_its_sentence_says_and_nothing_else_does_that),
        cmocka_unit_test(there_are_thirty_at_least_and_at_most_a_quarter_only_change_a_number),
        cmocka_unit_test(an_offer_suits_the_weapon_the_team_and_what_is_held),
        cmocka_unit_test(a_weapons_charm_lies_idle_with_another_weapon),
        cmocka_unit_test(a_charm_wounds_a_boss_only_once_its_puzzle_has_exposed_it),
        cmocka_unit_test(leaving_and_coming_back_does_not_fill_a_charms_heart),
        cmocka_unit_test(
            charms_combine_so_that_a_close_shave_sets_off_a_sunburst_whose_victim_leaves_a_pyre),
        cmocka_unit_test(eight_players_with_every_charm_fill_the_world_with_effects_and_no_more),
        cmocka_unit_test(no_charm_stops_an_elder_before_its_third_wound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
