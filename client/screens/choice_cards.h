// The cards that are chosen from between stages. Each is a control, and returns whether it was
// pressed.
#pragma once

#include "client/screens/run_view.h"

bool weapon_card(Ui *ui, Box box, int weapon);
bool charm_card(Ui *ui, Box box, int charm);
// It also shows who has voted for it.
bool way_card(Context *context, Box box, const Run *run, int way, bool is_chosen);

// What smaller cards share with these. The voters' heads are cut from the right of the box.
const char *weapon_sentence(int weapon);
void way_card_voters(Context *context, Box *box, const Run *run, int way);
