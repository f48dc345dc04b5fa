#include "tests/logic/round.h"

#include <stdlib.h>

TestRound *round_open_with(WorldSetup setup)
{
    TestRound *round = NEW(TestRound);
    round->world = world_new(&setup);
    level_release(setup.level);
    return round;
}

TestRound *round_open(ModeId mode, const char *rows)
{
    return round_open_with((WorldSetup){.mode = mode, .level = sketch_level(rows), .seed = 1});
}

TestRound *round_solo(ModeId mode, const char *rows)
{
    TestRound *round = round_open(mode, rows);
    round_join(round, 0, TEAM_SUN);
    return round;
}

TestRound *round_duel(WeaponId sun, WeaponId moon, int gap)
{
    TestRound *round = round_solo(MODE_VERSUS, "L.......................\n"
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

void round_close(TestRound *round)
{
    world_free(round->world);
    view_free(&round->view);
    free(round);
}

void round_join(TestRound *round, int player, Team team)
{
    world_join(round->world, player, team);
    player_set_grace(round->world, world_object(round->world, player), 0);
}

void round_put(TestRound *round, int player, Vec at)
{
    world_place(round->world, world_object(round->world, player), at);
    round_player(round, player)->avatar.at = at;
}

void round_visit(TestRound *round, int player, const Object *object)
{
    assert_non_null(object);
    round_put(round, player, object->at);
    round_run(round, 1);
}

void round_fell(TestRound *round, int player)
{
    Object *object = world_object(round->world, player);
    while (player_is_active(round->world, player)) {
        player_set_grace(round->world, object, 0);
        assert_true(player_hurt(round->world, object, NULL, RIGHT));
    }
}

Object *round_ghost(TestRound *round, Vec offset)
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

static void check_capture(TestRound *round)
{
    const View *view = &round->view;
    assert_within_fields(&STATUS_FIELDS, &view->status);
    FOR_EACH_ENTITY(entity, view)
    {
        assert_within_fields(&ENTITY_FIELDS, entity);
        assert_in_range(entity->variant, 0, entity_type_variant_count(entity->type) - 1);
        assert_in_range(entity->state, 0, entity_type_state_count(entity->type) - 1);
        assert_in_range(entity->slot, 0, world_slot_limit(round->world) - 1);
        bool is_passing = entity->type == ENTITY_PLAYER && entity->state == AVATAR_PASS;
        assert_true(is_passing || !level_is_wall(view->level, tile_of(entity->at)));
        if (entity->type == ENTITY_PLAYER) {
            assert_within_fields(&AVATAR_FIELDS, world_avatar(round->world, entity->slot));
        }
    }
    for (int i = 0; i < view->event_count; i++) {
        const Event *event = &view->events[i];
        assert_within_fields(&EVENT_FIELDS, event);
        round->counts[event->type]++;
        round->last[event->type] = *event;
    }
}

void round_run(TestRound *round, int ticks)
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

void round_press(TestRound *round, int player, int buttons, int ticks)
{
    round->held[player].buttons = buttons;
    round_run(round, ticks);
    round->held[player].buttons = 0;
}

int round_until(TestRound *round, EventType type, int ticks_max)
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

Player *round_player(const TestRound *round, int player)
{
    return &round->world->players[player];
}

const EntityState *round_entity(const TestRound *round, int slot)
{
    const EntityState *entity = view_find(&round->view, slot);
    assert_non_null(entity);
    return entity;
}

Object *round_at(const TestRound *round, int x, int y, EntityType kind)
{
    Object *object = world_object_on(round->world, (Vec){x, y}, kind);
    assert_non_null(object);
    return object;
}

int round_count(const TestRound *round, EntityType kind)
{
    int count = 0;
    FOR_EACH_OBJECT (object, round->world, kind) {
        count++;
    }
    return count;
}

Object *round_marked(const TestRound *round)
{
    Object *marked = NULL;
    FOR_EACH_ENTITY(entity, &round->view)
    {
        if (entity->flags & FLAG_MARKED) {
            assert_null(marked);
            marked = world_object(round->world, entity->slot);
        }
    }
    return marked;
}
