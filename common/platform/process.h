// What the running program asks of the system for itself.
#pragma once

// Raises the limit on open files and sockets as far as it goes.
void process_allow_many_sockets(void);
// Hands freed memory back to the system.
void process_trim_memory(void);
