// The choosing screen among friends, by keyboard, gamepad and touch.
#include "client/net/run.h"
#include "tests/client/virtual_input.h"

static void begin_with_a_friend(Rig *rig)
{
    rig_write_settings(rig, "{\"seen_intro\": true}");
    rig_launch(rig, (Launch){.host = "127.0.0.1", .room = "den"});
    rig_await(rig, SCREEN_LOBBY);
    client_request(rig->context->session.client, REQUEST_MODE, MODE_NIGHT);
    rig_add_friend(rig, (JoinRequest){JOIN_NAMED, .room = "den"});
    client_request(rig->context->session.client, REQUEST_START, 0);
    rig_await(rig, SCREEN_CHOOSING);
}

static void expect_friend_to_have_heard(Rig *rig, const char *text)
{
    rig_run(rig, SECOND);
    ChatLine line = {0};
    while (client_next_chat(rig->friend, &line) && strcmp(line.text, text) != 0) {
    }
    assert_string_equal(line.text, text);
}

static void talk_and_choose(Rig *rig)
{
    client_chat(rig->friend, "take the bow");
    rig_await_text(rig, "take the bow");
    fill_in(rig, "Say something", "ok");
    if (!rig->pad) {
        tap(rig, KEY(RETURN));
    }
    expect_friend_to_have_heard(rig, "ok");

    rig_run(rig, 3 * SECOND);
    rig_await(rig, SCREEN_CHOOSING);
    choose(rig, "Bow");
    rig_await_text(rig, "Take a Charm");
    const Client *client = rig->context->session.client;
    assert_int_equal(client_run(client)->run.runners[client_runner(client)].weapon, WEAPON_BOW);
}

static void a_keyboard_chats_while_choosing(void **state)
{
    begin_with_a_friend(*state);
    talk_and_choose(*state);
}

static void a_gamepad_chats_while_choosing(void **state)
{
    begin_with_a_friend(*state);
    plug_in_pad(*state);
    talk_and_choose(*state);
}

static void fingers_chat_while_choosing(void **state)
{
    Rig *rig = *state;
    rig->has_phone = true;
    begin_with_a_friend(rig);
    talk_and_choose(rig);
}

static void the_chat_key_goes_to_the_field(void **state)
{
    Rig *rig = *state;
    begin_with_a_friend(rig);
    tap(rig, KEY(T));
    write_letters(rig, "wait");
    tap(rig, KEY(RETURN));
    expect_friend_to_have_heard(rig, "wait");
    assert_non_null(rig_find(rig, "Take Up a Weapon"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_keyboard_chats_while_choosing),
        RIG_TEST(a_gamepad_chats_while_choosing),
        RIG_TEST(fingers_chat_while_choosing),
        RIG_TEST(the_chat_key_goes_to_the_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
