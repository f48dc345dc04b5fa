// The settings file, and the command line.
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "client/play/launch.h"
#include "client/play/profile_file.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

typedef struct {
    ProfileFile file;
    Profile profile;
    Error error;
} Store;

static bool sync_settings(Store *store)
{
    return profile_file_sync(&store->file, &store->profile, &store->error);
}

static bool open_settings(Store *store, const Path *folder)
{
    profile_file_init(&store->file, folder->text, &store->profile);
    return sync_settings(store);
}

static void assert_file_holds(const Path *path, const char *text)
{
    size_t size = 0;
    char *bytes = file_read(path->text, JSON_BYTES_MAX, &size, &(Error){{0}});
    assert_string_equal(bytes, text);
    free(bytes);
}

static void the_first_version_still_opens(void **state)
{
    size_t size = 0;
    Store store;
    char *text = file_read(SOURCE_DIR "/tests/fixtures/settings-1.json", 4096, &size, &store.error);
    scratch_write(*state, "settings.json", text);
    free(text);

    assert_true(open_settings(&store, *state));

    const Profile *profile = &store.profile;
    assert_string_equal(profile->name, "Zoë");
    assert_true(profile->is_full_screen && profile->is_motion_reduced && !profile->has_rumble);
    assert_int_equal(profile->frame_cap, 144);
    assert_int_equal(profile->tilt_rest_x, -2);
    assert_int_equal(profile->level_reached, 6);
    assert_string_equal(profile->recent.items[1], "gloam.example:27416");
    const Control attack[] = {MOUSE(RIGHT), KEY(NONUSBACKSLASH), CONTROL_RIGHT_TRIGGER, PAD(X)};
    assert_memory_equal(profile->bindings.controls[ACTION_ATTACK], attack, sizeof attack);
    assert_false(bindings_match(&profile->bindings, ACTION_GRAPH, KEY(F3)));
    assert_true(bindings_match(&profile->bindings, ACTION_DOWN, KEY(S)));
}

static void a_file_as_people_type_it_means_the_same(void **state)
{
    scratch_write(*state, "settings.json",
                  "\xEF\xBB\xBF{\r\n \"Music_Volume \": 25.0,\r\n"
                  " \"BINDINGS\": {\"Dash\": [\"pad a\", \" left shift\"]}\r\n}\r\n");
    Store store;

    assert_true(open_settings(&store, *state));

    assert_int_equal(store.profile.music_volume, 25);
    const Control dash[] = {KEY(LSHIFT), NO_CONTROL, PAD(A), NO_CONTROL};
    assert_memory_equal(store.profile.bindings.controls[ACTION_DASH], dash, sizeof dash);
}

static void a_key_that_the_file_binds_stops_doing_its_default_job(void **state)
{
    scratch_write(*state, "settings.json", "{\"bindings\": {\"use\": [\"Space\"]}}");
    Store store;

    assert_true(open_settings(&store, *state));

    assert_true(bindings_match(&store.profile.bindings, ACTION_USE, KEY(SPACE)));
    assert_false(bindings_match(&store.profile.bindings, ACTION_DASH, KEY(SPACE)));
}

