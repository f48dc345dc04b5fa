#include "client/screens/journal_entries.h"

#include <stdio.h>
#include <string.h>

#include "client/engine/tween.h"
#include "client/layers/paint/charm_icon.h"
#include "client/layers/paint/looks.h"
#include "client/screens/figures.h"
#include "common/defs/district.h"

#define SILHOUETTE_OPACITY 0.2F

// A figure's value has a character for each of these, counted from '0'.
enum { IS_FOUND, SUBJECT, HAT, LAMP, VALUE_LENGTH };

static int number_of(const Widget *figure, int place)
{
    return figure->value[place] - '0';
}

// Fits the stamp's `extent`, in the art's units, to the box. Returns where its pivot went.
static Point draw_fitted(Canvas *canvas, const Widget *figure, Box box, float opacity, Stamp *stamp,
                         Box extent)
{
    float scale = SDL_min(box.w / extent.w, box.h / extent.h);
    Point middle = box_centre(extent);
    Point at = point_moved(box_centre(box), -middle.x * scale, -middle.y * scale);
    stamp->growth = (int)(100 * scale) - 100;
    stamp->is_flashing = !number_of(figure, IS_FOUND);
    stamp_draw(canvas, *stamp, at, stamp->is_flashing ? SILHOUETTE_OPACITY * opacity : opacity);
    return at;
}

static void paint_ghost(Canvas *canvas, const Widget *figure, Box box, float opacity)
{
    ShortText body = short_text("ghost/%s_body", ghost_kind_name(number_of(figure, SUBJECT)));
    Stamp stamp = {.parts = {body.text, "ghost/face_angry"}};
    draw_fitted(canvas, figure, box, opacity, &stamp, (Box){-36, -48, 72, 70});
}

static void paint_charm(Canvas *canvas, const Widget *figure, Box box, float opacity)
{
    int charm = number_of(figure, SUBJECT);
    if (number_of(figure, IS_FOUND)) {
        charm_icon_draw(canvas, charm, box_centre(box), SDL_min(box.w, box.h), opacity);
    } else {
        ShortText sign = short_text("charm/%s", charm_name(charm));
        draw_fitted(canvas, figure, box, opacity, &STAMP(sign.text), (Box){-14, -14, 28, 28});
    }
}

static void paint_prize(Canvas *canvas, const Widget *figure, Box box, float opacity)
{
    int hat = number_of(figure, HAT);
    if (hat) {
        Stamp stamp = {.parts = {hat_at(hat)->art}, .paint = figure_paint(figure)};
        draw_fitted(canvas, figure, box, opacity, &stamp, (Box){-20, -43, 40, 38});
        return;
    }
    Stamp lamp = {.parts = {"player/lamp"}, .paint = lamp_at(number_of(figure, LAMP))->paint};
    if (number_of(figure, IS_FOUND)) {
        Stamp glow = {.parts = {"fx/halo"}, .paint = lamp.paint};
        draw_fitted(canvas, figure, box, opacity, &glow, (Box){-42, -42, 84, 84});
    }
    draw_fitted(canvas, figure, box, opacity, &lamp, (Box){-10, -11, 20, 21});
}

static void paint_wearer(Canvas *canvas, const Widget *figure, Box box, float opacity)
{
    Stamp stamp = {.parts = {"player/feet_0", "player/front", hat_at(number_of(figure, HAT))->art},
                   .paint = figure_paint(figure)};
    Point at = draw_fitted(canvas, figure, box, opacity, &stamp, (Box){-22, -41, 44, 55});
    if (number_of(figure, IS_FOUND)) {
        outfit_draw_lamp(canvas, &stamp, lamp_at(number_of(figure, LAMP))->paint, at, opacity);
    }
}

void journal_entry_show_picture(Ui *ui, Box box, const JournalEntry *entry, uint32_t paint)
{
    char value[VALUE_LENGTH + 1] = {[IS_FOUND] = (char)('0' + entry->is_found),
                                    [SUBJECT] = (char)('0' + entry->subject),
                                    [HAT] = (char)('0' + entry->outfit.hat),
                                    [LAMP] = (char)('0' + entry->outfit.lamp)};
    ui_figure(ui, box, entry->painter, value, colour_of(paint));
}

// NULL for a kind that is found everywhere.
static const District *home_of(const GhostKind *kind)
{
    for (int i = 0; i < DISTRICT_COUNT; i++) {
        const District *district = district_at(i);
        if (strcmp(kind->is_boss ? district->boss : district->ghost, kind->name) == 0) {
            return district;
        }
    }
    return NULL;
}

