# What `cmake --install` and `cpack` lay out.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Faunakit)
install(TARGETS faunakit_shared EXPORT Faunakit INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES core/runtime/capi/faunakit.h TYPE INCLUDE)
install(EXPORT Faunakit NAMESPACE Faunakit:: FILE FaunakitConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(FaunakitConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/FaunakitConfigVersion.cmake DESTINATION ${package_folder})

include(${CMAKE_CURRENT_LIST_DIR}/copyright.cmake)
install(FILES ${PROJECT_BINARY_DIR}/copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/faunakit)

# The relocatable archive takes only this component.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
if(FAUNAKIT_TOOLS)
    install(TARGETS faunakit)
    install(FILES packaging/faunakit.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(CODE "
        set(source \"${PROJECT_SOURCE_DIR}\")
        set(staging \"${PROJECT_BINARY_DIR}/manual\")
        set(destination \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_DATADIR}/doc/faunakit\")
        include(\"${CMAKE_CURRENT_LIST_DIR}/install_manual.cmake\")")
endif()
if(FAUNAKIT_STUDIO)
    install(TARGETS faunakit-studio)
    install(FILES packaging/faunakit.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 RENAME faunakit-studio.1)
    install(FILES packaging/faunakit-studio.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES packaging/faunakit.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_NAME faunakit)
set(CPACK_PACKAGE_CONTACT "The Faunakit project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "studio for pixel animals and the places where they live")
set(CPACK_PACKAGE_DESCRIPTION "Body plans, coats, gaits, behaviour and spawn tables are edited by dragging, and saved as YAML.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
include(CPack)
