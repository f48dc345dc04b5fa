// Drives the real client through every screen and every row of the transition table.
#include "client/net/key_code.h"
#include "client/net/run.h"
#include "client/widgets/parts.h"
#include "common/base/bits.h"
#include "common/defs/goal.h"
#include "common/defs/omen.h"
#include "common/game/world/state.h"
#include "protocol/replay/replay.h"
#include "server/handlers/community.h"
#include "server/room/round.h"
#include "server/store/file/run_files.h"
#include "tests/client/virtual_input.h"

#define REPLAY_FIXTURE SOURCE_DIR "/tests/fixtures/round-v1.gloamreplay"
#define ADDRESS_FIELD "Type an address: host or host:port"

static void back_to(Rig *rig, ScreenId screen)
{
    go_back(rig);
    rig_await(rig, screen);
}

static void open_menu(Rig *rig)
{
    tap_either(rig, rig->has_phone ? TOUCH_MENU : KEY(ESCAPE), PAD(START));
    rig_await(rig, SCREEN_PAUSE);
}

// A finger drags the slider to `share`; other hands step it once.
static void slide(Rig *rig, const char *text, float share, Gesture step)
{
    if (!rig->has_phone) {
        focus_on(rig, text);
        tap_either(rig, step == GESTURE_LEFT ? KEY(LEFT) : KEY(RIGHT),
                   step == GESTURE_LEFT ? PAD(DPAD_LEFT) : PAD(DPAD_RIGHT));
        return;
    }
    const Ui *ui = &rig->context->ui;
    Box seen = bring_into_sight(rig, text);
    Widget track = {.text = text, .box = {0, 0, seen.w / ui->fit.zoom, ROW_HEIGHT}};
    Box along = slider_track(&track);
    Point from = {seen.x + along.x * ui->fit.zoom, box_centre(seen).y};
    swipe(rig, from, (Point){from.x + along.w * share * ui->fit.zoom, from.y});
}

static void walk_right(Rig *rig, bool is_walking)
{
    if (rig->has_phone) {
        hold(rig, TOUCH_MOVE, is_walking);
        finger(rig, SDL_FINGERMOTION, TOUCH_MOVE, (Point){600, place_of(rig, TOUCH_MOVE).y});
    } else {
        hold(rig, rig->pad ? PAD(DPAD_RIGHT) : KEY(D), is_walking);
    }
}

static void start_for_the_first_time(Rig *rig, bool has_pad)
{
    rig->is_newcomer = true;
    rig_write_settings(rig, "{\"level_reached\": 8}");
    rig_launch(rig, (Launch){0});
    if (has_pad) {
        plug_in_pad(rig);
    }
    rig_await(rig, SCREEN_INTRO);
    tap_either(rig, rig->has_phone ? TOUCH_TAP : KEY(RETURN), PAD(A));
    rig_await(rig, SCREEN_WELCOME);
    fill_in(rig, "Or type your own", "ash");
    go_to(rig, "Not Now", SCREEN_TITLE);
}

static void read_the_instructions(Rig *rig)
{
    static const char *const TABS[] = {"Light", "Controls", "Equipment", "Ghosts"};
    go_to(rig, "How to Play", SCREEN_INSTRUCTIONS);
    for (int i = 0; i < COUNT_OF(TABS); i++) {
        go_to(rig, TABS[i], SCREEN_INSTRUCTIONS);
    }
    assert_non_null(rig_find(rig, "Snuffer"));
    back_to(rig, SCREEN_TITLE);
    go_to(rig, "How to Play", SCREEN_INSTRUCTIONS);
    go_to(rig, "Watch the Story", SCREEN_INTRO);
    rig_await(rig, SCREEN_TITLE);
}

