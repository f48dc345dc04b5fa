# The program that prints the determinism hashes, for Node.js.
if(EMSCRIPTEN)
  gloam_program(play SOURCES ../determinism/play.c USES gloam_common)
  target_link_options(play PRIVATE -sNODERAWFS -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME)
endif()
