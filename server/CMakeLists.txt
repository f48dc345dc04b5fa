gloam_library(gloam_server FOLDERS . USES gloam_protocol Threads::Threads
              PACKAGES sqlite3>=3.37 libmicrohttpd>=0.9.75)
gloam_program(gloam-server SOURCES main.c USES gloam_server)