static void carry_a_key(Rig *rig)
{
    KeyCode own = key_code_of(&rig->context->keys.secrets[0]);
    KeyCode other = key_code_of(&(PlayerSecret){{1}});
    go_to(rig, "Your Key", SCREEN_PLAYER_KEY);
    assert_null(rig_find(rig, own.text));
    go_to(rig, "Show", SCREEN_PLAYER_KEY);
    assert_non_null(rig_find(rig, own.text));
    fill_in(rig, "Type or paste a key", other.text);
    go_to(rig, "Import", SCREEN_PLAYER_KEY);
    assert_string_equal(key_code_of(&rig->context->keys.secrets[0]).text, other.text);
    go_to(rig, "Switch Key", SCREEN_PLAYER_KEY);
    assert_string_equal(key_code_of(&rig->context->keys.secrets[0]).text, own.text);
    back_to(rig, SCREEN_SETTINGS);
}

static void change_the_settings(Rig *rig)
{
    go_to(rig, "Settings", SCREEN_SETTINGS);
    fill_in(rig, "Lamplighter", "2");
    if (rig->has_phone) {
        rig->context->input.has_screen_keyboard = false;
        go_to(rig, "Lamplighter", SCREEN_SPELLING);
        back_to(rig, SCREEN_SETTINGS);
        rig->context->input.has_screen_keyboard = true;
    } else if (!rig->pad) {
        // Only a gamepad opens the letters, but a keyboard can work them once they are there.
        plug_in_pad(rig);
        rig_frame(rig);
        tap(rig, PAD(A));
        unplug_pad(rig);
        rig_await(rig, SCREEN_SPELLING);
        back_to(rig, SCREEN_SETTINGS);
    }
    slide(rig, "Music", 0.55F, GESTURE_LEFT);
    go_to(rig, "Controls", SCREEN_CONTROLS);
    choose(rig, rig->pad ? "Use 3" : "Use 1");
    tap_either(rig, KEY(Q), PAD(RIGHTSHOULDER));
    assert_non_null(rig_find(rig, rig->pad ? "Shutter is now on Y" : "Ping is now on E"));
    back_to(rig, SCREEN_SETTINGS);
    carry_a_key(rig);
    go_to(rig, "Calibrate Tilt", SCREEN_CALIBRATE);
    back_to(rig, SCREEN_SETTINGS);
    back_to(rig, SCREEN_TITLE);

    rig_open(rig);
    const Profile *profile = &rig->context->profile;
    assert_string_equal(profile->name, "ash2");
    assert_int_equal(profile->music_volume, 55);
    assert_true(
        bindings_match(&profile->bindings, ACTION_USE, rig->pad ? PAD(RIGHTSHOULDER) : KEY(Q)));
}

static void visit_local_players(Rig *rig)
{
    open_new_game(rig);
    go_to(rig, "Local Players", SCREEN_LOCAL_PLAYERS);
    go_to(rig, "Controls", SCREEN_CONTROLS);
    back_to(rig, SCREEN_LOCAL_PLAYERS);
    back_to(rig, SCREEN_NEW_GAME);
    back_to(rig, SCREEN_TITLE);
}

static void watch_replays(Rig *rig)
{
    Error error;
    size_t size = 0;
    char *bytes = file_read(REPLAY_FIXTURE, 1 << 20, &size, &error);
    Path folder = path_join(path_of_user_data().text, REPLAY_FOLDER);
    assert_true(bytes && folder_make(folder.text, &error));
    assert_true(
        file_write(path_join(folder.text, "a" REPLAY_SUFFIX).text, bytes, size, 0600, &error));
    free(bytes);

    go_to(rig, "Replays", SCREEN_REPLAYS);
    go_to(rig, "a" REPLAY_SUFFIX, SCREEN_REPLAY);
    choose(rig, "Pause");
    assert_null(rig_find(rig, "Pause"));
    choose(rig, "Faster");
    assert_non_null(rig_find(rig, "×2"));
    slide(rig, "", 0.68F, GESTURE_RIGHT);
    assert_non_null(rig_find(rig, "0:05 / "));
    back_to(rig, SCREEN_REPLAYS);
    back_to(rig, SCREEN_TITLE);

    rig_launch(rig, (Launch){.replay = REPLAY_FIXTURE});
    rig_await(rig, SCREEN_REPLAY);
    back_to(rig, SCREEN_TITLE);
}

