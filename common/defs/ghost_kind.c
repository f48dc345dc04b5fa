#include "common/defs/ghost_kind.h"

#include "common/base/text.h"

#define SMALL .radius = GHOST_RADIUS, .lunge_speed = GHOST_LUNGE_SPEED
#define ORDINARY SMALL, .health = 1, .den_weight = 1
#define BOSS .radius = BOSS_RADIUS, .lunge_speed = 100, .is_boss = true

static const GhostKind ALL[GHOST_KIND_COUNT] = {
    [GHOST_CHASER] = {"chaser", "a chaser", "Follows you by the shortest way. Turn and meet it.",
                      .speed = 20, ORDINARY},
    [GHOST_AMBUSHER] = {"ambusher", "an ambusher",
                        "Heads for where you are about to be. Change your mind often.", .speed = 21,
                        .takes_detours = true, ORDINARY},
    [GHOST_FLANKER] = {"flanker", "a flanker",
                       "Closes the way that the others leave open. Beware of dead ends.",
                       .speed = 22, .takes_detours = true, ORDINARY},
    [GHOST_SNUFFER] = {"snuffer", "a snuffer",
                       "Blows lanterns out, slowly enough for you to stop it.", .speed = 17,
                       ORDINARY},
    [GHOST_CREEPER] = {"creeper", "a creeper",
                       "Leaps from the dark, but is stone in light: break it then.", .speed = 26,
                       .radius = GHOST_RADIUS, .lunge_speed = 90, .health = 2},
    [GHOST_MIMIC] = {"mimic", "a mimic",
                     "Hides in a dark lantern. If one has eyes, strike it or flash first.",
                     .speed = 18, SMALL, .health = 1},
    [GHOST_SPLITTER] = {"splitter", "a splitter",
                        "A blow splits it in two, unless a flash has dazzled it.", .speed = 18,
                        SMALL, .health = 1},
    [GHOST_CAPTAIN] = {"captain", "a captain",
                       "Spurs the pack on from behind. Fell it, and they all scatter.", .speed = 19,
                       SMALL, .health = 3},
    [GHOST_THORNKING] = {"thornking", "the Thorn King",
                         "No blade cuts his thorns, but a carried flame burns them.",
                         "Take a flame from a lit lantern, and carry it to him", .speed = 8, BOSS},
    [GHOST_RIMEWRAITH] = {"rimewraith", "the Rime Wraith",
                          "She shuns an open lamp, and only a flash cracks her ice.",
                          "Shutter your lamp, creep close, then let go to flash", .speed = 17,
                          BOSS},
    [GHOST_GLUTTON] = {"glutton", "the Glutton",
                       "It eats light, and is hurt only where two lights cross.",
                       "Catch it between your lamp and a lantern or a friend", .speed = 11, BOSS},
    [GHOST_LOOKINGGLASS] = {"lookingglass", "the Looking-Glass",
                            "Nothing marks it but its own beam, thrown back by a lit lantern.",
                            "Keep a lit lantern between you and its beam", .speed = 9, BOSS},
};

const GhostKind *ghost_kind_at(int kind)
{
    return &ALL[kind];
}

const char *ghost_kind_name(int kind)
{
    return ALL[kind].name;
}

int ghost_kind_find(const char *name)
{
    return text_find_name(name, ghost_kind_name, GHOST_KIND_COUNT);
}
