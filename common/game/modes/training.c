// Training: the Keeper teaches one thing at a time. Lessons are judged by how the world stands, so
// a pupil who runs ahead is never stuck, and one whose goal the level lacks is skipped.
#include "common/defs/weapon.h"
#include "common/game/modes/rules.h"
#include "common/game/world/lamp.h"
#include "common/game/world/lantern.h"

enum { EMBERS_TO_GATHER = 12, REFUGE_REACH = 2 * TILE, REFUGE_TICKS = 3 * TICK_RATE };

typedef struct {
    int32_t lessons_begun;
    int32_t embers_wanted;
    int32_t ticks_at_refuge;
    int32_t ghosts_dazzled;
    ObjectId goal;
} Training;

typedef struct {
    World *world;
    Training *training;
    const Object *pupil;
    const Avatar *avatar;
    Object *goal; // NULL once it is gone.
} Classroom;

typedef struct {
    Line line;
    Object *(*find_goal)(const Classroom *room); // Optional.
    bool (*is_learnt)(const Classroom *room);
    void (*prepare)(const Classroom *room); // Optional.
} Lesson;

static Object *nearest(const Classroom *room, EntityType kind, bool (*is_wanted)(const Object *))
{
    return world_nearest(room->world, kind, room->pupil->at, is_wanted);
}

static bool is_shield(const Object *rack)
{
    return rack->variant == WEAPON_SHIELD;
}

static bool is_bow(const Object *rack)
{
    return rack->variant == WEAPON_BOW;
}

static bool is_unopened(const Object *chest)
{
    return chest->state != CHEST_OPEN;
}

static Object *find_keeper(const Classroom *room)
{
    return nearest(room, ENTITY_KEEPER, NULL);
}

static Object *find_dark_lantern(const Classroom *room)
{
    return nearest(room, ENTITY_LANTERN, lantern_is_dark);
}

// The one left from the lesson before, or else a new one.
static Object *find_ghost(const Classroom *room)
{
    Object *ghost = nearest(room, ENTITY_GHOST, NULL);
    const Object *den = nearest(room, ENTITY_DEN, NULL);
    return ghost || !den ? ghost : ghost_raise(room->world, den->at, GHOST_CHASER, ROLE_TARGET);
}

static Object *find_refuge(const Classroom *room)
{
    const Object *ghost = find_ghost(room);
    return ghost ? world_nearest(room->world, ENTITY_LANTERN, ghost->at, NULL) : NULL;
}

static void drain_lamp(const Classroom *room)
{
    room->world->players[room->pupil->slot].burnt = LAMP_FUEL;
}

static Object *find_shield(const Classroom *room)
{
    return nearest(room, ENTITY_WEAPON, is_shield);
}

static Object *find_bow(const Classroom *room)
{
    return nearest(room, ENTITY_WEAPON, is_bow);
}

static Object *find_target(const Classroom *room)
{
    if (room->avatar->weapon != WEAPON_BOW) {
        return NULL;
    }
    if (lanterns_left_to_light(room->world) == 0) {
        lantern_put_out(room->world, nearest(room, ENTITY_LANTERN, NULL), NULL);
    }
    return find_dark_lantern(room);
}

static Object *find_key(const Classroom *room)
{
    return nearest(room, ENTITY_KEY, NULL);
}

static Object *find_chest(const Classroom *room)
{
    return room->pupil->flags & FLAG_KEY ? nearest(room, ENTITY_CHEST, is_unopened) : NULL;
}

static bool has_arrived(const Classroom *room)
{
    return room->goal->visitors.tick == room->world->tick;
}

static bool has_lit_one(const Classroom *room)
{
    return room->world->status.lanterns[TEAM_NONE] > 0;
}

static bool has_fed_lamp(const Classroom *room)
{
    return world_tally(room->world, room->pupil->slot)->embers >= room->training->embers_wanted;
}

// Asked once a tick, so it keeps the count too.
static bool has_waited_at_refuge(const Classroom *room)
{
    bool is_there =
        lantern_is_lit(room->goal) && vec_within(room->goal->at, room->pupil->at, REFUGE_REACH);
    room->training->ticks_at_refuge += is_there;
    return room->training->ticks_at_refuge >= REFUGE_TICKS;
}

static bool has_pinged(const Classroom *room)
{
    return world_tally(room->world, room->pupil->slot)->pings > 0;
}

static bool has_gone_dark(const Classroom *room)
{
    return room->avatar->shutter == SHUTTER_CHARGE_TICKS;
}

static bool has_dazzled(const Classroom *room)
{
    return room->training->ghosts_dazzled > 0;
}

static bool is_dashing(const Classroom *room)
{
    return room->avatar->action.state == AVATAR_DASH;
}

// The observer sends the ghost off at the first blow of any weapon.
static bool is_goal_gone(const Classroom *room)
{
    return !room->goal;
}

static bool has_taken_weapon(const Classroom *room)
{
    return room->avatar->weapon == room->goal->variant;
}

static bool is_goal_lit(const Classroom *room)
{
    return !lantern_is_dark(room->goal);
}

static bool has_key(const Classroom *room)
{
    return !room->goal || room->pupil->flags & FLAG_KEY;
}

