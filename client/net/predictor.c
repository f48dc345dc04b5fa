#include "client/net/predictor.h"

#include <math.h>

#include "common/view/view.h"

// Beyond this it is a respawn or a long outage, and gliding there would look worse than a cut.
enum { GLIDE_MAX = 3 * TILE };
#define FADE_TIME (80 * MILLISECOND)

void predictor_prefetch(const Predictor *predictor)
{
    for (int32_t number = predictor->applied; number <= predictor->newest + 2; number++) {
        memory_prefetch(&predictor->log[number % PREDICTOR_LOG_SIZE], sizeof *predictor->log);
    }
}

const Avatar *predictor_avatar(const Predictor *predictor)
{
    return &predictor->log[predictor->newest % PREDICTOR_LOG_SIZE].after;
}

int predictor_room(const Predictor *predictor)
{
    return predictor->is_started ? BATCH_COMMANDS_MAX - (predictor->newest - predictor->applied)
                                 : 0;
}

static void run_command(Predictor *predictor, int32_t number, const Level *level)
{
    Avatar avatar = predictor->log[(number - 1) % PREDICTOR_LOG_SIZE].after;
    avatar_step(&avatar, predictor->log[number % PREDICTOR_LOG_SIZE].timed.command, level);
    predictor->log[number % PREDICTOR_LOG_SIZE].after = avatar;
}

bool predictor_apply(Predictor *predictor, TimedCommand timed, const Level *level, int player,
                     Event *effect)
{
    EntityState before = {.slot = player, .type = ENTITY_PLAYER};
    EntityState after = before;
    avatar_show(predictor_avatar(predictor), &before);
    predictor->log[++predictor->newest % PREDICTOR_LOG_SIZE].timed = timed;
    run_command(predictor, predictor->newest, level);
    avatar_show(predictor_avatar(predictor), &after);
    return event_from_change(&before, &after, effect);
}

int predictor_reconcile(Predictor *predictor, int32_t applied, const Avatar *truth,
                        const Level *level)
{
    Avatar *predicted = &predictor->log[applied % PREDICTOR_LOG_SIZE].after;
    bool was_started = predictor->is_started;
    predictor->is_started = true;
    predictor->applied = applied;
    if (memcmp(predicted, truth, sizeof *truth) == 0) {
        return 0;
    }
    Vec was_at = predictor_avatar(predictor)->at;
    *predicted = *truth;
    for (int32_t number = applied + 1; number <= predictor->newest; number++) {
        run_command(predictor, number, level);
    }
    Vec error = vec_sub(was_at, predictor_avatar(predictor)->at);
    int distance = was_started ? vec_length(error) : 0;
    bool glides = was_started && distance <= GLIDE_MAX;
    predictor->error_x = glides ? predictor->error_x + (float)error.x : 0;
    predictor->error_y = glides ? predictor->error_y + (float)error.y : 0;
    return distance;
}

void predictor_fade(Predictor *predictor, Micros elapsed)
{
    bool is_visible = fabsf(predictor->error_x) + fabsf(predictor->error_y) >= 1;
    float kept = is_visible ? expf(-(float)elapsed / (float)FADE_TIME) : 0;
    predictor->error_x *= kept;
    predictor->error_y *= kept;
}

void predictor_show(const Predictor *predictor, Command intent, int share, const Level *level,
                    EntityState *entity)
{
    const Avatar *avatar = predictor_avatar(predictor);
    avatar_show(avatar, entity);
    if (share > 0) {
        Avatar next = *avatar;
        avatar_step(&next, intent, level);
        entity->at =
            vec_add(avatar->at, vec_scale(vec_sub(next.at, avatar->at), share, BLEND_WHOLE));
        entity->aim = next.aim;
    }
    entity->at = vec_add(entity->at, (Vec){(int)predictor->error_x, (int)predictor->error_y});
}

void predictor_pending(const Predictor *predictor, CommandBatch *batch)
{
    batch->first = predictor->applied + 1;
    batch->count = predictor->newest - predictor->applied;
    for (int i = 0; i < batch->count; i++) {
        batch->commands[i] = predictor->log[(batch->first + i) % PREDICTOR_LOG_SIZE].timed;
    }
}
