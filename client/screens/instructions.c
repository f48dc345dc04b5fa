// Instructions: the aim of the game, the player's own controls, and who is who.
#include "client/screens/page.h"

typedef struct {
    const char *image, *title, *text;
} Entry;

enum { ENTRIES_PER_TAB = 6, LINE_HEIGHT = 38 };

static const Entry BASICS[ENTRIES_PER_TAB] = {
    {"hud/lantern_lit", "Light them all",
     "Walk up to a lantern to light it. Have every one burning at once."},
    {"hud/clock", "Beat the clock",
     "When it runs out, the night wins. Each second left adds to your score."},
    {"hud/heart", "Three hearts",
     "A ghost shows its lunge before it strikes: dash aside, or hit it first."},
    {"hud/down", "Help each other",
     "The fallen drift as wisps: stand by one to revive them. The team shares its lives."},
    {"item/ember", "Feed your lamp",
     "It shrinks as it burns. Embers make it wide again, and add to your score."},
    {"item/keeper", "Meet the Keeper",
     "One errand a level, if you want it, and paid in equipment."},
};

static const Entry LIGHT[ENTRIES_PER_TAB] = {
    {"hud/lantern_lit", "Light is ground held",
     "Ghosts are slow in light and quick in the dark. Lit lanterns make roads and refuges."},
    {"player/lamplighter", "Stay together",
     "You see by your friends' lamps, and lamps that overlap burn wider."},
    {"hud/shutter", "Shutter and flash",
     "Hold Shutter, and ghosts lose you. Let go after a second to dazzle those nearby."},
    {"ping/place", "Ping", "Aim at a place, a ghost or a thing, and press Ping to show your team."},
    {"hud/twin", "Twins and great lanterns",
     "Light both twins in quick turn. Carry a lit lantern's flame to a great one with Use."},
    {"mark/alarm", "The last lantern",
     "It wakes the whole pack. Stand in its ring until it catches; the clock waits for you."},
};

static const Entry EQUIPMENT[ENTRIES_PER_TAB] = {
    {"weapon/sword", "Sword", "Scatters a ghost to its den, and bats arrows away. Beats the bow."},
    {"weapon/shield", "Shield", "Hold to block from the front; let go to bash. Beats the sword."},
    {"weapon/bow", "Bow", "Hold to draw. Stuns ghosts, lights far lanterns, and beats the shield."},
    {"item/flare", "Flare", "Frightens every ghost. Each one you catch is worth double the last."},
    {"item/armour", "Armour", "Takes one hit for you, and then it is gone. The Keeper pays in it."},
    {"item/chest_locked", "Chests",
     "They hide in the dark, and fill your hearts. The richest need a key."},
};

static const Entry GHOSTS[ENTRIES_PER_TAB] = {
    {"ghost/chaser", "Chaser",
     "Follows you by the shortest way. Keep moving, or turn and face it."},
    {"ghost/ambusher", "Ambusher", "Heads for where you are about to be. Change your mind often."},
    {"ghost/flanker", "Flanker", "Closes the way that the others leave open. Beware of dead ends."},
    {"ghost/snuffer", "Snuffer", "Blows lanterns out, slowly enough for you to stop it."},
    {"mark/alarm", "The call", "What one ghost sees or hears, it tells the pack. Move on."},
    {"item/den", "The den", "Where beaten ghosts go to rest. They will be back."},
};

static const Entry HAUNT[ENTRIES_PER_TAB] = {
    {"hud/lantern_lit", "Kindle them all",
     "Lamplighters stay by each lantern until it catches. It gives a heart back."},
    {"mark/question", "A guttering flame",
     "A haunter is near. Strike it to banish it for a while, or flash to dazzle it."},
    {"hud/haunter", "Haunt the dark",
     "Only light shows you. Attack to pounce. Down them all, or outlast the clock."},
    {"hud/pass", "Through the wall", "Dash at a thin wall to pass through it, every few seconds."},
    {"mark/gust", "Snuff", "Hold Shutter at a lit lantern. Everyone sees you while you blow."},
    {"hud/call", "Call the pack", "Ping a place or a lamplighter, and the ghosts make for it."},
};

static const Entry THUMBS[ENTRIES_PER_TAB] = {
    {"player/lamplighter", "Left thumb: move",
     "Put it down anywhere on the left, and slide. In Tilt, either thumb tips the floor."},
    {"weapon/sword", "Right thumb: attack",
     "Tap on the right to strike at the nearest foe, or slide to choose the way."},
    {"weapon/bow", "Bow and shield",
     "Keep your right thumb down to draw or block, slide it to aim, and lift it to let fly."},
    {"hud/dash", "Dash and Use", "Dash leaps the way you move. Use works what is beside you."},
    {"hud/lantern_dark", "Shutter and Ping",
     "Hold Shutter to go dark, and lift to flash. Ping marks the nearest foe, or the way ahead."},
    {"hud/score", "Menu, Scores and Chat",
     "They are down the left edge. Hold Scores to see how everyone is doing."},
};

