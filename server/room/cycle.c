#include "server/room/cycle.h"

#include "server/room/announce.h"
#include "server/room/couch.h"
#include "server/room/fairness.h"
#include "server/room/game.h"
#include "server/room/publish.h"
#include "server/room/results.h"
#include "server/room/rotation.h"
#include "server/room/round.h"
#include "server/room/setup.h"
#include "server/room/votes.h"

enum {
    PUBLIC_LOBBY_TICKS = 3 * TICK_RATE,
    RETURN_LOBBY_TICKS = 10 * TICK_RATE, // After a game, with something to vote on.
    VOTING_TICKS = 20 * TICK_RATE,       // From the first vote.
    GATHERING_TICKS = 2 * TICK_RATE,
    LOADING_TICKS = 5 * TICK_RATE, // Anyone slower joins late.
    COUNTDOWN_TICKS = 3 * TICK_RATE,
    COMPLETED_TICKS = 6 * TICK_RATE,
    CLEARING_TICKS = TICK_RATE,
    PUBLIC_GAME_OVER_TICKS = 10 * TICK_RATE,
    CHOOSING_TICKS = 20 * TICK_RATE,
    STAGE_COMPLETED_TICKS = 4 * TICK_RATE, // The Long Night has a dozen of them.
    DAWN_TICKS = 30 * TICK_RATE,
    STANDINGS_TICKS = 2 * TICK_RATE,
    NEVER = INT32_MAX,
};

_Static_assert((int)ROUND_TICKS_MAX < SNAPSHOT_NUMBER_MAX,
               "a round can outlast its snapshots' numbers");

typedef struct {
    State state;
    int drain_after_ticks; // How long a draining server lets the room stay in this state.
} RoomStateRow;

static void raise_signal(Room *room, RoomSignal signal)
{
    machine_signal(&room->machine, &ROOM_MACHINE, signal);
}

static void set_timer(Room *room, int ticks)
{
    room->ticks_left = ticks;
    room->is_info_stale = true;
}

static void clear_readiness(Room *room)
{
    FOR_EACH_PLAYER (player, room->people) {
        room->seats[player]->is_ready = false;
        announce_member(room, player);
    }
}

static void enter_lobby(void *owner)
{
    Room *room = owner;
    set_timer(room, 0);
    room->has_extended_lobby = false;
    game_return_to_lobby(room);
    if (room->is_between_games) {
        rotation_advance(room);
    }
    clear_readiness(room);
    if (!room->people) {
        room->is_between_games = false;
        setup_reset(room);
    }
}

static void exit_lobby(void *owner)
{
    Room *room = owner;
    room->is_between_games = false;
    votes_clear(room);
}

static bool is_everyone_ready(const Room *room)
{
    FOR_EACH_PLAYER (player, room_players(room) & ~room->away) {
        if (!room->seats[player]->is_ready) {
            return false;
        }
    }
    return true;
}

static bool can_start_unbidden(const Room *room)
{
    return !room->is_private && !room->server->drains_to_restart && room_voters(room) &&
           player_count(room_players(room)) >= room_mode(room)->players_min;
}

static int lobby_ticks(const Room *room)
{
    bool has_choice = setup_is_open(room, SETTING_LEVEL) || setup_is_open(room, SETTING_DIFFICULTY);
    return room->is_between_games && has_choice ? RETURN_LOBBY_TICKS : PUBLIC_LOBBY_TICKS;
}

// Votes for a level mean nothing in another mode.
static void pass_over_idle_mode(Room *room)
{
    int mode = room->settings.mode;
    if (room_voters(room) && player_count(room_players(room)) < room_mode(room)->players_min) {
        rotation_advance(room);
    }
    if (room->settings.mode != mode) {
        votes_clear(room);
    }
}