static JournalEntry ghost_entry(const Progress *progress, int index)
{
    const GhostKind *kind = ghost_kind_at(index);
    const District *home = home_of(kind);
    JournalEntry entry = {.is_found = journal_has_ghost(progress, index),
                          .note = short_text("%s", kind->is_boss ? "Boss" : "Ghost"),
                          .painter = paint_ghost,
                          .subject = index};
    entry.title = entry.is_found ? foe_title(index) : short_text("Not yet met");
    if (entry.is_found) {
        TEXT_COPY(entry.sentence, kind->sentence);
        entry.note = home ? short_text("%s of the %s", entry.note.text, home->title) : entry.note;
    } else if (home) {
        snprintf(entry.sentence, sizeof entry.sentence, "%s the %s, in the Long Night.",
                 kind->is_boss ? "It waits at the end of" : "It haunts", home->title);
    } else {
        TEXT_COPY(entry.sentence, "It may rise from any den. Get it in the light of your lamp.");
    }
    return entry;
}

static const char *when_offered(int index)
{
    const Charm *charm = charm_at(index);
    if (charm_weapon(index) != ANY_WEAPON) {
        return ", if you carry its weapon";
    }
    if (charm->needs_friend) {
        return ", if you have company";
    }
    return charm->needs_fire ? ", once another charm of yours makes fire" : "";
}

static JournalEntry charm_entry(const Progress *progress, int index)
{
    const Charm *charm = charm_at(index);
    JournalEntry entry = {.is_found = journal_has_charm(progress, index),
                          .note = short_text("%s", charm_family_title(charm->family)),
                          .painter = paint_charm,
                          .subject = index};
    entry.title = short_text("%s", entry.is_found ? charm->title : "Not yet taken");
    if (entry.is_found) {
        TEXT_COPY(entry.sentence, charm->sentence);
    } else {
        snprintf(entry.sentence, sizeof entry.sentence,
                 "Offered between the stages of the Long Night%s.", when_offered(index));
    }
    return entry;
}

static JournalEntry deed_entry(const Progress *progress, int index)
{
    const Deed *deed = deed_at(index);
    JournalEntry entry = {.is_found = journal_has_deed(progress, deed),
                          .title = short_text("%s", deed->title),
                          .painter = paint_prize,
                          .outfit = deed->prize};
    entry.note = short_text("%s: %s", entry.is_found ? "Earned" : "Earns", deed_prize(deed)->title);
    TEXT_COPY(entry.sentence, deed->sentence);
    return entry;
}

static JournalEntry outfit_entry(const Progress *progress, int index)
{
    bool is_hat = index < HAT_COUNT;
    Outfit item = {is_hat ? index : 0, is_hat ? 0 : index - HAT_COUNT};
    Outfit worn = journal_outfit(progress);
    const Deed *deed = deed_that_earns(item);
    JournalEntry entry = {
        .is_found = journal_has_deed(progress, deed),
        .title = short_text("%s", (is_hat ? hat_at(item.hat) : lamp_at(item.lamp))->title),
        .painter = paint_wearer,
        .outfit = {is_hat ? item.hat : worn.hat, is_hat ? worn.lamp : item.lamp}};
    bool is_worn = entry.outfit.hat == worn.hat && entry.outfit.lamp == worn.lamp;
    entry.note = short_text("%s", !entry.is_found ? "Not yet earned"
                                  : is_worn       ? "Wearing"
                                                  : "Choose it to wear it");
    TEXT_COPY(entry.sentence,
              entry.is_found
                  ? "Everyone sees it. On a side, you wear that side's hat and lamp instead."
                  : deed->sentence);
    // A lamp's silhouette on its wearer would tell nothing.
    if (!is_hat && !entry.is_found) {
        entry.painter = paint_prize;
        entry.outfit = item;
    }
    return entry;
}

static const struct {
    int count;
    JournalEntry (*entry)(const Progress *progress, int index);
} TABS[TAB_COUNT] = {
    [TAB_GHOSTS] = {GHOST_KIND_COUNT, ghost_entry},
    [TAB_CHARMS] = {CHARM_COUNT, charm_entry},
    [TAB_DEEDS] = {DEED_COUNT, deed_entry},
    [TAB_OUTFIT] = {HAT_COUNT + LAMP_COUNT, outfit_entry},
};

int journal_entry_count(JournalTab tab)
{
    return TABS[tab].count;
}

JournalEntry journal_entry(const Progress *progress, JournalTab tab, int index)
{
    return TABS[tab].entry(progress, index);
}
