// The option table, read from files, variables and flags.
#include "protocol/transport/address.h"
#include "server/config/config.h"

#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/bots/bot.h"
#include "common/defs/mode.h"
#include "protocol/transport/transport.h"
#include "server/config/option_table.h"
#include "server/log/log.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#define FIXTURE SOURCE_DIR "/tests/fixtures/server-config-1.json"
#define NONE WORDS(NULL)

static Config *try_load(const char *const *flags, const char *const *environment, Error *error)
{
    return config_load((ConfigSources){flags, environment}, error);
}

static Config *load(const char *const *flags, const char *const *environment)
{
    Error error;
    Config *config = try_load(flags, environment, &error);
    if (!config) {
        fail_msg("%s", error.text);
    }
    return config;
}

static Config *load_text(const Path *folder, const char *text)
{
    Path file = scratch_write(folder, "server.json", text);
    return load(WORDS("--config", file.text), NONE);
}

static void assert_refused(const char *const *flags, const char *const *environment,
                           const char *cause)
{
    Error error;
    assert_null(try_load(flags, environment, &error));
    assert_contains(error.text, cause);
}

static char *printed(const Config *config)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    config_print(config, out);
    fclose(out);
    return text;
}

TEST(the_presets_are_safe_and_need_no_file)
{
    Config *config = load(NONE, NONE);
    assert_int_equal(config->port, DEFAULT_PORT);
    assert_int_equal(config->settings.max_players, 256);
    assert_int_equal(config->settings.max_per_address, 16);
    assert_int_equal(config->metrics_port, 0);
    assert_int_equal(address_origin(config->metrics_bind), 0x7F000001);
    assert_false(config->records_replays);
    assert_contains(config->data_dir.text, "gloam/server");
    free(config);
}

TEST(a_file_from_the_first_release_still_opens)
{
    Config *config = load(WORDS("--config=" FIXTURE), NONE);
    assert_string_equal(config->settings.name, "Café Lumière");
    assert_string_equal(config->settings.password, "wick");
    assert_int_equal(config->settings.snapshot_rate, 60);
    assert_false(config->settings.allows_private_rooms);
    assert_int_equal(config->log_level, LOG_WARNING);
    assert_string_equal(config->data_dir.text, "/srv/gloam");
    assert_string_equal(config->levels_dir.text, SOURCE_DIR "/tests/fixtures/levels");

    const RoomSettings *rooms = config->settings.rooms;
    assert_int_equal(config->settings.room_count, 2);
    assert_int_equal(rooms[0].mode, MODE_COOP);
    assert_int_equal(rooms[0].bot_skill, SKILL_NORMAL);
    assert_int_equal(rooms[1].mode, MODE_VERSUS);
    assert_int_equal(rooms[1].fill_to, 6);
    assert_int_equal(rooms[1].level_count, 2);
    assert_string_equal(rooms[1].levels[1], "cloister");
    free(config);
}

TEST(flags_beat_variables_which_beat_the_file)
{
    Config *config = load(WORDS("--port", "3", "--queries", "--rooms", "[{\"name\":\"Only\"}]"),
                          WORDS(("GLOAM_CONFIG=" FIXTURE), "GLOAM_PORT=2", "GLOAM_MAX_PLAYERS=9",
                                "GLOAM_PASSWORD=", "GLOAM_SEED=7", "GLOAM_VERSION=1", "PORT=1"));
    assert_int_equal(config->port, 3);
    assert_contains(config->overridden, "port, max_players");
    assert_int_equal(config->settings.max_players, 9);
    assert_int_equal(config->settings.max_per_address, 4);
    assert_string_equal(config->settings.password, "wick");
    assert_true(config->answers_queries);
    assert_int_equal(config->settings.room_count, 1);
    free(config);
}

static void a_file_as_people_type_it_reads_the_same(void **state)
{
    Config *clean =
        load_text(*state, "{\"max_players\":8,\"replays\":true,\"log_format\":\"json\"}");
    Config *typed = load_text(*state, "\xEF\xBB\xBF{\r\n\t\"MaxPlayers\": \"8\",\r\n\"motd\": null,"
                                      "\"REPLAYS\": \"Yes\", \"log-format\": \" JSON\"\r\n}\r\n");
    assert_memory_equal(&clean->settings, &typed->settings, sizeof clean->settings);
    assert_true(typed->records_replays);
    assert_int_equal(typed->log_format, FORMAT_JSON);
    free(clean);
    free(typed);
}

