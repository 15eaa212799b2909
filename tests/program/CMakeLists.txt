# Tests of whole programs, as shell scripts.
burrowbound_test_program(scripted_player scripted_player.cpp burrowbound::app)

function(burrowbound_script_test name)
    add_test(NAME program/${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh ${ARGN}
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

burrowbound_script_test(refusals $<TARGET_FILE:burrowbound>)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    burrowbound_script_test(killed_while_saving $<TARGET_FILE:scripted_player> 6
        $<$<NOT:$<BOOL:${BURROWBOUND_SLOW_TESTS}>>:platformer>)
    if(BURROWBOUND_SLOW_TESTS)
        burrowbound_script_test(killed_in_an_adventure $<TARGET_FILE:burrowbound>
            $<TARGET_FILE:scripted_player> 4)
    endif()
    burrowbound_script_test(real_window $<TARGET_FILE:burrowbound> $<TARGET_FILE:app_tests>)
endif()
