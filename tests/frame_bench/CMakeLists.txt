# frame-bench draws a round between bots on the software renderer, and times or saves its frames.
if(TARGET gloam_client)
  file(GLOB sources CONFIGURE_DEPENDS *.c)
  add_executable(frame-bench ${sources} ../support/match.c)
  target_link_libraries(frame-bench PRIVATE gloam_client)
  set_target_properties(frame-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  add_dependencies(benchmarks frame-bench)
endif()
