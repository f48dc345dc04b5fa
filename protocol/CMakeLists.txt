if(EMSCRIPTEN)
  gloam_library(gloam_protocol
                FOLDERS codec transport memory seal query meet messages snapshot replay
                USES gloam_common)
  return()
endif()
gloam_library(gloam_protocol FOLDERS . USES gloam_common PACKAGES libenet>=1.3.17 nettle>=3.7)
gloam_link_bare(gloam_protocol wslay libwslay)
gloam_link_bare(gloam_protocol http_parser http_parser)
