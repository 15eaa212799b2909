# cmake -DBUILD=FOLDER -P moved_install.cmake
# Installs, moves the prefix, and uses both programs from an unrelated folder.
cmake_minimum_required(VERSION 3.22)

set(work ${BUILD}/tests/moved_install)
set(prefix "${work}/moved é游戏")
file(REMOVE_RECURSE ${work})
file(MAKE_DIRECTORY ${work}/elsewhere)
set(ENV{XDG_DATA_HOME} ${work}/data)

function(run expected_status)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${work}/elsewhere
        RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE output)
    if(NOT status STREQUAL expected_status)
        message(FATAL_ERROR "${ARGN} gave ${status}, not ${expected_status}:\n${output}")
    endif()
    set(output "${output}" PARENT_SCOPE)
endfunction()

run(0 ${CMAKE_COMMAND} --install ${BUILD} --prefix ${work}/first)
file(RENAME ${work}/first ${prefix})

foreach(file applications/burrowbound.desktop man/man6/burrowgen.6 doc/burrowbound/LICENSE
        burrowbound/music/title.ogg burrowbound/sounds/jumped.wav burrowbound-font/LICENSE.txt)
    if(NOT EXISTS ${prefix}/share/${file})
        message(SEND_ERROR "share/${file} was not installed")
    endif()
endforeach()
foreach(size 24 32 48 64 128 256)
    file(READ ${prefix}/share/icons/hicolor/${size}x${size}/apps/burrowbound.png width
        OFFSET 16 LIMIT 4 HEX)
    math(EXPR width 0x${width})
    if(NOT width EQUAL size)
        message(SEND_ERROR "the ${size} px icon is ${width} px wide")
    endif()
endforeach()
if(EXISTS ${prefix}/share/burrowbound/source)
    message(SEND_ERROR "the assets' sources were installed")
endif()

run(0 ${prefix}/bin/burrowgen level --seed 1)
foreach(game dungeon platformer)
    run(0 ${prefix}/bin/burrowbound ${game} --seed 1 --screenshot ${game}.png --ticks 60)
    run(0 ${BUILD}/bin/burrowbound ${game} --seed 1 --screenshot built.png --ticks 60)
    run(0 ${CMAKE_COMMAND} -E compare_files ${game}.png built.png)
endforeach()

# A screenshot's language is that of --lang alone, and never the system's.
set(ENV{LANG} zh_CN.UTF-8)
foreach(language "" --lang=en --lang=zh)
    run(0 ${prefix}/bin/burrowbound lab --seed 7 ${language} --screenshot lab${language}.png)
endforeach()
run(0 ${CMAKE_COMMAND} -E compare_files lab.png lab--lang=en.png)
run(1 ${CMAKE_COMMAND} -E compare_files lab.png lab--lang=zh.png)

run(0 ${prefix}/bin/burrowbound --help)
string(REGEX MATCHALL "--[a-z][a-z-]+" options "${output}")
file(READ ${prefix}/share/man/man6/burrowbound.6 manual)
string(REPLACE "\\-" "-" manual "${manual}")
foreach(option IN LISTS options)
    if(NOT manual MATCHES "${option}")
        message(SEND_ERROR "the manual page does not mention ${option}")
    endif()
endforeach()

# The screenshots came from the installed assets, not from those of the source tree.
file(REMOVE ${prefix}/share/burrowbound/sprites/font.png)
run(2 ${prefix}/bin/burrowbound dungeon --screenshot none.png)
file(REMOVE_RECURSE ${work})
