// What the Journal says and shows of each ghost, charm, deed, hat and lamp.
#pragma once

#include "client/play/journal.h"

typedef enum { TAB_GHOSTS, TAB_CHARMS, TAB_DEEDS, TAB_OUTFIT, TAB_COUNT } JournalTab;

typedef struct {
    bool is_found; // Otherwise the picture is a silhouette, and the sentence a hint.
    ShortText title, note;
    char sentence[128];
    Painter *painter;
    int subject;   // The ghost kind or the charm,
    Outfit outfit; // or what is worn.
} JournalEntry;

int journal_entry_count(JournalTab tab);
// The outfit's tab lists the hats, then the lamps.
JournalEntry journal_entry(const Progress *progress, JournalTab tab, int index);
// `paint` is the player's colour.
void journal_entry_show_picture(Ui *ui, Box box, const JournalEntry *entry, uint32_t paint);
