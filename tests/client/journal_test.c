// What earns a place in the journal, how it is kept, and who sees the outfit.
#include <stdlib.h>

#include "client/play/journal.h"
#include "client/screens/flow.h"
#include "tests/client/virtual_input.h"
#include "tests/support/scratch.h"
#include "tests/support/sketch.h"

enum { SELF = 0, FRIEND = 1 };

typedef struct {
    Notices notices;
    Progress progress;
    DeedCounts counts;
    int round;
    View view;
    Run run;
} Player;

static Player *player_new(void **state)
{
    const Path *folder = *state;
    Player *player = NEW(Player);
    progress_open(&player->progress, folder->text, &player->notices);
    player->view = (View){.viewer = SELF, .has_avatar = true, .status.seconds_total = 100};
    return player;
}

static void player_free(Player *player)
{
    progress_close(&player->progress);
    view_free(&player->view);
    free(player);
}

static void observe(Player *player)
{
    journal_observe(&player->progress, &player->counts, player->round,
                    (Moment){&player->view, &player->run, 0});
    player->view.event_count = 0;
}

static void witness(Player *player, int times, Event event)
{
    for (int i = 0; i < times; i++) {
        view_add_event(&player->view, &event);
        observe(player);
    }
}

// In the order of the table, each followed by a space.
static void assert_deeds(const Player *player, const char *expected)
{
    char names[256] = "";
    for (int i = 0; i < DEED_COUNT; i++) {
        if (journal_has_deed(&player->progress, deed_at(i))) {
            SDL_strlcat(names, short_text("%s ", deed_at(i)->name).text, sizeof names);
        }
    }
    assert_string_equal(names, expected);
}

static void a_deed_counts_only_your_own_acts_in_one_round_and_is_told_once(void **state)
{
    Player *player = player_new(state);
    witness(player, 9, (Event){EVENT_LANTERN_LIT, .actor = FRIEND});
    witness(player, 4, (Event){EVENT_LANTERN_LIT, .actor = SELF});
    player->round++;
    witness(player, 4, (Event){EVENT_LANTERN_LIT, .actor = SELF});
    assert_deeds(player, "");
    witness(player, 1, (Event){EVENT_LANTERN_LIT, .actor = SELF});
    assert_deeds(player, "lamplighter ");

    player->round++;
    witness(player, 5, (Event){EVENT_LANTERN_LIT, .actor = SELF});
    assert_int_equal(player->notices.count, 1);
    assert_contains(player->notices.list[0].message.text, "Honey Lamp");
    player_free(player);
}

static void bosses_the_clock_and_the_dawn_earn_their_deeds(void **state)
{
    Player *player = player_new(state);
    player->view.status.falls = 1;
    witness(player, 1, (Event){EVENT_BOSS_FELL, .value = GHOST_GLUTTON});
    player->view.status =
        (Status){.outcome = OUTCOME_ALL_LIT, .seconds_total = 99, .seconds_left = 11};
    player->run = (Run){.phase = RUN_LOST, .plan = {RUN_TONIGHT, .depth = DEPTH_MAX}};
    observe(player);
    assert_deeds(player, "glutton ");

    player->view.status.seconds_left = 10;
    player->run = (Run){.phase = RUN_WON, .plan.depth = 3, .runners[0].charms = 0xFF};
    witness(player, 1, (Event){EVENT_BOSS_FELL, .value = GHOST_THORNKING});
    assert_deeds(player, "whisker collector unbowed thornking glutton dawn deeper ");
    assert_true(journal_has_charm(&player->progress, 7));
    assert_false(journal_has_charm(&player->progress, 8));
    player_free(player);
}

static void watching_or_arriving_after_the_end_earns_no_deed(void **state)
{
    Player *player = player_new(state);
    player->view.has_avatar = false;
    witness(player, 5, (Event){EVENT_LANTERN_LIT, .actor = SELF});
    player->view.has_avatar = true;
    player->view.status.outcome = OUTCOME_ALL_LIT;
    player->run.phase = RUN_WON;
    observe(player);
    assert_deeds(player, "");
    player_free(player);
}

