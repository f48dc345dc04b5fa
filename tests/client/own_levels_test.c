// Making levels, as the client serves it: trying a map, the player's folder, and a server's levels.
#include <stdio.h>

#include "client/screens/flow.h"
#include "common/base/text.h"
#include "tests/client/virtual_input.h"

// As Tiled saves: to another name, and then over the old file.
static Path save(const Path *folder, const char *name, const char *text)
{
    Path path = path_join(folder->text, name);
    Error error;
    assert_true(folder_make(folder->text, &error));
    assert_true(file_write(path.text, text, strlen(text), 0600, &error));
    return path;
}

// A corridor with a wall at its east end. Its third object is made from a template.
static Path save_map(const Path *folder, const char *name, int thing_x)
{
    char text[1024];
    snprintf(text, sizeof text,
             "<map width='20' height='1' tilewidth='1' tileheight='1'><properties>"
             "<property name='title' value='The Cellar'/><property name='clock' value='5'/>"
             "</properties><layer name='walls'>"
             "<data encoding='csv'>0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1</data></layer>"
             "<objectgroup><object type='spawn'/><object type='lantern' x='3'/>"
             "<object id='7' template='thing.tx' x='%d'/></objectgroup></map>",
             thing_x);
    return save(folder, name, text);
}

static void save_template(const Path *folder, const char *kind)
{
    save(folder, "thing.tx", short_text("<template><object type='%s'/></template>", kind).text);
}

static const Level *level_played(const Rig *rig)
{
    return client_level(rig->context->session.client);
}

static void assert_running_within_a_second(Rig *rig)
{
    rig_run(rig, SECOND);
    assert_int_equal(stack_top_id(&rig->app->stack), SCREEN_GAME_ACTIVE);
    assert_int_equal(client_session_room(&rig->context->session)->summary.state, ROOM_RUNNING);
}

static void a_map_is_played_again_on_each_save_or_shows_its_fault(void **state)
{
    Rig *rig = *state;
    save_template(rig->home, "key");
    Path map = save_map(rig->home, "arena.tmx", 9);
    rig_launch(rig, (Launch){.level = map.text});
    rig_await_room(rig, ROOM_RUNNING);
    rig_await_text(rig, "arena.tmx: key at tile 9, 0 (object 7): no chest is locked");

    save_template(rig->home, "chest");
    assert_running_within_a_second(rig);
    assert_int_equal(level_count(level_played(rig), "chest"), 1);

    save_map(rig->home, "arena.tmx", 19);
    rig_await(rig, SCREEN_LEVEL_FAULT);
    assert_non_null(rig_find(rig, "chest at tile 19, 0 (object 7): stands in a wall"));
    assert_true(vec_equal(rig->context->level_watch.map->source.fault.tile, (Vec){19, 0}));

    save_map(rig->home, "arena.tmx", 8);
    assert_running_within_a_second(rig);
    assert_int_equal(level_played(rig)->placements[2].tile.x, 8);
}

static void choose_the_last_level(Rig *rig)
{
    if (rig->has_phone) {
        choose(rig, "Level");
    } else {
        focus_on(rig, "Level");
        tap_either(rig, KEY(LEFT), PAD(DPAD_LEFT));
    }
    rig_await_text(rig, "The Cellar");
    rig_inspect(rig);
}

static void new_game_offers_the_players_own_levels(void **state)
{
    Rig *rig = *state;
    rig_open(rig);
    Path folder = path_join(rig->context->session.data_folder.text, LEVELS_FOLDER);
    save_template(&folder, "bow");
    save_map(&folder, "cellar.tmx", 9);
    save_map(&folder, "broken.tmx", 19);

    open_new_game(rig);
    assert_non_null(rig_find(rig, "broken.tmx: bow at tile 19, 0"));
    choose_the_last_level(rig);
    choose(rig, "Start");
    rig_await_room(rig, ROOM_RUNNING);
    assert_string_equal(level_played(rig)->info.name, "cellar");

    rig_open(rig);
    open_new_game(rig);
    choose_the_last_level(rig);
    go_to(rig, "Host for Friends", SCREEN_LOBBY);
    rig_await_text(rig, "The Cellar");
}

static void choose_a_servers_level_and_keep_it(Rig *rig, bool has_pad)
{
    Path hosts = path_join(rig->home->text, "hosts");
    save_template(&hosts, "bow");
    save_map(&hosts, "cellar.tmx", 9);
    Catalogue *old = rig->catalogue;
    rig->catalogue =
        catalogue_open(SOURCE_DIR "/data/levels", hosts.text, (Warnings){0}, &(Error){""});
    rig_serve(rig);
    catalogue_close(old);
    rig_open(rig);
    if (has_pad) {
        plug_in_pad(rig);
    }
    flow_start_session(rig->context, (SessionPlan){VENUE_REMOTE, FAR_SERVER, .is_browsing = true});
    rig_await(rig, SCREEN_ROOMS);

    go_to(rig, "New Room", SCREEN_NEW_ROOM);
    rig_await_text(rig, "First Light");
    choose_the_last_level(rig);
    go_to(rig, "Make Room", SCREEN_LOBBY);
    choose(rig, "Start");
    rig_await_room(rig, ROOM_RUNNING);
    assert_string_equal(level_played(rig)->info.name, "cellar");

    tap_either(rig, rig->has_phone ? TOUCH_MENU : KEY(ESCAPE), PAD(START));
    rig_await(rig, SCREEN_PAUSE);
    choose(rig, "Keep This Level");
    rig_await_text(rig, "kept-cellar.tmj");
    Path kept = path_join(rig->context->session.data_folder.text, "levels/kept-cellar.tmj");
    Level *level = tiled_load(kept.text, (Warnings){0}, &(Error){""});
    assert_int_equal(level_digest(level), level_digest(level_played(rig)));
    level_release(level);

    choose(rig, "Resume");
    rig_await(rig, SCREEN_GAME_OVER);
    choose(rig, "Keep This Level");
    rig_await_text(rig, "You have this level already");
}

static void a_keyboard_chooses_a_servers_level_and_keeps_it(void **state)
{
    choose_a_servers_level_and_keep_it(*state, false);
}

static void a_gamepad_does_so_too(void **state)
{
    choose_a_servers_level_and_keep_it(*state, true);
}

static void so_do_fingers(void **state)
{
    ((Rig *)*state)->has_phone = true;
    choose_a_servers_level_and_keep_it(*state, false);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_map_is_played_again_on_each_save_or_shows_its_fault),
        RIG_TEST(new_game_offers_the_players_own_levels),
        RIG_TEST(a_keyboard_chooses_a_servers_level_and_keeps_it),
        RIG_TEST(a_gamepad_does_so_too),
        RIG_TEST(so_do_fingers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
