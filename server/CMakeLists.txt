gloam_library(gloam_server FOLDERS . USES gloam_protocol Threads::Threads
              PACKAGES sqlite3 libmicrohttpd)
gloam_program(gloam-server SOURCES main.c USES gloam_server)