static void play_alone(Rig *rig)
{
    go_to(rig, "High Scores", SCREEN_HIGH_SCORES);
    rig_await_text(rig, "No scores yet");
    back_to(rig, SCREEN_TITLE);
    open_new_game(rig);
    back_to(rig, SCREEN_TITLE);

    choose(rig, "Other Games");
    choose(rig, "Start");
    rig_await(rig, SCREEN_GAME_ACTIVE);
    assert_int_equal(client_session_room(&rig->context->session)->stage, 7);
    rig_await_text(rig, "Starting in");
    rig_await_room(rig, ROOM_RUNNING);
    open_menu(rig);
    rig_await_room(rig, ROOM_PAUSED);
    go_to(rig, "How to Play", SCREEN_INSTRUCTIONS);
    back_to(rig, SCREEN_PAUSE);
    go_to(rig, "Settings", SCREEN_SETTINGS);
    back_to(rig, SCREEN_PAUSE);
    go_to(rig, "Resume", SCREEN_GAME_ACTIVE);
    rig_await_text(rig, "Resuming in");
    rig_await_room(rig, ROOM_RUNNING);
    open_menu(rig);
    go_to(rig, "Start Over", SCREEN_CONFIRM_RESTART);
    back_to(rig, SCREEN_PAUSE);
    go_to(rig, "Leave", SCREEN_CONFIRM_LEAVE);
    go_to(rig, "Cancel", SCREEN_PAUSE);
    go_to(rig, "Leave", SCREEN_CONFIRM_LEAVE);
    go_to(rig, "Leave", SCREEN_TITLE);
}

static void host_for_friends(Rig *rig)
{
    rig_open(rig);
    open_new_game(rig);
    go_to(rig, "Host for Friends", SCREEN_LOBBY);
    go_to(rig, "Who Can Join", SCREEN_HOSTING);
    go_to(rig, "Back", SCREEN_LOBBY);
    go_to(rig, "End Game", SCREEN_CONFIRM_LEAVE);
    go_to(rig, "End Game", SCREEN_TITLE);
}

static void find_the_server(Rig *rig)
{
    go_to(rig, "Join a Game", SCREEN_SERVER_BROWSER);
    fill_in(rig, ADDRESS_FIELD, FAR_SERVER);
    go_to(rig, "Join", SCREEN_CONNECTING);
    rig_await(rig, SCREEN_ROOMS);
    back_to(rig, SCREEN_SERVER_BROWSER);

    strcpy(rig->settings.password, "owl");
    rig_serve(rig);
    go_to(rig, "Join", SCREEN_KEY_CHANGED);
    go_to(rig, "Trust the New Key", SCREEN_PASSWORD);
    fill_in(rig, "Password", "owl");
    go_to(rig, "Join", SCREEN_ROOMS);
}

static void moderate_a_friend(Rig *rig)
{
    PersonReport own;
    PersonReport friend;
    assert_null(rig_find(rig, "Moderate"));
    assert_true(server_find_person(rig->server, context_player_name(rig->context), false, &own,
                                   &(Error){0}));
    assert_true(server_find_person(rig->server, "Zoë", false, &friend, &(Error){0}));
    own.person.role = ROLE_MODERATOR;
    server_appoint(rig->server, &own.person);
    rig_await_text(rig, "Moderate");
    go_to(rig, "Moderate", SCREEN_MODERATION);
    rig_await_text(rig, "Zoë");
    go_to(rig, "Zoë", SCREEN_MODERATION);
    choose(rig, "Ban");
    rig_run(rig, SECOND / 2);

    SlashCommand command;
    assert_true(server_take_command(rig->server, &command));
    assert_string_equal(command.line,
                        short_text("Ban %s 1h ", player_key_tag(&friend.person.key).text).text);
    server_answer_command(rig->server, &command, "the disk is too busy\n");
    rig_await_text(rig, "too busy");
    back_to(rig, SCREEN_PLAYERS);
}

