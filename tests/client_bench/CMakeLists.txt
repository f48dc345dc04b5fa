# gloam-client-bench times the client's launch, and measures its CPU use at rest.
if(GLOAM_CLIENT)
  gloam_program(gloam-client-bench SOURCES main.c USES gloam_client)
  add_dependencies(benchmarks gloam-client-bench)
endif()
