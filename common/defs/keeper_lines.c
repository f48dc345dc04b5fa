#include "common/defs/keeper_lines.h"

static const char *const LINES[LINE_COUNT] = {
    [LINE_NONE] = "",

    [LINE_LESSON_MOVE] = "A new lamplighter! Come over here with {move}.",
    [LINE_LESSON_LIGHT] = "Our work is simple. Walk into a lantern to light it.",
    [LINE_LESSON_DASH] = "Press {dash} to dash. Nothing can touch you while you do.",
    [LINE_LESSON_SWORD] = "Now face it with {aim}, and swing your sword with {attack}.",
    [LINE_LESSON_TAKE_SHIELD] = "Now stand on the shield and take it with {use}.",
    [LINE_LESSON_SHIELD] = "Walk up to the ghost. Hold {attack} to block, and let go to shove it.",
    [LINE_LESSON_TAKE_BOW] =
        "A shield beats a sword, and a bow beats a shield. Take it with {use}.",
    [LINE_LESSON_BOW] = "Hold {attack} to draw, and let go to light a lantern from afar.",
    [LINE_LESSON_KEY] = "There is treasure in the dark. First find the key.",
    [LINE_LESSON_CHEST] = "Now carry it to the chest.",
    [LINE_LESSON_FINISH] = "Light the rest, and you are ready for Co-op. Keep friends close.",

    [LINE_OFFER_TREASURE] = "I mislaid two chests in the dark. Press {use} if you will look.",
    [LINE_OFFER_BATTLE] = "That den keeps me awake. Press {use} if you will fight its guards.",
    [LINE_START_TREASURE] = "Follow the mark, and mind the clock.",
    [LINE_START_BATTLE] = "They are waiting at the mark. Beat each of them.",
    [LINE_PAID] = "Handsomely done. Armour for everyone, and a gift besides.",

    [LINE_FIRST_LIGHT] = "That's one. Every lantern must burn at once.",
    [LINE_LAST_LANTERN] = "One lantern to go!",
    [LINE_PACK_CALLS] = "Hear that? It has told the others where you are.",
    [LINE_SNUFFING] = "A snuffer is at one of your lanterns. Drive it off!",
    [LINE_FLARE] = "Now they fear you. Catch them while the flare burns!",
    [LINE_LOCKED] = "Locked. The key must be lying somewhere.",
    [LINE_FRIEND_DOWN] = "A friend is down. Stand beside them to help them up.",
    [LINE_LAST_LIFE] = "No lives to spare now. Go carefully.",
    [LINE_HURRY] = "Half a minute left. Hurry!",
    [LINE_WEAPON] = "Press {use} to swap your weapon for that one.",
    [LINE_WELL_DONE] = "Every lantern lit. What a sight!",
    [LINE_TWIN] = "That lantern has a twin. Reach it before this one fades.",
    [LINE_GREAT] = "A great lantern needs a flame. Take one from a lit lantern with {use}.",
    [LINE_LAMP_LOW] = "Your lamp is burning low. Embers will feed it.",

    [LINE_LESSON_EMBERS] = "Your lamp has burnt low. Feed it the embers along the walls.",
    [LINE_LESSON_REFUGE] =
        "Ghosts are quick in the dark. Wait at the marked lantern: its light slows them.",
    [LINE_LESSON_PING] = "Face the ghost with {aim}, and show it to your friends with {ping}.",
    [LINE_LESSON_SHUTTER] = "Hold {shutter} to go dark. Ghosts cannot see you then.",
    [LINE_LESSON_FLASH] = "Hold {shutter}, creep up until your ring reaches the ghost, and let go.",
};

const char *keeper_line(int line)
{
    return line > 0 && line < LINE_COUNT ? LINES[line] : "";
}
