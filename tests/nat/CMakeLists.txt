# The tools of tests/nat/run.
add_executable(link-delay link_delay.c)
target_link_libraries(link-delay PRIVATE gloam_common)
add_executable(lan-search lan_search.c)
target_link_libraries(lan-search PRIVATE gloam_headless)