// A private room waits for its owner. A public one starts soon after it has enough players; voting
// puts that off only once, so that nobody can hold it up.
static void update_lobby(void *owner)
{
    Room *room = owner;
    bool can_start = can_start_unbidden(room);
    room->starts_at_once &= !room->server->drains_to_restart;
    bool is_gathering = room->rounds_made == 0 && player_count(room->people) <= room->companions &&
                        room->machine.age < GATHERING_TICKS;
    if ((room->starts_at_once && !is_gathering) || (can_start && is_everyone_ready(room))) {
        room->starts_at_once = false;
        raise_signal(room, ON_START);
    } else if (can_start != (room->ticks_left > 0)) {
        set_timer(room, can_start ? lobby_ticks(room) : 0);
    } else if (can_start && !room->has_extended_lobby && votes_are_cast(room)) {
        room->has_extended_lobby = true;
        set_timer(room, VOTING_TICKS);
    } else if (room->machine.age % TICK_RATE == 0) {
        pass_over_idle_mode(room);
        votes_review(room);
    }
}

static void enter_choosing(void *owner)
{
    set_timer(owner, 0);
    game_open_choices(owner);
}

// A couch that is alone in its own room holds nobody up, and may take its time.
static void update_choosing(void *owner)
{
    Room *room = owner;
    if (!room->night.has_run) {
        return;
    }
    night_seat_players(room);
    bool is_timed = !room->is_private || !couch_has_room_to_itself(room);
    if (night_has_everyone_chosen(room)) {
        raise_signal(room, ON_ALL_CHOSEN);
    } else if (is_timed != (room->ticks_left > 0)) {
        set_timer(room, is_timed ? CHOOSING_TICKS : 0);
    }
}

static void exit_choosing(void *owner)
{
    const Room *room = owner;
    if (room->night.has_run) {
        night_set_out(owner);
    }
}

static void enter_loading(void *owner)
{
    if (game_wants_choices(owner)) {
        raise_signal(owner, ON_CHOICES_DUE);
        return;
    }
    set_timer(owner, LOADING_TICKS);
    game_order_level(owner);
    game_load_level(owner);
}

static void update_loading(void *owner)
{
    Room *room = owner;
    if (!room->round) {
        game_load_level(room);
    } else if (round_is_everyone_in(room)) {
        raise_signal(room, ON_ALL_LOADED);
    }
}

static void enter_countdown(void *owner)
{
    Room *room = owner;
    set_timer(room, room->server->settings.skips_countdown ? 1 : COUNTDOWN_TICKS);
}

static void enter_untimed(void *owner)
{
    set_timer(owner, 0);
}

static void update_running(void *owner)
{
    static const RoomSignal SIGNALS[OUTCOME_COUNT] = {
        [OUTCOME_ALL_LIT] = ON_ALL_LIT,
        [OUTCOME_CLOCK_EXPIRED] = ON_CLOCK_EXPIRED,
        [OUTCOME_ALL_DOWN] = ON_ALL_DOWN,
        [OUTCOME_WON] = ON_WON,
    };
    Room *room = owner;
    night_start_stage(room);
    round_play(room);
    ranking_count_tick(room);
    int outcome = world_status(room->round->world)->outcome;
    if (outcome != OUTCOME_NONE) {
        night_finish_stage(room);
        raise_signal(room, room->night.run.phase == RUN_WON ? ON_WON : SIGNALS[outcome]);
    }
}

static void exit_running(void *owner)
{
    round_pause_input(owner);
    announce_standings(owner);
}

static void enter_completed(void *owner)
{
    Room *room = owner;
    set_timer(room, room->night.has_run ? STAGE_COMPLETED_TICKS : COMPLETED_TICKS);
    ranking_save(owner);
    results_declare(owner);
}

// Commands still on their way are left unanswered, so that nobody is pulled back as the round ends.
static void play_aftermath(void *owner)
{
    const Room *room = owner;
    world_step(room->round->world);
}

static void enter_clearing(void *owner)
{
    set_timer(owner, CLEARING_TICKS);
}

static void enter_game_over(void *owner)
{
    Room *room = owner;
    int dawn = room->night.run.phase == RUN_WON ? DAWN_TICKS : 0;
    set_timer(room, room->is_private ? 0 : PUBLIC_GAME_OVER_TICKS + dawn);
    ranking_end(room);
    clear_readiness(room);
    results_declare(room);
    room->is_between_games = true;
}

