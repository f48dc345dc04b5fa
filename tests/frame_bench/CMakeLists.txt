# frame-bench draws a round between bots on the software renderer, and times or saves its frames.
if(GLOAM_CLIENT)
  gloam_program(frame-bench SOURCES *.c ../support/match.c USES gloam_client)
  add_dependencies(benchmarks frame-bench)
endif()
