find_package(Catch2 REQUIRED)
option(BURROWBOUND_SLOW_TESTS "Run the tests that take minutes under sanitizers" ON)
if(NOT BURROWBOUND_SLOW_TESTS)
    set(which_tests "~[slow]~[.]")
endif()

function(burrowbound_test_program name sources)
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE ${ARGN})
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    # Like the game, it finds the font in ../share.
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    burrowbound_compile_options(${name})
endfunction()

# A suite is every source file directly in one folder.
function(burrowbound_suite folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    string(REPLACE "/" "_" name ${folder}_tests)
    burrowbound_test_program(${name} "${sources}" Catch2::Catch2WithMain ${ARGN})
    # Catch2's macros are slow to optimise and to instrument, and the layers are what is tested.
    target_compile_options(${name} PRIVATE
        $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0 -fno-sanitize=undefined>)
    add_test(NAME ${folder} COMMAND ${name} ${which_tests} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

burrowbound_suite(gen burrowbound::gen)
burrowbound_suite(sim burrowbound::bot)
burrowbound_suite(sim/dungeon burrowbound::sim)
burrowbound_suite(sim/platformer burrowbound::formats)
burrowbound_suite(sim/relics burrowbound::formats)
burrowbound_suite(bot/new_mechanic burrowbound::bot burrowbound::formats)
if(BURROWBOUND_SLOW_TESTS)
    burrowbound_suite(bot/dungeon burrowbound::bot)
    burrowbound_suite(bot/platformer burrowbound::bot burrowbound::formats)
    burrowbound_suite(guarantee burrowbound::trial)
endif()
add_subdirectory(catalogue)
burrowbound_suite(formats burrowbound::formats)
burrowbound_suite(adventure burrowbound::formats burrowbound::bot)
burrowbound_suite(released burrowbound::formats burrowbound::bot)

# For a suite that runs burrowgen through support/shell.hpp.
function(burrowbound_shell_suite folder)
    burrowbound_suite(${folder} burrowbound::formats ${ARGN})
    add_dependencies(${folder}_tests burrowgen)
    target_compile_definitions(${folder}_tests PRIVATE
        BURROWBOUND_PROGRAMS="$<TARGET_FILE_DIR:burrowgen>")
endfunction()

burrowbound_shell_suite(cli)
if(BURROWBOUND_SLOW_TESTS)
    set(example_flags "${CMAKE_CXX_FLAGS}")
    if(BURROWBOUND_FUZZ)
        # The installed library calls the sanitizers' runtime.
        string(APPEND example_flags " -fsanitize=address,undefined,fuzzer-no-link")
    endif()
    add_test(NAME library_example COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR}
        -DBUILD=${PROJECT_BINARY_DIR} -DCOMPILER=${CMAKE_CXX_COMPILER} "-DFLAGS=${example_flags}"
        -P ${CMAKE_CURRENT_SOURCE_DIR}/package/library_example.cmake)
endif()
add_test(NAME without_catch2 COMMAND ${CMAKE_COMMAND} -S ${PROJECT_SOURCE_DIR} -B without_catch2
    -G ${CMAKE_GENERATOR} -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
    "-DCMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH}" -DBURROWBOUND_GAME=OFF
    -DBUILD_TESTING=OFF -DCMAKE_DISABLE_FIND_PACKAGE_Catch2=ON)
if(BURROWBOUND_GAME)
    add_test(NAME package COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/package/moved_install.cmake)
    burrowbound_suite(bake/sprites burrowbound::bake_sprites burrowbound::platform)
    burrowbound_suite(bake/audio burrowbound::bake_audio burrowbound::platform
        SDL2_mixer::SDL2_mixer)
    burrowbound_suite(view burrowbound::platform burrowbound::bot)
    burrowbound_suite(states burrowbound::app)
    burrowbound_suite(platform burrowbound::platform burrowbound::bot SDL2_mixer::SDL2_mixer)
    find_program(BURROWBOUND_TMXRASTERIZER tmxrasterizer)
    if(BURROWBOUND_TMXRASTERIZER)
        burrowbound_shell_suite(tiled burrowbound::platform)
    else()
        message(STATUS "Tiled is not installed, so the tests against it are left out")
    endif()
    burrowbound_suite(app burrowbound::app)
    add_subdirectory(program)
    add_subdirectory(bench)
endif()