static void a_ghost_is_met_only_in_your_light(void **state)
{
    Player *player = player_new(state);
    Level *level = sketch_level("L#P.........\n............\n");
    player->view.level = level;
    const Vec tiles[] = {
        [GHOST_CHASER] = {4, 0}, [GHOST_AMBUSHER] = {0, 0}, [GHOST_FLANKER] = {11, 0}};
    *view_add_entity(&player->view) =
        (EntityState){SELF, .type = ENTITY_PLAYER, .at = tile_centre((Vec){2, 0}), .hearts = 3};
    for (int kind = 0; kind < COUNT_OF(tiles); kind++) {
        *view_add_entity(&player->view) =
            (EntityState){ROOM_PLAYERS_MAX + kind, .type = ENTITY_GHOST, .variant = kind,
                          .state = GHOST_CHASING, .at = tile_centre(tiles[kind])};
    }
    observe(player);
    for (int kind = 0; kind < GHOST_KIND_COUNT; kind++) {
        assert_int_equal(journal_has_ghost(&player->progress, kind), kind == GHOST_CHASER);
    }
    level_release(level);
    player_free(player);
}

TEST(every_hat_and_lamp_is_earned_by_a_deed_of_its_own)
{
    assert_int_equal(HAT_COUNT - 1 + LAMP_COUNT - 1, DEED_COUNT);
    for (int i = 0; i < DEED_COUNT; i++) {
        assert_true(!deed_at(i)->prize.hat != !deed_at(i)->prize.lamp);
        assert_ptr_equal(deed_that_earns(deed_at(i)->prize), deed_at(i));
    }
}

static void two_clients_and_a_later_release_lose_nothing_of_each_others(void **state)
{
    scratch_write(*state, "progress.json",
                  "{\"version\": 1, \"colour\": 0, \"medals\": {}, \"journal\": {\"deed/new\": 1},"
                  " \"outfit\": {\"hat\": \"fez\", \"lamp\": \"pearl\"}}");
    Player *first = player_new(state);
    Player *second = player_new(state);
    assert_int_equal(journal_outfit(&first->progress).hat, HAT_PLAIN);
    assert_int_equal(journal_outfit(&first->progress).lamp, LAMP_PLAIN);
    witness(first, 5, (Event){EVENT_LANTERN_LIT, .actor = SELF});
    journal_wear_lamp(&first->progress, LAMP_HONEY);
    witness(second, 1, (Event){EVENT_MISSION_DONE, .actor = SELF});
    player_free(first);
    player_free(second);

    Player *later = player_new(state);
    assert_deeds(later, "lamplighter errand ");
    assert_int_equal(journal_outfit(&later->progress).lamp, LAMP_HONEY);
    assert_true(progress_has_entry(&later->progress, "deed", "new"));
    assert_string_equal(progress_worn(&later->progress, "hat"), "fez");
    player_free(later);
}

static void a_damaged_journal_is_named_and_left_alone(void **state)
{
    static const char *const FAULTS[] = {"\"journal\": []", "\"journal\": {\"deed/dawn\": \"yes\"}",
                                         "\"outfit\": 3", "\"outfit\": {\"hat\": 3}"};
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        char damaged[128];
        SDL_snprintf(damaged, sizeof damaged, "{\"version\": 1, \"colour\": 0, \"medals\": {}, %s}",
                     FAULTS[i]);
        Path path = scratch_write(*state, "progress.json", damaged);
        Player *player = player_new(state);
        assert_contains(player->notices.list[0].message.text, path.text);
        witness(player, 1, (Event){EVENT_MISSION_DONE, .actor = SELF});
        player_free(player);

        char *text = file_read(path.text, 1024, &(size_t){0}, &(Error){{0}});
        assert_string_equal(text, damaged);
        free(text);
    }
}