static bool is_goal_open(const Classroom *room)
{
    return !is_unopened(room->goal) || !(room->pupil->flags & FLAG_KEY);
}

static bool has_lit_all(const Classroom *room)
{
    return lanterns_left_to_light(room->world) == 0;
}

static const Lesson LESSONS[] = {
    {LINE_LESSON_MOVE, find_keeper, .is_learnt = has_arrived},
    {LINE_LESSON_LIGHT, find_dark_lantern, .is_learnt = has_lit_one},
    {LINE_LESSON_EMBERS, NULL, .is_learnt = has_fed_lamp, .prepare = drain_lamp},
    {LINE_LESSON_DASH, NULL, .is_learnt = is_dashing},
    {LINE_LESSON_REFUGE, find_refuge, .is_learnt = has_waited_at_refuge},
    {LINE_LESSON_PING, find_ghost, .is_learnt = has_pinged},
    {LINE_LESSON_SWORD, find_ghost, .is_learnt = is_goal_gone},
    {LINE_LESSON_SHUTTER, NULL, .is_learnt = has_gone_dark},
    {LINE_LESSON_FLASH, find_ghost, .is_learnt = has_dazzled},
    {LINE_LESSON_TAKE_SHIELD, find_shield, .is_learnt = has_taken_weapon},
    {LINE_LESSON_SHIELD, find_ghost, .is_learnt = is_goal_gone},
    {LINE_LESSON_TAKE_BOW, find_bow, .is_learnt = has_taken_weapon},
    {LINE_LESSON_BOW, find_target, .is_learnt = is_goal_lit},
    {LINE_LESSON_KEY, find_key, .is_learnt = has_key},
    {LINE_LESSON_CHEST, find_chest, .is_learnt = is_goal_open},
    {LINE_LESSON_FINISH, NULL, .is_learnt = has_lit_all},
};

// Returns false when there is none left.
static bool begin_next_lesson(Classroom *room)
{
    Training *training = room->training;
    while (training->lessons_begun < COUNT_OF(LESSONS)) {
        const Lesson *lesson = &LESSONS[training->lessons_begun++];
        room->goal = lesson->find_goal ? lesson->find_goal(room) : NULL;
        if ((room->goal || !lesson->find_goal) && !lesson->is_learnt(room)) {
            if (lesson->prepare) {
                lesson->prepare(room);
            }
            keeper_mark(room->world, &training->goal, room->goal);
            room->world->status.lesson = lesson->line;
            keeper_say(room->world, lesson->line);
            return true;
        }
    }
    return false;
}

static void begin(World *world)
{
    Training *training = world->mode_state;
    world_set_clock(world, 0);
    ground_lay_embers(world);
    // A small level may have fewer.
    const Flood *floor = &world->ground.floor;
    for (int i = 0; i < floor->tail && training->embers_wanted < EMBERS_TO_GATHER; i++) {
        training->embers_wanted += embers_has(world->ground.embers, flood_tile(floor, i));
    }
}

static void step(World *world)
{
    Training *training = world->mode_state;
    const Object *pupil = world_first(world, ENTITY_PLAYER);
    if (!pupil) {
        return;
    }
    Classroom room = {world, training, pupil, world_avatar(world, pupil->slot),
                      world_find(world, training->goal)};
    const Lesson *lesson = training->lessons_begun ? &LESSONS[training->lessons_begun - 1] : NULL;
    if (lesson && !lesson->is_learnt(&room)) {
        // A ghost that was sent off in some other way than the lesson's is replaced.
        if (!room.goal && lesson->find_goal) {
            keeper_mark(world, &training->goal, lesson->find_goal(&room));
        }
        return;
    }
    if (!begin_next_lesson(&room)) {
        keeper_mark(world, &training->goal, NULL);
        world->status.lesson = LINE_NONE;
        world_end(world, OUTCOME_WON, TEAM_NONE);
    }
}

static void touch_lantern(const Contact *contact)
{
    bool must_be_shot =
        contact->world->status.lesson == LINE_LESSON_BOW && contact->other->flags & FLAG_MARKED;
    if (!must_be_shot) {
        lantern_light(contact->world, contact->other, contact->mover, TEAM_NONE);
    }
}

static void observe(World *world, const Event *event)
{
    Training *training = world->mode_state;
    // Unlike an arrow's, a flash's stun has no actor.
    training->ghosts_dazzled += event->type == EVENT_GHOST_STUNNED && event->actor == NO_SLOT;
    keeper_dismiss_beaten(world, event, ROLE_TARGET);
    if (event->type == EVENT_EMBER) {
        // Far more than in a real round, so that the pupil sees the lamp swell at each one.
        int32_t *burnt = &world->players[event->actor].burnt;
        *burnt = max_int(*burnt - LAMP_FUEL / EMBERS_TO_GATHER, 0);
    } else if (event->type == EVENT_CHEST_OPENED) {
        equipment_pay(world, SCENARIO_TRAINING, event->at);
    }
}

const ModeRules TRAINING_RULES = {
    .scenario = SCENARIO_TRAINING,
    .state_size = sizeof(Training),
    .begin = begin,
    .step = step,
    .touch_lantern = touch_lantern,
    .observe = observe,
};
