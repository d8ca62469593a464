find_program(PYTEST NAMES pytest pytest-3)
add_test(NAME cli COMMAND ${PYTEST} -q -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/cli)
set_tests_properties(cli PROPERTIES ENVIRONMENT INFORMER_SIM=$<TARGET_FILE:informer-sim>)