static void a_replay_earns_nothing(void **state)
{
    Rig *rig = *state;
    rig_open(rig);
    rig_launch(rig, (Launch){.replay = SOURCE_DIR "/tests/fixtures/round-v1.gloamreplay"});
    rig_await(rig, SCREEN_REPLAY);
    rig_run(rig, 8 * SECOND);
    assert_null(rig->context->progress.earnings.journal->child);
}

// As after a crash: the client that has it is still open.
static bool is_hat_on_disk(const Rig *rig, int hat)
{
    Progress saved;
    progress_open(&saved, rig->context->progress.folder.text, &(Notices){0});
    bool is_there = journal_outfit(&saved).hat == hat;
    progress_close(&saved);
    return is_there;
}

static void a_chosen_hat_is_saved_at_once_and_a_friend_sees_it(void **state)
{
    Rig *rig = *state;
    rig_open(rig);
    progress_add_entry(&rig->context->progress, "deed", "dawn");
    go_to(rig, "Journal", SCREEN_JOURNAL);
    choose(rig, "Outfit");
    choose(rig, "Dawn Crown");
    choose(rig, "Antlers");
    for (int i = 0; i < 1000 && !is_hat_on_disk(rig, HAT_CROWN); i++) {
        rig_frame(rig);
        SDL_Delay(10);
    }
    assert_true(is_hat_on_disk(rig, HAT_CROWN));

    rig_add_friend(rig, (JoinRequest){.kind = JOIN_NAMED, .room = "den"});
    rig_launch(rig, (Launch){.host = "127.0.0.1", .room = "den"});
    rig_await(rig, SCREEN_LOBBY);
    rig_run(rig, SECOND);
    int you = client_session_room(&rig->context->session)->you;
    assert_int_equal(client_roster(rig->friend)->members[you].outfit.hat, HAT_CROWN);
}

static void leaf_through(Rig *rig)
{
    static const char *const TABS[] = {"Ghosts", "Charms", "Deeds", "Outfit"};
    rig_open(rig);
    Progress *progress = &rig->context->progress;
    for (int i = 0; i < CHARM_COUNT; i++) {
        if (i % 4 != 3) {
            progress_add_entry(progress, "charm", charm_name(i));
            progress_add_entry(progress, "ghost", ghost_kind_name(i % GHOST_KIND_COUNT));
            progress_add_entry(progress, "deed", deed_at(i % DEED_COUNT)->name);
        }
    }
    go_to(rig, "Journal", SCREEN_JOURNAL);
    for (int i = 0; i < COUNT_OF(TABS); i++) {
        go_to(rig, TABS[i], SCREEN_JOURNAL);
    }
    choose(rig, "Honey Lamp");
    assert_non_null(rig_find(rig, "Wearing"));
}

static void a_well_filled_journal_fits_a_window(void **state)
{
    leaf_through(*state);
}

static void a_well_filled_journal_fits_a_phone(void **state)
{
    Rig *rig = *state;
    rig->has_phone = true;
    leaf_through(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_deed_counts_only_your_own_acts_in_one_round_and_is_told_once),
        SCRATCH_TEST(bosses_the_clock_and_the_dawn_earn_their_deeds),
        SCRATCH_TEST(watching_or_arriving_after_the_end_earns_no_deed),
        SCRATCH_TEST(a_ghost_is_met_only_in_your_light),
        cmocka_unit_test(every_hat_and_lamp_is_earned_by_a_deed_of_its_own),
        SCRATCH_TEST(two_clients_and_a_later_release_lose_nothing_of_each_others),
        SCRATCH_TEST(a_damaged_journal_is_named_and_left_alone),
        RIG_TEST(a_replay_earns_nothing),
        RIG_TEST(a_chosen_hat_is_saved_at_once_and_a_friend_sees_it),
        RIG_TEST(a_well_filled_journal_fits_a_window),
        RIG_TEST(a_well_filled_journal_fits_a_phone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
