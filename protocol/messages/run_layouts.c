// The fields of the Long Night's messages, in both directions.
#include "common/defs/district.h"
#include "protocol/messages/layouts.h"

static uint64_t wide_layout(Codec *codec, const char *field, uint64_t value, int bits)
{
    uint64_t low = codec_bits(codec, field, value, bits / 2);
    return low | codec_bits(codec, field, value >> bits / 2, bits - bits / 2) << bits / 2;
}

void run_key_layout(Codec *codec, RunKey *key)
{
    *key = wide_layout(codec, "run_key", *key, 64);
}

void run_plan_layout(Codec *codec, RunPlan *plan)
{
    RANGE(plan, kind, 0, RUN_KIND_COUNT - 1);
    COUNT(plan, depth, DEPTH_MAX);
    RANGE(plan, seed, 0, SEED_MAX);
    COUNT(plan, day, RUN_DAY_MAX);
}

void choose_layout(Codec *codec, Message *message)
{
    RANGE(&message->choose.choice, kind, 0, CHOICE_KIND_COUNT - 1);
    COUNT(&message->choose.choice, value, REQUEST_VALUE_MAX);
    RANGE(&message->choose, turn, 0, CHOICE_TURNS - 1);
}

void ask_saved_layout(Codec *codec, Message *message)
{
    run_key_layout(codec, &message->run_key);
}

static void fields_layout(Codec *codec, const FieldTable *table, void *record)
{
    for (int i = 0; i < table->count; i++) {
        const Field *field = &table->fields[i];
        field_set(
            field, record,
            codec_range(codec, field->name, field_get(field, record), field->min, field->max));
    }
}

static void info_layout(Codec *codec, RunInfo *info)
{
    Run *run = &info->run;
    FLAG(info, is_ranked);
    FLAG(info, is_kept);
    FLAG(info, is_written);
    run_plan_layout(codec, &run->plan);
    RANGE(run, difficulty, 0, DIFFICULTY_COUNT - 1);
    RANGE(run, phase, 0, RUN_PHASE_COUNT - 1);
    fields_layout(codec, &RUN_FIELDS, run);
    for (int i = 0; i < RUN_DISTRICTS; i++) {
        RANGE(run, districts[i], 0, DISTRICT_COUNT - 1);
    }
    for (int i = 0; i < RUN_PLAYERS_MAX; i++) {
        Runner *runner = &run->runners[i];
        fields_layout(codec, &RUNNER_FIELDS, runner);
        RANGE(runner, player, NO_PLAYER, ROOM_PLAYERS_MAX - 1);
        RANGE(runner, weapon, 0, WEAPON_COUNT - 1);
        runner->charms = wide_layout(codec, "charms", runner->charms, CHARM_COUNT);
    }
}

void run_layout(Codec *codec, Message *message)
{
    info_layout(codec, &message->run);
}

void saved_layout(Codec *codec, Message *message)
{
    if (FLAG(&message->saved, has_run)) {
        info_layout(codec, &message->saved.info);
    }
    WORDS(&message->saved, failure);
}
