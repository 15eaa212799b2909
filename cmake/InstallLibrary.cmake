# Installs the library for find_package(burrowbound). It depends on nothing, so the exported
# targets are the whole of the package's config file.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/burrowbound)
install(TARGETS ${library_layers} EXPORT burrowbound
    ARCHIVE COMPONENT library INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/burrowbound TYPE INCLUDE COMPONENT library)
install(EXPORT burrowbound NAMESPACE burrowbound:: FILE burrowboundConfig.cmake
    DESTINATION ${config_folder} COMPONENT library)
# A project that asks for 0.1 gets all that 0.1 had.
write_basic_package_version_file(burrowboundConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/burrowboundConfigVersion.cmake
    DESTINATION ${config_folder} COMPONENT library)
