# cmake -DSOURCE=FOLDER -DBUILD=FOLDER -DCOMPILER=PATH -DFLAGS=TEXT -P library_example.cmake
# Builds and runs the example in docs/library.md, from an install and through FetchContent.
cmake_minimum_required(VERSION 3.22)

set(work ${BUILD}/tests/library_example)
file(REMOVE_RECURSE ${work})

function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${work}
        RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE output)
    if(NOT status EQUAL 0)
        message(FATAL_ERROR "${ARGN} gave ${status}:\n${output}")
    endif()
    set(output "${output}" PARENT_SCOPE)
endfunction()

file(READ ${SOURCE}/docs/library.md manual)
function(code_block name opening)
    if(NOT manual MATCHES "```[a-z]+\n(${opening}[^`]*)```")
        message(FATAL_ERROR "docs/library.md has no code that starts with ${opening}")
    endif()
    set(${name} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()
code_block(example "#include")
code_block(installed "cmake_minimum_required")
code_block(fetching "include.FetchContent")
code_block(expected "rooms:")

foreach(package SDL2 SDL2_image SDL2_mixer)
    list(APPEND without_sdl -DCMAKE_DISABLE_FIND_PACKAGE_${package}=ON)
endforeach()

function(build_example name project)
    file(WRITE ${work}/${name}/main.cpp "${example}")
    file(WRITE ${work}/${name}/CMakeLists.txt "${project}")
    run(${CMAKE_COMMAND} -S ${name} -B ${name}/build -DCMAKE_CXX_COMPILER=${COMPILER} ${without_sdl}
        -DCMAKE_DISABLE_FIND_PACKAGE_fmt=ON -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0
        ${ARGN})
    run(${CMAKE_COMMAND} --build ${name}/build)
    run(${work}/${name}/build/example)
    if(NOT output STREQUAL expected)
        message(FATAL_ERROR "the example printed\n${output}rather than\n${expected}")
    endif()
endfunction()

file(MAKE_DIRECTORY ${work})
run(${CMAKE_COMMAND} --install ${BUILD} --component library --prefix ${work}/first)
file(RENAME ${work}/first ${work}/moved)
build_example(installed "${installed}" -DCMAKE_PREFIX_PATH=${work}/moved "-DCMAKE_CXX_FLAGS=${FLAGS}")

function(build_prover_example)
    code_block(example "#include <burrowbound/prover")
    code_block(expected "rabbit:")
    string(REPLACE "burrowbound::gen" "burrowbound::prover" project "${installed}")
    build_example(proving "${project}" -DCMAKE_PREFIX_PATH=${work}/moved "-DCMAKE_CXX_FLAGS=${FLAGS}")
endfunction()
build_prover_example()

# A repository of the working tree, so that the test sees changes that are not yet committed.
find_program(git git REQUIRED)
file(COPY ${SOURCE}/CMakeLists.txt ${SOURCE}/cmake ${SOURCE}/include ${SOURCE}/src
    DESTINATION ${work}/repository)
file(COPY ${SOURCE}/assets/packs ${SOURCE}/assets/heroes DESTINATION ${work}/repository/assets)
run(${git} -C repository init --initial-branch main)
run(${git} -C repository add .)
run(${git} -C repository -c user.name=test -c user.email=test@example.invalid
    -c commit.gpgsign=false commit --no-verify -m Library)
string(REPLACE "/path/to/burrowbound" "${work}/repository" fetching "${fetching}")
string(REGEX REPLACE "find_package[^\n]*" "${fetching}" fetched "${installed}")
build_example(fetched "${fetched}")

run(${CMAKE_COMMAND} -S ${SOURCE} -B tool_only -DCMAKE_CXX_COMPILER=${COMPILER} ${without_sdl}
    -DBURROWBOUND_GAME=OFF)
file(REMOVE_RECURSE ${work})
