# gloam-client-bench times the client's launch, and measures its CPU use at rest.
if(TARGET gloam_client)
  gloam_program(gloam-client-bench main.c gloam_client)
  add_dependencies(benchmarks gloam-client-bench)
endif()