// The owner's word, or everyone's, goes straight through the lobby to the next round.
static void update_game_over(void *owner)
{
    Room *room = owner;
    play_aftermath(room);
    bool is_wanted = room->is_private ? room->seats[room->owner]->is_ready
                                      : can_start_unbidden(room) && is_everyone_ready(room);
    if (is_wanted && !room->server->is_draining) {
        room->starts_at_once = true;
        raise_signal(room, ON_START);
    }
}

static const RoomStateRow LOBBY = {
    .state = {.name = "lobby", .enter = enter_lobby, .exit = exit_lobby, .update = update_lobby},
};
static const RoomStateRow LOADING = {
    .state = {.name = "loading", .enter = enter_loading, .update = update_loading},
    .drain_after_ticks = NEVER,
};
static const RoomStateRow COUNTDOWN = {
    .state = {.name = "countdown", .enter = enter_countdown},
    .drain_after_ticks = NEVER,
};
static const RoomStateRow RUNNING = {
    .state = {.name = "running",
              .enter = enter_untimed,
              .exit = exit_running,
              .update = update_running},
    .drain_after_ticks = NEVER,
};
static const RoomStateRow PAUSED = {
    .state = {.name = "paused", .enter = enter_untimed},
    .drain_after_ticks = 60 * TICK_RATE,
};
static const RoomStateRow COMPLETED = {
    .state = {.name = "level completed", .enter = enter_completed, .update = play_aftermath},
    .drain_after_ticks = NEVER,
};
static const RoomStateRow CLEARING = {
    .state = {.name = "clearing", .enter = enter_clearing},
    .drain_after_ticks = NEVER,
};
static const RoomStateRow GAME_OVER = {
    .state = {.name = "game over", .enter = enter_game_over, .update = update_game_over},
    .drain_after_ticks = 30 * TICK_RATE,
};
static const RoomStateRow CHOOSING = {
    .state = {.name = "choosing",
              .enter = enter_choosing,
              .exit = exit_choosing,
              .update = update_choosing},
    .drain_after_ticks = NEVER,
};

static const State *const STATES[ROOM_STATE_COUNT] = {
    [ROOM_LOBBY] = &LOBBY.state,         [ROOM_LOADING] = &LOADING.state,
    [ROOM_COUNTDOWN] = &COUNTDOWN.state, [ROOM_RUNNING] = &RUNNING.state,
    [ROOM_PAUSED] = &PAUSED.state,       [ROOM_COMPLETED] = &COMPLETED.state,
    [ROOM_CLEARING] = &CLEARING.state,   [ROOM_GAME_OVER] = &GAME_OVER.state,
    [ROOM_CHOOSING] = &CHOOSING.state,
};

static const char *const SIGNAL_NAMES[ROOM_SIGNAL_COUNT] = {
    [ON_START] = "start",
    [ON_ALL_LOADED] = "all loaded",
    [ON_TIME_UP] = "time up",
    [ON_PAUSE] = "pause",
    [ON_RESUME] = "resume",
    [ON_START_OVER] = "start over",
    [ON_ALL_LIT] = "all lit",
    [ON_CLOCK_EXPIRED] = "clock expired",
    [ON_ALL_DOWN] = "all down",
    [ON_WON] = "won",
    [ON_CHOICES_DUE] = "choices due",
    [ON_ALL_CHOSEN] = "all chosen",
    [ON_LEVEL_CHANGED] = "host changed level",
    [ON_ABANDONED] = "abandoned",
};

