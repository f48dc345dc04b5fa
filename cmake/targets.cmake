# How libraries and programs are declared. Sources are found by folder, so a new file needs no
# edit here.

# gloam_library(NAME FOLDERS folder... [USES target...] [PACKAGES pkg-config-name...])
function(gloam_library name)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "FOLDERS;USES;PACKAGES")
  list(TRANSFORM ARG_FOLDERS APPEND "/*.c")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARG_FOLDERS})
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name} PUBLIC ${ARG_USES})
  if(ARG_PACKAGES)
    pkg_check_modules(${name}_packages REQUIRED IMPORTED_TARGET GLOBAL ${ARG_PACKAGES})
    target_link_libraries(${name} PUBLIC PkgConfig::${name}_packages)
  endif()
endfunction()

# gloam_program(NAME MAIN LIBRARY): a thin main over a library, placed directly in the build folder.
function(gloam_program name main library)
  add_executable(${name} ${main})
  target_link_libraries(${name} PRIVATE ${library})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()