static void a_bad_file_is_refused_with_its_name_the_place_and_the_cause(void **state)
{
    static const char *const CASES[][2] = {
        {"{\"max_plyers\": 4}", "max_plyers: no such option; the nearest is max_players"},
        {"{\"port\": 1, \"Port\": 2}", "port: given twice"},
        {"{\"port\": 65536}", "port: expected a whole number from 0 to 65535, not 65536"},
        {"{\"max_players\": 2.5}", "max_players: expected a whole number from 1 to 4000, not 2.5"},
        {"{\"snapshot_rate\": 45}", "snapshot_rate: expected 30 or 60, not 45"},
        {"{\"queries\": \"maybe\"}", "queries: expected true or false"},
        {"{\"meet\": \"a:b\"}", "meet: a:b: the port must be"},
        {"{\"bind\": \"[::1]:80\"}", "bind: expected an address"},
        {"{\"name\": \"a\\nb\"}", "name: expected one line"},
        {"{\"name\": \" \"}", "name: cannot be empty"},
        {"{\"name\": \"1234567890123456789012345\"}", "name: longer than the limit of 24"},
        {"{\"password\": 1234}", "password: expected text in double quotes"},
        {"{\"password\": \"(hidden)\"}", "password: --print-config hid this"},
        {"{\"config\": \"other.json\"}", "config: can be given only as a flag"},
        {"{ // Mine\n\"port\": 1\n\"name\": \"A\"}", "line 3, column"},
        {"{\"password\": \"\\u0000moth\"}", "line 1, column 15: text cannot hold \\u0000"},
        {"{\"password\": \" \"}", "password: holds nothing but spaces"},
        {"{\"data_dir\": \"$DATA/gloam\"}", "data_dir: $DATA: only ~ and $HOME"},
        {"[]", "expected keys and values"},
        {"{\"rooms\": {}}", "rooms: expected a list"},
        {"{\"rooms\": [{}]}", "rooms: room 1: name: every room needs one"},
        {"{\"rooms\": [{\"name\":\"a\"}, {\"name\":\"A\"}]}",
         "rooms: room 2: name: room 1 is also"},
        {"{\"rooms\": [{\"name\":\"a\", \"mode\":\"tag\"}]}",
         "rooms: room 1: mode: expected coop|"},
        {"{\"rooms\": [{\"name\":\"a\", \"size\":17}]}",
         "rooms: room 1: size: coop is for 1 to 16"},
        {"{\"rooms\": [{\"name\":\"a\", \"size\":2, \"fill_to\":3}]}",
         "rooms: room 1: fill_to: the room holds only 2"},
        {"{\"rooms\": [{\"name\":\"a\", \"modes\":[\"Co-op\", \"tilt\"], \"size\":5}]}",
         "rooms: room 1: size: tilt is for 1 to 4"},
        {"{\"rooms\": [{\"name\":\"a\", \"modes\":[\"coop\", \"tlit\"]}]}",
         "rooms: room 1: modes: expected coop|"},
        {"{\"rooms\": [{\"name\":\"a\", \"modes\":[\"coop\"], \"mode\":\"tilt\"}]}",
         "rooms: room 1: mode and modes are both given"},
        {"{\"rooms\": [{\"name\":\"a\", \"level\":\"b\"}]}",
         "rooms: room 1: level: no such option; the nearest is levels"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Path file = scratch_write(*state, "server.json", CASES[i][0]);
        Error expected;
        error_set(&expected, "%s: %s", file.text, CASES[i][1]);
        assert_refused(WORDS("--config", file.text), NONE, expected.text);
    }
}

TEST(a_bad_flag_or_variable_is_named_as_it_is_spelt)
{
    assert_refused(WORDS("--prot", "1"), NONE, "--prot: no such option; the nearest is --port");
    assert_refused(WORDS("--name", "--port", "1"), NONE, "--name: needs a value");
    assert_refused(WORDS("--max-players=-1"), NONE, "--max-players: expected a whole number");
    assert_refused(WORDS("27415"), NONE, "27415: expected an option");
    assert_refused(NONE, WORDS("GLOAM_PORT=x"), "GLOAM_PORT: expected a whole number");
    assert_refused(NONE, WORDS("GLOAM_PASWORD=x"), "the nearest is GLOAM_PASSWORD");
}

static void assert_room_count_reads(int count, bool is_read)
{
    char rooms[1024] = "--rooms=[";
    for (int i = 1; i <= count; i++) {
        size_t used = strlen(rooms);
        snprintf(rooms + used, sizeof rooms - used, "{\"name\":\"%d\"}%c", i,
                 i < count ? ',' : ']');
    }
    Error error = {""};
    Config *config = try_load(WORDS(rooms), NONE, &error);
    assert_string_equal(error.text, is_read ? "" : "--rooms: more than the limit of 32 rooms");
    free(config);
}

TEST(standing_rooms_stop_at_their_limit)
{
    assert_room_count_reads(STANDING_ROOMS_MAX, true);
    assert_room_count_reads(STANDING_ROOMS_MAX + 1, false);
}

static void a_password_file_gives_its_first_line(void **state)
{
    Path file = scratch_write(*state, "password", "\xEF\xBB\xBFtwo words \u00A0\t\r\nignored\r\n");
    Config *config = load(WORDS("--password-file", file.text), NONE);
    assert_string_equal(config->settings.password, "two words");
    free(config);

    assert_refused(WORDS("--password-file", file.text, "--password=x"), NONE, "both given");
    scratch_write(*state, "password", "\n");
    assert_refused(WORDS("--password-file", file.text), NONE, "expected a first line");
}

TEST(printing_hides_every_password)
{
    Config *config = load(WORDS("--config=" FIXTURE), NONE);
    char *text = printed(config);
    assert_contains(text, "(hidden)");
    assert_null(strstr(text, "wick"));
    assert_null(strstr(text, "tallow"));
    free(text);
    free(config);
}

static void what_is_printed_reads_back_the_same(void **state)
{
    Config *first = load(WORDS("--config=" SOURCE_DIR "/server/deploy/example.json"), NONE);
    char *text = printed(first);
    Config *second = load_text(*state, text);
    char *again = printed(second);
    assert_contains(text, "\"arena\"");
    assert_string_equal(text, again);
    free(again);
    free(second);
    free(text);
    free(first);
}

TEST(a_reload_keeps_what_only_a_restart_can_change)
{
    Config *current = load(NONE, NONE);
    Config *next = load(WORDS("--port=1", "--name=New", "--data-dir=/elsewhere"), NONE);
    char keys[64];
    config_keep_fixed(next, current, keys, sizeof keys);
    assert_string_equal(keys, "port, data_dir");
    assert_int_equal(next->port, DEFAULT_PORT);
    assert_string_equal(next->data_dir.text, current->data_dir.text);
    assert_string_equal(next->settings.name, "New");
    free(current);
    free(next);
}

TEST(the_manual_lists_every_option)
{
    Error error;
    size_t size = 0;
    char *manual = file_read(SOURCE_DIR "/docs/hosting.md", JSON_BYTES_MAX, &size, &error);
    const OptionTable tables[] = {SERVER_OPTIONS, ROOM_OPTIONS};
    for (int t = 0; t < COUNT_OF(tables); t++) {
        for (int i = 0; i < tables[t].count; i++) {
            char row[64];
            snprintf(row, sizeof row, "| `%s` |", tables[t].options[i].key);
            assert_true(!tables[t].options[i].help || strstr(manual, row));
        }
    }
    free(manual);
}

static void comments_spellings_and_the_home_folder_are_understood(void **state)
{
    Config *config = load_text(*state, "// The inn\n{\"data_dir\": \"~\", /* Mine */\n"
                                       "\"levels_dir\": \"$HOME/a\", \"key_file\": \"${HOME}/b\",\n"
                                       "\"password\": \"moth \", \"port\": \" 50 \",\n"
                                       "\"rooms\": [{\"name\": \"A\", \"mode\": \"Co-op\",},],}");
    Path home = path_of_home();
    assert_string_equal(config->data_dir.text, home.text);
    assert_string_equal(config->levels_dir.text, path_join(home.text, "a").text);
    assert_string_equal(config->key_file.text, path_join(home.text, "b").text);
    assert_string_equal(config->settings.password, "moth");
    assert_int_equal(config->port, 50);
    assert_int_equal(config->settings.rooms[0].mode, MODE_COOP);
    free(config);
}

TEST(without_the_home_variable_data_goes_to_the_users_home)
{
    const struct passwd *user = getpwuid(getuid());
    if (!user) {
        skip();
        return;
    }
    Path expected = path_join(user->pw_dir, ".local/share/gloam/server");
    unsetenv("HOME");
    unsetenv("XDG_DATA_HOME");
    Config *config = load(NONE, NONE);
    assert_string_equal(config->data_dir.text, expected.text);
    free(config);
}

static void the_surprises_of_a_systemd_service_are_named(void **state)
{
    assert_refused(WORDS("--levels-dir=/home/no such user/levels"), WORDS("STATE_DIRECTORY=/a"),
                   "levels_dir: /home/no such user/levels: the service cannot see home folders");

    Path file = scratch_write(*state, "password", "moth\n");
    Config *config = load(WORDS("--password-file", file.text), WORDS("CREDENTIALS_DIRECTORY=/"));
    char keys[64];
    config_keep_fixed(config, config, keys, sizeof keys);
    assert_string_equal(keys, "a password from LoadCredential");
    free(config);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_presets_are_safe_and_need_no_file),
        cmocka_unit_test(a_file_from_the_first_release_still_opens),
        cmocka_unit_test(flags_beat_variables_which_beat_the_file),
        SCRATCH_TEST(a_file_as_people_type_it_reads_the_same),
        SCRATCH_TEST(a_bad_file_is_refused_with_its_name_the_place_and_the_cause),
        cmocka_unit_test(a_bad_flag_or_variable_is_named_as_it_is_spelt),
        cmocka_unit_test(standing_rooms_stop_at_their_limit),
        SCRATCH_TEST(a_password_file_gives_its_first_line),
        cmocka_unit_test(printing_hides_every_password),
        SCRATCH_TEST(what_is_printed_reads_back_the_same),
        cmocka_unit_test(a_reload_keeps_what_only_a_restart_can_change),
        cmocka_unit_test(the_manual_lists_every_option),
        SCRATCH_TEST(comments_spellings_and_the_home_folder_are_understood),
        cmocka_unit_test(without_the_home_variable_data_goes_to_the_users_home),
        SCRATCH_TEST(the_surprises_of_a_systemd_service_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