static const Transition TRANSITIONS[] = {
    GO(ROOM_LOBBY, ON_START, ROOM_LOADING),
    GO(ROOM_LOBBY, ON_TIME_UP, ROOM_LOADING),
    GO(ROOM_LOADING, ON_ALL_LOADED, ROOM_COUNTDOWN),
    GO(ROOM_LOADING, ON_TIME_UP, ROOM_COUNTDOWN),
    GO(ROOM_LOADING, ON_CHOICES_DUE, ROOM_CHOOSING),
    GO(ROOM_CHOOSING, ON_ALL_CHOSEN, ROOM_LOADING),
    GO(ROOM_CHOOSING, ON_TIME_UP, ROOM_LOADING),
    GO(ROOM_COUNTDOWN, ON_TIME_UP, ROOM_RUNNING),
    GO(ROOM_COUNTDOWN, ON_PAUSE, ROOM_PAUSED),
    GO(ROOM_RUNNING, ON_PAUSE, ROOM_PAUSED),
    GO(ROOM_RUNNING, ON_ALL_LIT, ROOM_COMPLETED),
    GO(ROOM_RUNNING, ON_CLOCK_EXPIRED, ROOM_GAME_OVER),
    GO(ROOM_RUNNING, ON_ALL_DOWN, ROOM_GAME_OVER),
    GO(ROOM_RUNNING, ON_WON, ROOM_GAME_OVER),
    GO(ROOM_PAUSED, ON_RESUME, ROOM_COUNTDOWN),
    GO(ROOM_PAUSED, ON_START, ROOM_LOBBY),
    GO(ROOM_PAUSED, ON_START_OVER, ROOM_LOADING),
    GO(ROOM_COMPLETED, ON_TIME_UP, ROOM_CLEARING),
    GO(ROOM_CLEARING, ON_TIME_UP, ROOM_LOADING),
    GO(ROOM_GAME_OVER, ON_START, ROOM_LOBBY),
    GO(ROOM_GAME_OVER, ON_TIME_UP, ROOM_LOBBY),
    GO(ROOM_GAME_OVER, ON_START_OVER, ROOM_LOADING),
    GO(ANY_STATE, ON_LEVEL_CHANGED, ROOM_LOADING),
    GO(ANY_STATE, ON_ABANDONED, ROOM_LOBBY),
};

const MachineSpec ROOM_MACHINE = MACHINE_SPEC(STATES, SIGNAL_NAMES, TRANSITIONS);

bool room_signal_now(Room *room, RoomSignal signal)
{
    raise_signal(room, signal);
    return machine_settle(&room->machine, &ROOM_MACHINE, room);
}

bool room_is_drained(const Room *room)
{
    const RoomStateRow *row = (const RoomStateRow *)STATES[room->machine.state];
    bool is_overdue = room->server->now - room->server->draining_since > DRAIN_TIME_MAX;
    return room->machine.age >= row->drain_after_ticks || is_overdue;
}

// `tick` is the server's.
static void take_tick(Room *room, uint64_t tick)
{
    if (room->ticks_left > 0 && --room->ticks_left == 0) {
        raise_signal(room, ON_TIME_UP);
    }
    if (room->round && room->round->tick >= ROUND_TICKS_MAX) {
        raise_signal(room, ON_ABANDONED);
    }
    machine_step(&room->machine, &ROOM_MACHINE, room);
    if ((tick + room->number) % TICK_RATE == 0) {
        room_review_idlers(room);
    }
    // Just before a snapshot, so as to share its datagram.
    if ((tick + room->number) % STANDINGS_TICKS == 0) {
        announce_standings(room);
    }
    if (room->round) {
        room_publish(room);
    }
    announce_changes(room);
    if (room->server->is_draining && !room->server->drains_to_restart && room_is_drained(room)) {
        room_dismiss_all(room, "The server is closing. Thanks for playing.");
    }
}

void room_tick(Room *room)
{
    Round *round = room->round;
    bool is_running = round && room->machine.state == ROOM_RUNNING;
    if (is_running && !round->is_tick_owed && !room_is_snapshot_due(room)) {
        round->is_tick_owed = true;
        return;
    }
    if (is_running) {
        round_prefetch(room);
    }
    if (round && round->is_tick_owed) {
        round->is_tick_owed = false;
        take_tick(room, room->server->ticks - 1);
    }
    take_tick(room, room->server->ticks);
}
