#include "tests/support/filming.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/defs/mode.h"
#include "tests/support/sketch.h"
#include "tests/support/test.h"

Filming *filming_new(int mode, int players)
{
    Filming *filming = NEW(Filming);
    filming->level = sketch_level_with(&(LevelInfo){.name = "yard", .title = "The Yard"},
                                       "S  L  #   b     c    \n"
                                       "  a      L    ##   D \n"
                                       "b   M #     f      L \n");
    filming->world = world_new(
        &(WorldSetup){.mode = mode, .level = filming->level, .seed = 7, .team_size = players});
    for (int player = 0; player < players; player++) {
        Team team = mode_at(mode)->has_sides ? TEAM_SUN + player % 2 : TEAM_NONE;
        Member *member = &filming->roster.members[player];
        *member = (Member){.is_present = true, .is_bot = player > 1, .team = team};
        member->outfit = (Outfit){.hat = player % 3, .lamp = player % 4};
        snprintf(member->name, sizeof member->name, "Zoë %d", player);
        world_join(filming->world, player, team);
    }
    return filming;
}

void filming_free(Filming *filming)
{
    view_free(&filming->view);
    world_free(filming->world);
    level_release(filming->level);
    free(filming);
}

static void play_tick(Filming *filming)
{
    Rng *rng = &filming->rng;
    for (int player = 0; player < ROOM_PLAYERS_MAX; player++) {
        Member *member = &filming->roster.members[player];
        Command *command = &filming->commands[player];
        if (!member->is_present) {
            continue;
        }
        if (rng_percent(rng, 6)) {
            command->move.x = rng_between(rng, -MOVE_MAX, MOVE_MAX);
            command->move.y = rng_between(rng, -MOVE_MAX, MOVE_MAX);
            command->aim = rng_below(rng, ANGLE_STEPS);
            command->buttons = rng_between(rng, 0, BUTTONS_ALL);
        }
        world_command(filming->world, player, *command, world_tick(filming->world));
        member->score = world_player_score(filming->world, player);
    }
    world_step(filming->world);
}

void filming_step(Filming *filming)
{
    if (world_tick(filming->world) == 3 * TICK_RATE && filming->roster.members[1].is_present) {
        world_leave(filming->world, 1);
        filming->roster.members[1] = (Member){0};
    }
    for (int i = 0; i < FILMING_TICKS_PER_FRAME; i++) {
        play_tick(filming);
    }
    world_capture(filming->world, &filming->view);
}

Bytes filming_record(int mode, int players, int frames)
{
    Bytes bytes = {0};
    Filming *filming = filming_new(mode, players);
    ReplayWriter *writer = replay_begin("Attic", mode, filming->level, 1800000000, &bytes);
    for (int i = 0; i < frames; i++) {
        filming_step(filming);
        replay_record(writer, &filming->view, &filming->roster, &bytes);
    }
    replay_end(writer, &bytes);
    filming_free(filming);
    return bytes;
}

Path filming_save(const Path *folder, const Bytes *bytes, size_t size)
{
    Path path = path_join(folder->text, "round" REPLAY_SUFFIX);
    Error error;
    assert_true(file_write(path.text, bytes->data, size, 0600, &error));
    return path;
}