static void join_a_friends_room(Rig *rig)
{
    rig_add_friend(
        rig, (JoinRequest){.kind = JOIN_CREATE, .room = "Attic", .password = "moth", .stage = 8});
    rig_await_text(rig, "Attic");
    go_to(rig, "Attic", SCREEN_PASSWORD);
    back_to(rig, SCREEN_ROOMS);
    go_to(rig, "Attic", SCREEN_PASSWORD);
    fill_in(rig, "Password", "moth");
    go_to(rig, "Join", SCREEN_LOBBY);
    choose(rig, "Ready");
    rig_await_text(rig, "Not Ready");

    client_chat(rig->friend, "Welcome up");
    rig_await_text(rig, "Zoë: Welcome up");
    go_to(rig, "Players", SCREEN_PLAYERS);
    choose(rig, "Mute");
    moderate_a_friend(rig);
    back_to(rig, SCREEN_LOBBY);
    client_chat(rig->friend, "Unheard");
    rig_run(rig, SECOND);
    assert_null(rig_find(rig, "Unheard"));

    client_request(rig->friend, REQUEST_START, 0);
    rig_await(rig, SCREEN_GAME_OVER);
    go_to(rig, "Players", SCREEN_PLAYERS);
    back_to(rig, SCREEN_GAME_OVER);
    go_to(rig, "Leave", SCREEN_CONFIRM_LEAVE);
    go_to(rig, "Leave", SCREEN_ROOMS);
}

static void finish_the_campaign(Rig *rig)
{
    go_to(rig, "New Room", SCREEN_NEW_ROOM);
    back_to(rig, SCREEN_ROOMS);
    go_to(rig, "New Room", SCREEN_NEW_ROOM);
    go_to(rig, "Make Room", SCREEN_LOBBY);
    go_to(rig, "Start", SCREEN_LEVEL_LOADING);
    rig_await(rig, SCREEN_GAME_ACTIVE);
    rig_await_room(rig, ROOM_RUNNING);

    tap_either(rig, rig->has_phone ? TOUCH_CHAT : KEY(RETURN), PAD(LEFTSHOULDER));
    rig_await(rig, SCREEN_CHAT);
    write_letters(rig, "hi");
    tap_either(rig, KEY(RETURN), PAD(START));
    rig_run(rig, SECOND / 2);
    assert_string_equal(rig->context->playfield.chat[rig->context->playfield.chat_count - 1].text,
                        "hi");

    rig->conditions.loss_percent = 100;
    rig_await(rig, SCREEN_RECONNECTING);
    rig->conditions.loss_percent = 0;
    rig_await(rig, SCREEN_GAME_ACTIVE);
    open_menu(rig);
    go_to(rig, "Players", SCREEN_PLAYERS);
    back_to(rig, SCREEN_PAUSE);
    go_to(rig, "Back to Lobby", SCREEN_CONFIRM_LOBBY);
    back_to(rig, SCREEN_PAUSE);
    back_to(rig, SCREEN_GAME_ACTIVE);

    walk_right(rig, true);
    rig_await(rig, SCREEN_LEVEL_COMPLETED);
    walk_right(rig, false);
    rig_run(rig, 2 * SECOND);
    rig_inspect(rig);
    assert_int_equal(rig->context->profile.level_reached, 9);
}

// The next level is two seconds long, and must wait for the story.
static void watch_the_ending(Rig *rig)
{
    rig_await(rig, SCREEN_ENDING);
    rig_await(rig, SCREEN_GAME_ACTIVE);
    rig_frame(rig);
    const Status *status = &rig->context->playfield.status;
    assert_int_equal(client_session_room(&rig->context->session)->stage, 8);
    assert_int_equal(status->seconds_left, status->seconds_total);
    assert_int_equal(status->outcome, OUTCOME_NONE);
}