static void a_file_that_fails_to_load_is_named_and_never_overwritten(void **state)
{
    static const char *const FAULTS[][2] = {
        {"{\"name\": \"A\",\n oops}", "line 2"},
        {"", "settings.json"},
        {"[]", "expected keys and values"},
        {"{\"version\": 2, \"new\": 1}", "newer Gloam"},
        {"{\"music_volume\": 101}", "music_volume: expected a whole number from 0 to 100"},
        {"{\"rumble\": \"maybe\"}", "rumble: expected true or false"},
        {"{\"musik_volume\": 1}", "musik_volume: no such option; the nearest is music_volume"},
        {"{\"rumble\": true, \"Rumble\": false}", "rumble: given twice"},
        {"{\"initials\": \"ABCD\"}", "initials: longer than the limit of 3"},
        {"{\"recent\": [1]}", "recent: expected text"},
        {"{\"bindings\": {\"jump\": []}}", "bindings: jump: no such action"},
        {"{\"bindings\": {\"up\": [\"Escape\"]}}", "up: \"Escape\" is not a key"},
        {"{\"bindings\": {\"up\": [\"A\", \"B\", \"C\"]}}", "up: at most two keys"},
        {"{\"bindings\": {\"up\": [\"P\"], \"use\": [\"P\"]}}",
         "use: \"P\" is already bound to up"},
    };
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        Path path = scratch_write(*state, "settings.json", FAULTS[i][0]);
        Store store;

        assert_false(open_settings(&store, *state));
        store.profile.music_volume = 5;
        assert_false(sync_settings(&store));

        assert_contains(store.error.text, path.text);
        assert_contains(store.error.text, FAULTS[i][1]);
        assert_file_holds(&path, FAULTS[i][0]);
        assert_int_equal(store.profile.music_volume, 5);
    }
}

static void a_file_that_is_spoilt_while_the_game_runs_is_left_alone(void **state)
{
    Store store;
    assert_true(open_settings(&store, *state));
    Path path = scratch_write(*state, "settings.json", "{\"name\": ");

    store.profile.level_reached = 2;

    assert_false(sync_settings(&store));
    assert_file_holds(&path, "{\"name\": ");
}

static void two_clients_keep_each_others_changes(void **state)
{
    Store first;
    Store second;
    assert_true(open_settings(&first, *state) && open_settings(&second, *state));

    first.profile.music_volume = 10;
    first.profile.level_reached = 5;
    second.profile.effects_volume = 20;
    second.profile.level_reached = 2;
    assert_true(sync_settings(&first) && sync_settings(&second));

    assert_true(open_settings(&first, *state));
    assert_int_equal(first.profile.music_volume, 10);
    assert_int_equal(first.profile.effects_volume, 20);
    assert_int_equal(first.profile.level_reached, 5);
}

static void a_linked_file_stays_linked(void **state)
{
    Path target = scratch_write(*state, "dotfile", "{}");
    Path link = path_join(((Path *)*state)->text, "settings.json");
    assert_int_equal(symlink(target.text, link.text), 0);
    Store store;
    assert_true(open_settings(&store, *state));

    store.profile.dead_zone = 5;
    assert_true(sync_settings(&store));

    struct stat status;
    assert_int_equal(lstat(link.text, &status), 0);
    assert_true(S_ISLNK(status.st_mode));
    assert_true(open_settings(&store, *state));
    assert_int_equal(store.profile.dead_zone, 5);
}

TEST(new_actions_give_way_to_keys_that_were_bound_before_them)
{
    cJSON *json = cJSON_Parse("{\"bindings\": {\"dash\": [\"Left Shift\", \"Pad RB\"]}}");
    Profile profile;
    assert_true(profile_from_json(&profile, json, &(Error){{0}}));
    cJSON_Delete(json);
    assert_true(bindings_match(&profile.bindings, ACTION_DASH, KEY(LSHIFT)));
    assert_false(bindings_match(&profile.bindings, ACTION_SHUTTER, KEY(LSHIFT)));
    assert_false(bindings_match(&profile.bindings, ACTION_SHUTTER, PAD(RIGHTSHOULDER)));
    assert_true(bindings_match(&profile.bindings, ACTION_SHUTTER, KEY(L)));
}

TEST(every_control_can_be_stored_and_read_back)
{
    for (Control control = NO_CONTROL + 1; control < CONTROL_TOUCH; control++) {
        assert_int_equal(control_find(control_name(control).text), control);
    }
}

TEST(binding_a_control_that_is_taken_swaps_the_two)
{
    Bindings bindings = bindings_default();

    bindings_assign(&bindings, ACTION_USE, 0, KEY(SPACE));

    assert_true(bindings_match(&bindings, ACTION_USE, KEY(SPACE)));
    assert_false(bindings_match(&bindings, ACTION_DASH, KEY(SPACE)));
    assert_true(bindings_match(&bindings, ACTION_DASH, KEY(E)));
}

