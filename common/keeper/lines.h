// What the Keeper says. Events and the status carry a line's number.
#pragma once

// "" for 0 and for a number that names no line. The client replaces {move}, {aim}, {attack}, {dash}
// and {use} with the player's own bindings.
const char *keeper_line(int line);