static void sign_a_high_score(Rig *rig)
{
    rig_await(rig, SCREEN_GAME_OVER);
    go_to(rig, "Save High Score", SCREEN_ENTER_INITIALS);
    back_to(rig, SCREEN_GAME_OVER);
    go_to(rig, "Save High Score", SCREEN_ENTER_INITIALS);
    write_letters(rig, "ZED");
    go_to(rig, "Save", SCREEN_HIGH_SCORES);
    rig_await_text(rig, "ZED");
    rig_inspect(rig);
    assert_int_equal(rig->scores.rows[0].score, rig->context->playfield.status.scores[TEAM_NONE]);
    back_to(rig, SCREEN_GAME_OVER);
    go_to(rig, "Lobby", SCREEN_LOBBY);

    server_shut_down(rig->server, "Closed for the night.");
    rig_await(rig, SCREEN_DISCONNECTED);
    assert_non_null(rig_find(rig, "Closed for the night."));
    back_to(rig, SCREEN_SERVER_BROWSER);
    back_to(rig, SCREEN_TITLE);
}

static const Run *run_of(const Rig *rig)
{
    return &client_run(rig->context->session.client)->run;
}

static void take_the_first_charm(Rig *rig)
{
    rig_run(rig, SECOND);
    rig_await(rig, SCREEN_CHOOSING);
    choose(rig, charm_at(run_offer(run_of(rig), 0).charms[0])->title);
    rig_run(rig, SECOND);
    rig_inspect(rig);
}

// The server is told that only the last boss is left, and then that it has fallen.
static void see_the_dawn(Rig *rig)
{
    rig->settings.password[0] = '\0';
    rig_serve(rig);
    rig_launch(rig, (Launch){.host = "127.0.0.1", .room = "den"});
    rig_await(rig, SCREEN_LOBBY);
    Room *room = rig->server->rooms;
    client_request(rig->context->session.client, REQUEST_MODE, MODE_NIGHT);
    rig_await_text(rig, "three bosses");
    go_to(rig, "Start", SCREEN_CHOOSING);
    room->night.run.stage = RUN_STAGES - 2;
    room->night.run.runners[0].embers = run_price(&room->night.run, 0, CHOICE_HEART);
    choose(rig, "Bow");
    rig_await_text(rig, "Take a Charm");
    rig_run(rig, SECOND);
    choose(rig, "Buy a Heart");
    take_the_first_charm(rig);
    go_to(rig, omen_at(run_way(run_of(rig), RUN_STAGES - 2, 1).omen)->title, SCREEN_GAME_ACTIVE);
    rig_await_room(rig, ROOM_RUNNING);
    assert_int_equal(world_avatar(room->round->world, 0)->weapon, WEAPON_BOW);
    assert_int_equal(world_carry(room->round->world).hearts_bought[0], 1);
    world_end(room->round->world, OUTCOME_ALL_LIT, TEAM_NONE);
    rig_await(rig, SCREEN_CHOOSING);
    while (run_offer(run_of(rig), 0).count > 0) {
        take_the_first_charm(rig);
    }
    go_to(rig, goal_at(GOAL_BOSS)->title, SCREEN_GAME_ACTIVE);
    rig_await_room(rig, ROOM_RUNNING);
    world_end(room->round->world, OUTCOME_ALL_LIT, TEAM_NONE);
    rig_await(rig, SCREEN_DAWN);
    rig_await(rig, SCREEN_GAME_OVER);
    assert_non_null(rig_find(rig, "A deeper one is open"));

    rig_open(rig);
    go_to(rig, "The Long Night", SCREEN_NEW_RUN);
    go_to(rig, "From a Seed", SCREEN_NEW_RUN);
    back_to(rig, SCREEN_TITLE);
}

static void wear_what_the_dawn_earned(Rig *rig)
{
    static const char *const TABS[] = {"Ghosts", "Charms", "Deeds", "Outfit"};
    go_to(rig, "Journal", SCREEN_JOURNAL);
    for (int i = 0; i < COUNT_OF(TABS); i++) {
        go_to(rig, TABS[i], SCREEN_JOURNAL);
    }
    choose(rig, "Dawn Crown");
    assert_int_equal(journal_outfit(&rig->context->progress).hat, HAT_CROWN);
    back_to(rig, SCREEN_TITLE);
}

