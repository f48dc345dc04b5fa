#include "tests/logic/round.h"

#include <stdlib.h>

Round *round_open_with(WorldSetup setup)
{
    Round *round = NEW(Round);
    round->world = world_new(&setup);
    level_release(setup.level);
    return round;
}

Round *round_open(ModeId mode, const char *rows)
{
    return round_open_with((WorldSetup){.mode = mode, .level = sketch_level(rows), .seed = 1});
}

Round *round_solo(ModeId mode, const char *rows)
{
    Round *round = round_open(mode, rows);
    round_join(round, 0, TEAM_SUN);
    return round;
}

Round *round_duel(WeaponId sun, WeaponId moon, int gap)
{
    Round *round = round_solo(MODE_VERSUS, "L.......................\n"
                                           "........................\n"
                                           "........................\n"
                                           "...S...................M\n"
                                           "........................\n"
                                           "........................\n"
                                           "........................\n");
    round_join(round, 1, TEAM_MOON);
    round_put(round, 1, vec_add(round_player(round, 0)->avatar.at, (Vec){gap, 0}));
    round_player(round, 0)->avatar.weapon = sun;
    round_player(round, 1)->avatar.weapon = moon;
    round->held[1].aim = LEFT;
    round_run(round, 1);
    return round;
}

void round_close(Round *round)
{
    world_free(round->world);
    view_free(&round->view);
    free(round);
}

void round_join(Round *round, int player, Team team)
{
    world_join(round->world, player, team);
    player_set_grace(round->world, world_object(round->world, player), 0);
}

void round_put(Round *round, int player, Vec at)
{
    world_place(round->world, world_object(round->world, player), at);
    round_player(round, player)->avatar.at = at;
}

void round_visit(Round *round, int player, const Object *object)
{
    assert_non_null(object);
    round_put(round, player, object->at);
    round_run(round, 1);
}

void round_fell(Round *round, int player)
{
    Object *object = world_object(round->world, player);
    while (player_is_active(round->world, player)) {
        player_set_grace(round->world, object, 0);
        assert_true(player_hurt(round->world, object, NULL, RIGHT));
    }
}

Object *round_ghost(Round *round, Vec offset)
{
    Vec at = vec_add(round_player(round, 0)->avatar.at, offset);
    Object *ghost = ghost_raise(round->world, at, GHOST_CHASER, ROLE_HAUNT);
    assert_non_null(ghost);
    ghost->ghost.wait_ticks = 0;
    round_run(round, 1);
    assert_true(ghost_is_solid(ghost));
    return ghost;
}

void assert_within_fields(const FieldTable *table, const void *record)
{
    for (int i = 0; i < table->count; i++) {
        const Field *field = &table->fields[i];
        int32_t value = field_get(field, record);
        if (value < field->min || value > field->max) {
            fail_msg("%s is %d, outside %d to %d", field->name, value, field->min, field->max);
        }
    }
}

static void check_capture(Round *round)
{
    const View *view = &round->view;
    assert_within_fields(&STATUS_FIELDS, &view->status);
    FOR_EACH_FIGURE (figure, view) {
        assert_within_fields(&FIGURE_FIELDS, figure);
        assert_in_range(figure->variant, 0, kind_variant_count(figure->kind) - 1);
        assert_in_range(figure->state, 0, kind_state_count(figure->kind) - 1);
        assert_in_range(figure->slot, 0, world_slot_limit(round->world) - 1);
        assert_false(level_is_wall(view->level, tile_of(figure->at)));
        if (figure->kind == KIND_PLAYER) {
            assert_within_fields(&AVATAR_FIELDS, world_avatar(round->world, figure->slot));
        }
    }
    for (int i = 0; i < view->event_count; i++) {
        const Event *event = &view->events[i];
        assert_within_fields(&EVENT_FIELDS, event);
        round->counts[event->type]++;
        round->last[event->type] = *event;
    }
}

void round_run(Round *round, int ticks)
{
    World *world = round->world;
    for (int tick = 0; tick < ticks; tick++) {
        for (int player = 0; player < ROOM_PLAYERS_MAX; player++) {
            if (!round->is_silent[player]) {
                world_command(world, player, round->held[player], world->tick - round->lag);
            }
        }
        world_step(world);
        world_capture(world, &round->view);
        check_capture(round);
    }
}

void round_press(Round *round, int player, int buttons, int ticks)
{
    round->held[player].buttons = buttons;
    round_run(round, ticks);
    round->held[player].buttons = 0;
}

int round_until(Round *round, EventType type, int ticks_max)
{
    int before = round->counts[type];
    for (int ticks = 1; ticks <= ticks_max; ticks++) {
        round_run(round, 1);
        if (round->counts[type] > before) {
            return ticks;
        }
    }
    fail_msg("no %s within %d ticks", event_name(type), ticks_max);
    return 0;
}

Player *round_player(const Round *round, int player)
{
    return &round->world->players[player];
}

const Figure *round_figure(const Round *round, int slot)
{
    const Figure *figure = view_find(&round->view, slot);
    assert_non_null(figure);
    return figure;
}

Object *round_at(const Round *round, int x, int y, Kind kind)
{
    Object *object = world_object_on(round->world, (Vec){x, y}, kind);
    assert_non_null(object);
    return object;
}

int round_count(const Round *round, Kind kind)
{
    int count = 0;
    FOR_EACH_OBJECT (object, round->world, kind) {
        count++;
    }
    return count;
}

Object *round_marked(const Round *round)
{
    Object *marked = NULL;
    FOR_EACH_FIGURE (figure, &round->view) {
        if (figure->flags & FLAG_MARKED) {
            assert_null(marked);
            marked = world_object(round->world, figure->slot);
        }
    }
    return marked;
}
