# What `cmake --install` and `cpack` deliver. The lessons and the player are inside the program, so it runs from anywhere.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# Libraries outside the system's folders, such as conda's, must still be found after installing.
set_target_properties(informer-sim PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS informer-sim)
install(FILES docs/scenario.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/informer-sim)
install(FILES README.md TYPE DOC)
install(DIRECTORY docs examples TYPE DOC PATTERN *.mk EXCLUDE)

# The program writes these itself, from its table of commands.
function(install_generated what file folder)
  set(path ${PROJECT_BINARY_DIR}/generated/${file})
  install(CODE "file(MAKE_DIRECTORY [[${PROJECT_BINARY_DIR}/generated]])
                execute_process(COMMAND [[$<TARGET_FILE:informer-sim>]] generate ${what} OUTPUT_FILE [[${path}]]
                                COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES ${path} DESTINATION ${folder})
endfunction()
install_generated(man informer-sim.1 ${CMAKE_INSTALL_MANDIR}/man1)
install_generated(bash informer-sim ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
# Debian's zsh looks in the first under /usr, and every zsh in the second under /usr/local.
install_generated(zsh _informer-sim ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
install_generated(zsh _informer-sim ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)

# The cache library, for find_package(informer-cache).
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/informer-sim)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/informer-cache)
set_target_properties(informer_cache PROPERTIES EXPORT_NAME cache)
install(TARGETS informer_cache EXPORT informer-cache-targets INCLUDES DESTINATION ${headers})
install(DIRECTORY core/cache core/object DESTINATION ${headers}/core FILES_MATCHING PATTERN *.hpp)
install(EXPORT informer-cache-targets NAMESPACE informer:: DESTINATION ${package})
write_basic_package_version_file(informer-cache-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/informer-cache-config.cmake ${PROJECT_BINARY_DIR}/informer-cache-config-version.cmake
        DESTINATION ${package})

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "informer-sim maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Scenario files script an API server. Its events run through replicas of the real
clients' informers, and every change is journaled, to be replayed, checked and drawn.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "graphviz, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-noto-cjk)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libfmt-dev, libsimdjson-dev, robin-map-dev")  # to link the library
include(CPack)
