// The fields of each reliable message, in wire order. Only message.c calls these.
#pragma once

#include "protocol/messages/message.h"

typedef void Layout(Codec *codec, Message *message);

// client_layouts.c
Layout hello_layout, join_layout, request_layout, say_layout, loaded_layout, ask_scores_layout,
    initials_layout, ask_card_layout, rename_layout;
void card_key_layout(Codec *codec, CardKey *key);
void score_key_layout(Codec *codec, ScoreKey *key);
// server_layouts.c
Layout welcome_layout, reason_layout, rooms_layout, room_layout, member_layout, standings_layout,
    chat_layout, round_layout, level_layout, event_batch_layout, scores_layout, card_layout,
    results_layout;
Layout role_layout, people_layout;
// run_layouts.c
Layout choose_layout, ask_saved_layout, run_layout, saved_layout;
void run_plan_layout(Codec *codec, RunPlan *plan);
void run_key_layout(Codec *codec, RunKey *key);

// Each passes a member through the codec in place, under the member's own name.
#define RANGE(record, member, min, max) \
    ((record)->member = codec_range(codec, #member, (int32_t)(record)->member, min, max))
#define COUNT(record, member, max) \
    ((record)->member = (int32_t)codec_count(codec, #member, (record)->member, max))
#define FLAG(record, member) ((record)->member = codec_bool(codec, #member, (record)->member))
#define TEXT(record, member, chars_max) \
    codec_text(codec, #member, (record)->member, sizeof(record)->member, chars_max)
// For text whose limit is in bytes.
#define WORDS(record, member) TEXT(record, member, (int)sizeof(record)->member)
