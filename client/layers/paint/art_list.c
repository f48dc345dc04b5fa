#include "client/layers/paint/art_list.h"

#include "client/layers/paint/looks.h"
#include "client/layers/paint/outfit.h"
#include "client/layers/paint/stamp.h"
#include "common/defs/weapon.h"
#include "common/level/name_list.h"
#include "common/view/entity_state.h"

typedef struct {
    void (*visit)(void *context, const char *name);
    void *context;
} Visitor;

static const struct {
    const char *prefix;
    const char *names;
} FIXED[] = {
    {"charm/", "frame"},
    {"effect/", "flame,moth,snare,torch,wave"},
    {"fx/", "halo,impact,mote,puff,rays,shard,spark"},
    {"ghost/", "fleeing,gloom,returning"},
    {"ghost/face_", "angry,asleep,blowing,calm,curious,dazzled,dizzy,howling"},
    {"ghost/", "glutton_ward,lookingglass_ward,rimewraith_ward,thornking_ward"},
    {"haunter/", "claws,claws_strike,scare,shroud_0,shroud_1,smoke"},
    {"haunter/face_", "blowing,calm,dazed,shriek"},
    {"hud/", "call,haunter,pass,seen,unseen"},
    {"hazard/", "beam,gob,hail,icicle,thorn"},
    {"hud/", "capture,lamp,shutter,spirit_level,twin,"
             "clock,dash,down,heart,heart_lost,lantern_dark,lantern_lit,life,mission,moon,muted,"
             "score,sun"},
    {"item/",
     "armour,arrow,arrow_full,chest_locked,chest_open,chest_shut,den,ember,flame,flare,keeper,"
     "key,plinth"},
    {"lantern/", "dark,flame,great,lit,mimic,moon,sun,twin"},
    {"mark/", "alarm,base_moon,base_sun,chase,crosshair,goal,gust,hunted,lunge,pointer,question,"
              "rage,self,self_ring,shadow,"
              "dazzle,sleep,slowed,spotted,stars,wall_shadow,wants_flame"},
    {"district/", "crypt,gallery,garden,mere"},
    {"fx/", "fog,wind"},
    {"item/", "lever_pulled,lever_set,mirror"},
    {"mark/", "chevron"},
    {"omen/", "bell,breath,famine,fog,gale,keeper,moon,oblivion,strangers,swarm,wick"},
    {"tile/", "ash,ripple,sheen"},
    {"ping/", "ghost,help,place,thing"},
    {"player/", "armour,back,dazed,feet_0,feet_1,feet_2,feet_3,front,hat_moon,hat_none,hat_sun,"
                "lamp,orb,orb_shine,side,wisp"},
};

static void visit_each(Visitor visitor, const char *prefix, const char *names)
{
    ListedName name;
    while (name_list_next(&names, &name)) {
        visitor.visit(visitor.context, short_text("%s%s", prefix, name.text).text);
    }
}

static void visit_numbered(Visitor visitor, const char *folder, const char *stem, int count)
{
    for (int i = 0; i < count; i++) {
        visitor.visit(visitor.context, short_text("%s/%s_%d", folder, stem, i).text);
    }
}

void scene_list_art(void (*visit)(void *context, const char *name), void *context)
{
    Visitor visitor = {visit, context};
    for (int i = 0; i < COUNT_OF(FIXED); i++) {
        visit_each(visitor, FIXED[i].prefix, FIXED[i].names);
    }
    for (int i = 0; i < CHARM_COUNT; i++) {
        visit(context, short_text("charm/%s", charm_name(i)).text);
    }
    for (int i = HAT_PLAIN + 1; i < HAT_COUNT; i++) {
        visit(context, hat_at(i)->art);
    }
    for (int i = 0; i < LANDMARK_PICTURES; i++) {
        visit(context, short_text("landmark/%s", landmark_name(i)).text);
    }
    for (int i = 0; i < TILE_TYPE_COUNT; i++) {
        if (TILE_TYPES[i].art) {
            visit(context, short_text("tile/%s", TILE_TYPES[i].art).text);
        }
    }
    for (int i = 0; i < LEVEL_THEMES; i++) {
        visit_numbered(visitor, theme_at(i)->floor_folder, "floor", THEME_FLOORS);
    }
    for (int i = 0; i < LEVEL_BASE_THEMES; i++) {
        const Theme *theme = theme_at(i);
        visit_each(visitor, short_text("%s/", theme->folder).text, "skirt,face,edge,rim,top");
        visit_numbered(visitor, theme->folder, "litter", THEME_LITTER);
        visit_numbered(visitor, theme->folder, "trim", THEME_TRIMS);
        visit_numbered(visitor, theme->folder, "hanging", THEME_HANGINGS);
        visit_numbered(visitor, theme->folder, "feature", THEME_FEATURES);
    }
    for (int i = 0; i < entity_type_variant_count(ENTITY_GHOST); i++) {
        visit(context, short_text("ghost/%s_body", entity_type_variant_name(ENTITY_GHOST, i)).text);
    }
    for (int i = 0; i < entity_type_variant_count(ENTITY_WEAPON); i++) {
        const char *name = entity_type_variant_name(ENTITY_WEAPON, i);
        visit(context, short_text("weapon/%s", name).text);
        visit_each(visitor, short_text("weapon/%s_", name).text,
                   weapon_at(i)->draw_ticks ? "ready,wind_up,full,strike" : "ready,wind_up,strike");
    }
}
