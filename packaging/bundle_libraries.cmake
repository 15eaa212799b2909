# CPack runs this on the staged files. Each release of {fmt} has a new ABI and few systems have
# pugixml, so the .tar.gz carries both, with their licences.
if(CPACK_GENERATOR STREQUAL TGZ AND CPACK_SYSTEM_NAME STREQUAL Linux)
    set(root ${CPACK_TEMPORARY_DIRECTORY})
    file(GLOB programs ${root}/bin/*)
    file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} RESOLVED_DEPENDENCIES_VAR libraries
        PRE_INCLUDE_REGEXES "^lib(fmt|pugixml)\\." PRE_EXCLUDE_REGEXES .)
    foreach(library IN LISTS libraries)
        file(COPY ${library} DESTINATION ${root}/lib/burrowbound FOLLOW_SYMLINK_CHAIN)
        cmake_path(GET library STEM name)
        string(SUBSTRING ${name} 3 -1 name)
        file(GLOB licences /usr/share/doc/lib${name}[0-9]*/copyright /usr/share/licenses/${name}/*)
        if(NOT licences)
            message(FATAL_ERROR "The licence of ${library} was not found.")
        endif()
        file(COPY ${licences} DESTINATION ${root}/share/doc/burrowbound/${name})
    endforeach()
endif()
