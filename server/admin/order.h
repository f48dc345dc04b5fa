// One command being carried out, and the functions that do so. Only this folder uses it.
#pragma once

#include "common/config/json.h"
#include "server/admin/admin.h"
#include "server/handlers/control.h"

typedef struct {
    Admin *admin;
    Host *host;
    const SlashCommand *moderator; // Who gave it from inside the game; NULL for the host.
    const char *const *operands;
    int count;
    bool wants_json;
    FILE *out;
    Error error;
} Order;

typedef struct {
    char text[CHAT_SIZE];
} Phrase;

// An operand without the quotes around it.
Phrase order_name(const Order *order, int index);
// The operands from `first` on, as one line of chat, or `preset` if there are none.
bool order_text(Order *order, int first, const char *preset, Phrase *phrase);
// Answers the administrator, and logs the same words. Returns true.
bool order_done(Order *order, const char *format, ...) PRINTF_LIKE(2);
// Prints the report in the form that was asked for, and frees it. Returns true.
bool order_show(const Order *order, cJSON *report);

// reports.c
bool report_status(Order *order);
bool report_rooms(Order *order);
bool report_levels(Order *order);
bool report_chat(Order *order);
bool report_players(Order *order);

// people.c
// Finds whom the first operand names, as `server_find_person` does.
bool order_person(Order *order, bool is_strict, PersonReport *found);
// Moderators may not act on one another.
bool order_may_touch(Order *order, const PersonReport *report);
// NAME (KEY).
Phrase person_label(const char *name, const PlayerKey *key);
bool report_who(Order *order);
bool report_recent(Order *order);
bool report_members(Order *order);
bool appoint_admit(Order *order);
bool appoint_dismiss(Order *order);
bool appoint_promote(Order *order);
bool appoint_demote(Order *order);

// moderation.c
bool report_bans(Order *order);
bool report_mutes(Order *order);
bool moderate_mute(Order *order);
bool moderate_unmute(Order *order);
bool moderate_kick(Order *order);
bool moderate_ban(Order *order);
bool moderate_unban(Order *order);

// scores.c
bool report_scores(Order *order);
bool operate_unscore(Order *order);

// operation.c
bool operate_say(Order *order);
bool operate_invite(Order *order);
bool operate_level(Order *order);
bool operate_reload(Order *order);
bool operate_restart(Order *order);
bool operate_drain(Order *order);
bool operate_stop(Order *order);