TEST(a_full_address_list_forgets_the_oldest)
{
    AddressList list = {0};
    for (int i = 0; i < ADDRESSES_MAX; i++) {
        address_list_add(&list, (char[]){(char)('a' + i), '\0'});
    }

    address_list_add(&list, "A");
    address_list_add(&list, "z");

    assert_int_equal(list.count, ADDRESSES_MAX);
    assert_string_equal(list.items[1], "A");
    assert_false(address_list_has(&list, "b"));
}

TEST(flags_take_values_either_way_and_in_any_order)
{
    Launch launch;
    Error error;

    assert_true(launch_parse(
        &launch, (const char *[]){"--name", "Zoë", "host:1", "--room=a=b", NULL}, &error));

    assert_string_equal(launch.name, "Zoë");
    assert_string_equal(launch.host, "host:1");
    assert_string_equal(launch.room, "a=b");
}

TEST(bad_usage_names_its_cause)
{
    static const char *const FAULTS[][3] = {
        {"host", "--colour", "--colour: no such option"},
        {"host", "--name", "--name: needs a value"},
        {"--name", " ", "--name: cannot be empty"},
        {"--name", "abcdefghijklmnopqrstuvwxy", "--name: longer than the limit of 24"},
        {"--room", "a", "--room needs a HOST"},
        {"one", "two", "two: only one HOST"},
        {"host", "--replay=a", "not both"},
        {"host:99999", "--name=a", "port"},
    };
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        Launch launch;
        Error error;
        assert_false(
            launch_parse(&launch, (const char *[]){FAULTS[i][0], FAULTS[i][1], NULL}, &error));
        assert_contains(error.text, FAULTS[i][2]);
    }
}

static void saving_keeps_what_the_player_typed(void **state)
{
    Path path = scratch_write(*state, "settings.json",
                              "// Mine {\n{\"Dead Zone\": \"5\", /* \"rumble\": 1 */\n"
                              "\"recent\": [\"a\",], \"music_volume\": 1, // Quiet\n}");
    Store store;
    assert_true(open_settings(&store, *state));
    assert_int_equal(store.profile.dead_zone, 5);
    assert_int_equal(store.profile.window_width, 1280);

    store.profile.dead_zone = 6;
    store.profile.music_volume = 25;
    store.profile.has_rumble = false;
    assert_true(sync_settings(&store));

    assert_file_holds(&path,
                      "// Mine {\n{\n\t\"rumble\":\tfalse,\"Dead Zone\": 6, /* \"rumble\": 1 */\n"
                      "\"recent\": [\"a\",], \"music_volume\": 25, // Quiet\n}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_first_version_still_opens),
        SCRATCH_TEST(a_file_as_people_type_it_means_the_same),
        SCRATCH_TEST(a_key_that_the_file_binds_stops_doing_its_default_job),
        SCRATCH_TEST(a_file_that_fails_to_load_is_named_and_never_overwritten),
        SCRATCH_TEST(a_file_that_is_spoilt_while_the_game_runs_is_left_alone),
        SCRATCH_TEST(two_clients_keep_each_others_changes),
        SCRATCH_TEST(a_linked_file_stays_linked),
        cmocka_unit_test(new_actions_give_way_to_keys_that_were_bound_before_them),
        cmocka_unit_test(every_control_can_be_stored_and_read_back),
        cmocka_unit_test(binding_a_control_that_is_taken_swaps_the_two),
        cmocka_unit_test(a_full_address_list_forgets_the_oldest),
        cmocka_unit_test(flags_take_values_either_way_and_in_any_order),
        cmocka_unit_test(bad_usage_names_its_cause),
        SCRATCH_TEST(saving_keeps_what_the_player_typed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
