#include "tests/logic/round.h"

TEST(field_tables_cover_every_member)
{
    assert_int_equal((ENTITY_FIELDS.count + 1) * sizeof(int32_t), sizeof(EntityState));
    assert_int_equal(EVENT_FIELDS.count * sizeof(int32_t), sizeof(Event));
    assert_int_equal(STATUS_FIELDS.count * sizeof(int32_t), sizeof(Status));
}

TEST(no_two_kinds_or_events_share_a_name)
{
    for (int a = 0; a < EVENT_TYPE_COUNT; a++) {
        for (int b = 0; b < a; b++) {
            assert_string_not_equal(event_name(a), event_name(b));
            assert_true(a >= ENTITY_TYPE_COUNT ||
                        strcmp(entity_type_name(a), entity_type_name(b)) != 0);
        }
    }
}

TEST(variants_and_states_are_named_unless_they_are_only_numbers)
{
    assert_string_equal(entity_type_variant_name(ENTITY_PLAYER, WEAPON_BOW), "bow");
    assert_string_equal(entity_type_variant_name(ENTITY_GHOST, GHOST_SNUFFER), "snuffer");
    assert_string_equal(entity_type_state_name(ENTITY_PLAYER, AVATAR_DOWN), "down");
    assert_string_equal(entity_type_state_name(ENTITY_GHOST, GHOST_FLEEING), "fleeing");
    assert_string_equal(entity_type_state_name(ENTITY_LANTERN, LANTERN_LIT), "lit");
    assert_string_equal(entity_type_state_name(ENTITY_CHEST, CHEST_LOCKED), "locked");
    assert_string_equal(entity_type_state_name(ENTITY_KEY, 0), "");
    assert_string_equal(entity_type_variant_name(ENTITY_PLAYER, WEAPON_COUNT), "");
}

TEST(entering_a_state_stands_for_its_event_but_staying_does_not)
{
    EntityState ready = {.slot = 3, .type = ENTITY_PLAYER, .variant = WEAPON_BOW};
    EntityState striking = ready;
    striking.state = AVATAR_STRIKE;
    Event event;
    assert_true(event_from_change(&ready, &striking, &event));
    assert_int_equal(event.type, EVENT_STRIKE);
    assert_int_equal(event.actor, 3);
    assert_int_equal(event.value, WEAPON_BOW);
    assert_int_equal(event_delivery(event.type), EVENT_DERIVED);
    assert_false(event_from_change(&striking, &striking, &event));
    assert_false(event_from_change(&striking, &ready, &event));
}

TEST(modes_are_found_by_name_as_people_type_it)
{
    assert_int_equal(mode_find(" Versus "), MODE_VERSUS);
    assert_int_equal(mode_find("chess"), -1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(field_tables_cover_every_member),
        cmocka_unit_test(no_two_kinds_or_events_share_a_name),
        cmocka_unit_test(variants_and_states_are_named_unless_they_are_only_numbers),
        cmocka_unit_test(entering_a_state_stands_for_its_event_but_staying_does_not),
        cmocka_unit_test(modes_are_found_by_name_as_people_type_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
