// What the Keeper says. Events and the status carry a line's number.
#pragma once

// Replays store these numbers, so a new line goes at the end.
typedef enum {
    LINE_NONE,

    LINE_LESSON_MOVE,
    LINE_LESSON_LIGHT,
    LINE_LESSON_DASH,
    LINE_LESSON_SWORD,
    LINE_LESSON_TAKE_SHIELD,
    LINE_LESSON_SHIELD,
    LINE_LESSON_TAKE_BOW,
    LINE_LESSON_BOW,
    LINE_LESSON_KEY,
    LINE_LESSON_CHEST,
    LINE_LESSON_FINISH,

    LINE_OFFER_TREASURE,
    LINE_OFFER_BATTLE,
    LINE_START_TREASURE,
    LINE_START_BATTLE,
    LINE_PAID,

    LINE_FIRST_LIGHT,
    LINE_LAST_LANTERN,
    LINE_PACK_CALLS,
    LINE_SNUFFING,
    LINE_FLARE,
    LINE_LOCKED,
    LINE_FRIEND_DOWN,
    LINE_LAST_LIFE,
    LINE_HURRY,
    LINE_WEAPON,
    LINE_WELL_DONE,
    LINE_TWIN,
    LINE_GREAT,
    LINE_LAMP_LOW,

    LINE_LESSON_EMBERS,
    LINE_LESSON_REFUGE,
    LINE_LESSON_PING,
    LINE_LESSON_SHUTTER,
    LINE_LESSON_FLASH,

    LINE_COUNT,
} Line;

// "" for 0 and for a number that names no line. The client replaces {move}, {aim}, {attack},
// {dash}, {use}, {shutter} and {ping} with the player's own bindings.
const char *keeper_line(int line);
