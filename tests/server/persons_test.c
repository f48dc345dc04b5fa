// What is remembered of keys stays within its limits, in memory and in the database.
#include <stdlib.h>

#include "common/defs/mode.h"
#include "server/store/community.h"
#include "server/store/scores.h"
#include "tests/support/test.h"

enum { START = 1000000000, FLOOD = 2 * STRANGERS_MAX };

static PlayerKey key_of(int number)
{
    return (PlayerKey){{(uint8_t)number, (uint8_t)(number >> 8), 1}};
}

// Key 0 is a member, 1 is known, and 2 is here.
static Persons regulars(void)
{
    Persons persons = {0};
    for (int i = 0; i < 3; i++) {
        PlayerKey key = key_of(i);
        Person *person = persons_meet(&persons, &key, START);
        person->role = i == 0 ? ROLE_MEMBER : ROLE_GUEST;
        person->known_since = i == 1 ? START : 0;
        person->sessions = i == 2;
    }
    return persons;
}

static bool remembers(const Persons *persons, int number)
{
    PlayerKey key = key_of(number);
    return persons_find(persons, &key);
}

TEST(a_flood_of_fresh_keys_pushes_out_only_the_oldest_strangers)
{
    Persons persons = regulars();
    for (int i = 3; i < FLOOD; i++) {
        PlayerKey key = key_of(i);
        persons_meet(&persons, &key, START + i);
    }
    assert_int_equal(persons.count, 3 + STRANGERS_MAX);
    for (int i = 0; i < FLOOD; i++) {
        assert_int_equal(remembers(&persons, i), i < 3 || i >= FLOOD - STRANGERS_MAX);
    }
    persons_free(&persons);
}

TEST(a_guest_who_stays_away_is_forgotten)
{
    Persons persons = regulars();
    PlayerKey keys[] = {key_of(3), key_of(4)};
    persons_meet(&persons, &keys[0], START + PERSON_KEPT_SECONDS);
    assert_true(remembers(&persons, 1));
    persons_meet(&persons, &keys[1], START + PERSON_KEPT_SECONDS + 1);
    assert_true(remembers(&persons, 0) && !remembers(&persons, 1) && remembers(&persons, 2));
    persons_free(&persons);
}

static int count_saved(sqlite3 *database, CommunityChange change)
{
    Community community;
    assert_true(community_save(database, &change, &(Error){0}));
    assert_true(community_load(database, 0, &community, &(Error){0}));
    int count = community.persons.count + community.sanctions[SANCTION_MUTE].count;
    community_free(&community);
    return count;
}

TEST(the_database_keeps_the_same_limits_and_a_visit_changes_no_role)
{
    sqlite3 *database = database_open_file(":memory:", &(Error){0});
    Person member = {key_of(0), .role = ROLE_MEMBER, .last_seen = START};
    Sanction mute = {SANCTION_MUTE, key_of(1), .range = address_range_of(address_loopback(0)),
                     .expires = START};
    assert_int_equal(
        count_saved(database, (CommunityChange){START, .appointed = &member, .imposed = &mute}), 2);
    PersonList visits = {0};
    for (int i = 0; i < KNOWN_GUESTS_MAX + FLOOD; i++) {
        *person_list_add(&visits) =
            (Person){key_of(i), .last_seen = START, .known_since = i > STRANGERS_MAX + 9};
    }
    assert_int_equal(count_saved(database, (CommunityChange){START, .persons = visits}),
                     2 + KNOWN_GUESTS_MAX + STRANGERS_MAX);
    assert_int_equal(
        count_saved(database, (CommunityChange){.now = START + PERSON_KEPT_SECONDS + 1}), 1);
    free(visits.items);
    sqlite3_close(database);
}

TEST(a_score_is_its_keys_own_whatever_it_is_signed)
{
    sqlite3 *database = database_open_file(":memory:", &(Error){0});
    ScoreKey solo = {MODE_COOP, 1, .team_size = 1};
    ScoreJob jobs[] = {{.key = solo, .game = 1, .row = {"ADA", .score = 3}, .player = key_of(1)},
                       {.key = solo, .game = 2, .row = {"ADA", .score = 2}, .player = key_of(2)},
                       {.key = solo, .game = 3, .row = {"BO", .score = 1}, .player = key_of(1)}};
    ScoreTable table;
    assert_true(scores_store(database, jobs, COUNT_OF(jobs), &(Error){0}));
    assert_true(scores_read_best(database, &(ScoreJob){.key = solo, .player = key_of(1)}, &table,
                                 &(Error){0}));
    assert_true(table.rows[0].is_own && !table.rows[1].is_own && table.rows[2].is_own);
    sqlite3_close(database);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flood_of_fresh_keys_pushes_out_only_the_oldest_strangers),
        cmocka_unit_test(a_guest_who_stays_away_is_forgotten),
        cmocka_unit_test(the_database_keeps_the_same_limits_and_a_visit_changes_no_role),
        cmocka_unit_test(a_score_is_its_keys_own_whatever_it_is_signed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