static void show_entries(Context *context, Box area, const Entry *entries)
{
    for (int i = 0; i < ENTRIES_PER_TAB; i++) {
        Box box = column_of(area, i % 2, 2, 14);
        int row = i / 2;
        box.h = (area.h + 14) / 3 - 14;
        box.y += (float)row * (box.h + 14);
        ui_well(&context->ui, box);
        box = box_inset(box, 14);
        ui_icon(&context->ui, cut_left(&box, 90), 84, entries[i].image);
        cut_left(&box, 14);
        ui_label(&context->ui, cut_top(&box, 34), SECTION_STYLE, "%s", entries[i].title);
        ui_paragraph(&context->ui, box, STYLE(FONT_TEXT, 20, CREAM), entries[i].text);
    }
}

static void show_keys(Context *context, Box *column, const char *text)
{
    Box row = cut_top(column, LINE_HEIGHT);
    ui_keycap(&context->ui, box_around(box_centre(row), 190, 34), text);
}

static void show_controls(Context *context, Box area)
{
    static const Action LISTED[] = {ACTION_ATTACK, ACTION_DASH, ACTION_USE,   ACTION_SHUTTER,
                                    ACTION_PING,   ACTION_CHAT, ACTION_SCORES};
    static const struct {
        Device device;
        const char *title, *aim, *menu;
    } WAYS[] = {
        {DEVICE_MOUSE, "With a mouse", "Mouse", "Escape"},
        {DEVICE_KEYBOARD, "Keyboard alone", "Follows movement", "Escape"},
        {DEVICE_PAD, "Gamepad", "Right stick", "Start"},
    };
    const Bindings *bindings = &context->profile.bindings;
    ui_well(&context->ui, area);
    area = narrowed(box_inset(area, 8), 30);
    Box names = cut_left(&area, 170);
    cut_top(&names, 48);
    ui_label(&context->ui, cut_top(&names, LINE_HEIGHT), STRONG_STYLE, "Move");
    ui_label(&context->ui, cut_top(&names, LINE_HEIGHT), STRONG_STYLE, "Aim");
    for (int i = 0; i < COUNT_OF(LISTED); i++) {
        ui_label(&context->ui, cut_top(&names, LINE_HEIGHT), STRONG_STYLE, "%s",
                 action_title(LISTED[i]));
    }
    ui_label(&context->ui, cut_top(&names, LINE_HEIGHT), STRONG_STYLE, "Menu");

    for (int way = 0; way < COUNT_OF(WAYS); way++) {
        Box column = column_of(area, way, COUNT_OF(WAYS), GAP);
        ui_label(&context->ui, cut_top(&column, 48), centred(SECTION_STYLE), "%s", WAYS[way].title);
        show_keys(context, &column, bindings_move_label(bindings, WAYS[way].device).text);
        show_keys(context, &column, WAYS[way].aim);
        for (int i = 0; i < COUNT_OF(LISTED); i++) {
            show_keys(context, &column, bindings_label(bindings, LISTED[i], WAYS[way].device).text);
        }
        show_keys(context, &column, WAYS[way].menu);
    }
}

static void update(Context *context)
{
    static const char *const TABS[] = {"Basics",    "Light",  "Controls",
                                       "Equipment", "Ghosts", "Haunt"};
    const Entry *entries[] = {
        BASICS,    LIGHT,  context->input.device == DEVICE_TOUCH ? THUMBS : NULL,
        EQUIPMENT, GHOSTS, HAUNT};
    int *tab = context->screen.state;
    Page page = page_open(context, "How to Play", 1140, 620);
    Box tabs = {page.header.x - 180, page.header.y, page.header.w + 180, page.header.h};
    page_turn_tabs(context, tabs, TABS, COUNT_OF(TABS), tab);
    page_back(context, &page);
    if (context->session.plan.venue == VENUE_NONE &&
        page_action(context, &page, "Watch the Story")) {
        flow_signal(context, SIGNAL_STORY);
    }
    if (entries[*tab]) {
        show_entries(context, page.body, entries[*tab]);
    } else {
        show_controls(context, page.body);
    }
}

const Screen INSTRUCTIONS_SCREEN = {
    .state.name = "Instructions",
    .state_size = sizeof(int),
    .update = update,
};