static void assert_every_row_was_followed(const Rig *rig)
{
    const MachineSpec *spec = &SCREEN_MACHINE;
    for (int i = 0; i < spec->transition_count; i++) {
        const Transition *row = &spec->transitions[i];
        if (!bits_has(rig->rows_followed, i) && !bits_has(rig->app->stack.rows_followed, i)) {
            fail_msg("never followed \"%s\" from %s", spec->signal_names[row->signal],
                     row->from == ANY_STATE ? "anywhere" : spec->states[row->from]->name);
        }
    }
}

static void try_a_faulty_level(Rig *rig)
{
    rig_launch(rig, (Launch){.level = SOURCE_DIR "/tests/fixtures/tiled/things.tsx"});
    rig_await(rig, SCREEN_LEVEL_FAULT);
    go_to(rig, "Title", SCREEN_TITLE);
}

static void tour(Rig *rig, bool has_pad)
{
    start_for_the_first_time(rig, has_pad);
    read_the_instructions(rig);
    change_the_settings(rig);
    visit_local_players(rig);
    watch_replays(rig);
    play_alone(rig);
    find_the_server(rig);
    join_a_friends_room(rig);
    finish_the_campaign(rig);
    watch_the_ending(rig);
    sign_a_high_score(rig);
    see_the_dawn(rig);
    wear_what_the_dawn_earned(rig);
    host_for_friends(rig);
    try_a_faulty_level(rig);
    assert_every_row_was_followed(rig);
    choose(rig, "Quit");
    assert_true(rig->context->is_quitting);
}

static void a_keyboard_follows_every_transition(void **state)
{
    tour(*state, false);
}

static void a_gamepad_follows_every_transition(void **state)
{
    tour(*state, true);
}

static void fingers_follow_every_transition(void **state)
{
    Rig *rig = *state;
    rig->has_phone = true;
    tour(rig, false);
}

// On the client's own server, which the test cannot reach into, so the save is made for it.
static void a_run_is_saved_and_continued(void **state)
{
    Rig *rig = *state;
    rig_open(rig);
    RunJob job = {RUN_JOB_SAVE, .lease = 1, .is_new = true, .saved = {.game = 1, .serial = 1}};
    job.saved.standing.is_ranked = true;
    job.saved.run = run_new((RunPlan){.seed = 12345678}, DIFFICULTY_NORMAL);
    job.saved.run.stage = job.saved.run.picks = 5;
    run_choose_as_bot(&job.saved.run, run_join(&job.saved.run, 0, "Ada", false));
    job.saved.run.picks++;
    run_files_serve(rig->context->session.data_folder.text, &job, &(Error){{0}});

    open_new_game(rig);
    go_to(rig, "The Long Night", SCREEN_NEW_RUN);
    rig_await_text(rig, "Stage 6 of 12");
    rig_inspect(rig);
    go_to(rig, "Start", SCREEN_CHOOSING);
    rig_await_text(rig, "Take a Charm");
    take_the_first_charm(rig);
    go_to(rig, "Save & Leave", SCREEN_CONFIRM_LEAVE);
    go_to(rig, "Leave", SCREEN_TITLE);
    go_to(rig, "The Long Night", SCREEN_NEW_RUN);
    rig_await_text(rig, "Stage 6 of 12");
    go_to(rig, "Start", SCREEN_CHOOSING);
    rig_await_text(rig, "Choose the Way On");
}

TEST(every_screen_has_a_way_in)
{
    bool is_reached[SCREEN_COUNT] = {[SCREEN_LOAD_IMAGES] = true};
    for (int i = 0; i < SCREEN_MACHINE.transition_count; i++) {
        is_reached[SCREEN_MACHINE.transitions[i].to] |=
            SCREEN_MACHINE.transitions[i].op != STACK_POP;
    }
    for (int screen = 0; screen < SCREEN_COUNT; screen++) {
        assert_true(is_reached[screen]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_run_is_saved_and_continued),       RIG_TEST(a_keyboard_follows_every_transition),
        RIG_TEST(a_gamepad_follows_every_transition), RIG_TEST(fingers_follow_every_transition),
        cmocka_unit_test(every_screen_has_a_way_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
