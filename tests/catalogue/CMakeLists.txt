# This folder is also a project of its own, so that a compiler can be tried on the generators alone.
if(NOT TARGET burrowbound::gen)
    cmake_minimum_required(VERSION 3.22)
    project(seed_catalogue LANGUAGES CXX)
    add_subdirectory(../.. burrowbound)
    enable_testing()
endif()

add_executable(seed_catalogue main.cpp)
target_link_libraries(seed_catalogue PRIVATE burrowbound::gen)
set_target_properties(seed_catalogue PROPERTIES
    UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_test(NAME catalogue COMMAND sh -c "\"$0\" | diff -u \"$1\" -"
    $<TARGET_FILE:seed_catalogue> ${CMAKE_CURRENT_SOURCE_DIR}/seeds.txt)
