# CPack runs this between installing the components and packing them.
foreach(component IN LISTS CPACK_COMPONENTS_ALL)
  string(TOUPPER ${component} upper)
  execute_process(
    COMMAND ${CMAKE_CURRENT_LIST_DIR}/stage ${CPACK_TEMPORARY_DIRECTORY}/${component}
            ${CPACK_DEBIAN_${upper}_PACKAGE_NAME} ${CPACK_PACKAGE_VERSION} ${CPACK_PACKAGE_CONTACT}
    COMMAND_ERROR_IS_FATAL ANY)
endforeach()
