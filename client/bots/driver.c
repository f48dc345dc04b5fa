#include "client/bots/driver.h"

#include "client/net/run.h"

// Building a view is most of a scripted player's cost, so it is done only for samples. Their
// events still cover the frames in between.
enum { FRAMES_A_SAMPLE = 15 };

void driver_init(Driver *driver, Client *client, bool is_scripted, uint64_t seed)
{
    *driver = (Driver){.client = client, .is_scripted = is_scripted, .script.rng = {seed}};
    driver->script.command.aim = rng_below(&driver->script.rng, ANGLE_STEPS);
    driver->frames = rng_below(&driver->script.rng, FRAMES_A_SAMPLE);
}

static void forget_level(Driver *driver)
{
    bot_free(driver->bot);
    level_release(driver->level);
    driver->bot = NULL;
    driver->level = NULL;
}

void driver_free(Driver *driver)
{
    forget_level(driver);
    client_free(driver->client);
    driver->client = NULL;
}

// Each hit is counted by its victim alone.
static const View *look(Driver *driver)
{
    const View *view = client_view(driver->client);
    for (int i = 0; view && i < view->event_count; i++) {
        const Event *event = &view->events[i];
        driver->counts.hits += event->type == EVENT_HIT && event->target == view->viewer;
    }
    return view;
}

static void take_sample(Driver *driver, const RoomInfo *room)
{
    BotCounts *counts = &driver->counts;
    const View *view = look(driver);
    counts->samples++;
    if (!view) {
        return;
    }
    script_glance(&driver->script, view);
    counts->running += room->summary.state == ROOM_RUNNING;
    counts->alive += view->has_avatar && view->avatar.action.state != AVATAR_DOWN;
    FOR_EACH_ENTITY(entity, view)
    {
        counts->players_visible += entity->type == ENTITY_PLAYER;
    }
}

static Command decide(Driver *driver)
{
    if (driver->is_scripted) {
        return script_next(&driver->script);
    }
    if (driver->level != client_level(driver->client)) {
        forget_level(driver);
        driver->level = level_retain(client_level(driver->client));
        driver->bot = bot_new(driver->level, SKILL_NORMAL, rng_next(&driver->script.rng));
    }
    return bot_decide(driver->bot, look(driver));
}

// One at a time, since each offer depends on the last choice. The server ignores a repeat.
static void choose_between_stages(Client *client)
{
    int runner = client_runner(client);
    Choice choice;
    if (runner != NO_RUNNER && run_next_as_bot(&client_run(client)->run, runner, &choice)) {
        client_choose(client, choice);
    }
}

void driver_update(Driver *driver, Micros now)
{
    Client *client = driver->client;
    client_update(client, now);
    while (client_commands_due(client) > 0) {
        client_command(client, decide(driver));
    }
    const RoomInfo *room = client_room(client);
    if (!room) {
        return;
    }
    if (room->summary.state == ROOM_GAME_OVER && driver->restarted_round != room->round) {
        driver->restarted_round = room->round;
        client_request(client, REQUEST_START_OVER, 0);
    }
    if (++driver->frames % FRAMES_A_SAMPLE == 0) {
        take_sample(driver, room);
        choose_between_stages(client);
    }
}
