#include "common/base/machine.h"

#include <string.h>

#include "tests/support/test.h"

enum { SHUT, AJAR, OPEN, BROKEN };
enum { PUSH, SWING, PULL, KICK };

typedef struct {
    Machine machine;
    char diary[16]; // A letter for each handler that ran.
} Door;

static const MachineSpec DOOR;

static void note(Door *door, char letter)
{
    door->diary[strlen(door->diary)] = letter;
}

static void shut_enter(void *owner)
{
    note(owner, 's');
}

static void shut_exit(void *owner)
{
    note(owner, 'x');
}

static void ajar_enter(void *owner)
{
    Door *door = owner;
    note(door, 'a');
    machine_signal(&door->machine, &DOOR, SWING);
}

static void open_update(void *owner)
{
    Door *door = owner;
    if (door->machine.age == 2) {
        machine_signal(&door->machine, &DOOR, PULL);
    }
    note(door, 'u');
}

static const State *const STATES[] = {
    &(State){"shut", shut_enter, shut_exit, NULL},
    &(State){"ajar", ajar_enter, NULL, NULL},
    &(State){"open", NULL, NULL, open_update},
    &(State){"broken", NULL, NULL, NULL},
};

static const Transition TRANSITIONS[] = {
    GO(SHUT, PUSH, AJAR), GO(AJAR, SWING, OPEN),       GO(OPEN, PULL, SHUT),
    GO(OPEN, KICK, OPEN), GO(ANY_STATE, KICK, BROKEN),
};

static const MachineSpec DOOR = {.states = STATES,
                                 .state_count = COUNT_OF(STATES),
                                 .transitions = TRANSITIONS,
                                 .transition_count = COUNT_OF(TRANSITIONS)};

static Door door_in(int state)
{
    Door door = {0};
    machine_start(&door.machine, &DOOR, state, &door);
    return door;
}

TEST(signal_without_a_row_is_ignored)
{
    Door door = door_in(SHUT);
    assert_false(machine_signal(&door.machine, &DOOR, PULL));
    assert_false(machine_settle(&door.machine, &DOOR, &door));
    assert_string_equal(door.diary, "s");
}

TEST(change_waits_to_be_settled_and_the_first_signal_wins)
{
    Door door = door_in(SHUT);
    assert_true(machine_signal(&door.machine, &DOOR, KICK));
    assert_false(machine_signal(&door.machine, &DOOR, PUSH));
    assert_int_equal(door.machine.state, SHUT);
    assert_true(machine_settle(&door.machine, &DOOR, &door));
    assert_int_equal(door.machine.state, BROKEN);
}

TEST(exit_runs_before_enter_and_entering_may_lead_on)
{
    Door door = door_in(SHUT);
    machine_signal(&door.machine, &DOOR, PUSH);
    machine_settle(&door.machine, &DOOR, &door);
    assert_string_equal(door.diary, "sxa");
    assert_int_equal(door.machine.state, OPEN);
}

TEST(state_finishes_its_update_before_it_is_left)
{
    Door door = door_in(OPEN);
    machine_step(&door.machine, &DOOR, &door);
    assert_int_equal(door.machine.age, 1);
    machine_step(&door.machine, &DOOR, &door);
    assert_string_equal(door.diary, "uus");
    assert_int_equal(door.machine.age, 0);
}

TEST(row_for_one_state_comes_before_the_row_for_any)
{
    assert_int_equal(machine_find(&DOOR, OPEN, KICK)->to, OPEN);
    assert_int_equal(machine_find(&DOOR, AJAR, KICK)->to, BROKEN);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(signal_without_a_row_is_ignored),
        cmocka_unit_test(change_waits_to_be_settled_and_the_first_signal_wins),
        cmocka_unit_test(exit_runs_before_enter_and_entering_may_lead_on),
        cmocka_unit_test(state_finishes_its_update_before_it_is_left),
        cmocka_unit_test(row_for_one_state_comes_before_the_row_for_any),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
