if(EMSCRIPTEN)
  gloam_library(gloam_protocol
                FOLDERS codec transport memory seal query meet messages snapshot replay
                USES gloam_common)
  return()
endif()
gloam_library(gloam_protocol FOLDERS . USES gloam_common PACKAGES libenet>=1.3.17 nettle>=3.7)

# Debian has no pkg-config files for these.
if(NOT EMSCRIPTEN)
  find_library(WSLAY_LIBRARY wslay REQUIRED)
  find_library(HTTP_PARSER_LIBRARY http_parser REQUIRED)
  target_link_libraries(gloam_protocol PUBLIC ${WSLAY_LIBRARY} ${HTTP_PARSER_LIBRARY})
endif()
