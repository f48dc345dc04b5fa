# All that a client needs to play alone or to host. A page can only play alone.
set(folders thread log core session room handlers record solo)
if(EMSCRIPTEN)
  gloam_library(gloam_server FOLDERS ${folders} store/file store/web host/web
                USES gloam_protocol)
  target_sources(gloam_server PRIVATE web/links.c)
  return()
endif()
gloam_library(gloam_server FOLDERS ${folders} config store host http web router meet
              USES gloam_protocol PACKAGES sqlite3>=3.37 miniupnpc)
gloam_link_bare(gloam_server natpmp natpmp)

gloam_library(gloam_dedicated FOLDERS metrics admin check program USES gloam_server)
gloam_program(gloam-server SOURCES main.c USES gloam_dedicated)
