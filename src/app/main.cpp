#include "app/start.hpp"
#include "launch/launch.hpp"

int main(int argc, char** argv) {
    return burrowbound::run_command_line(argc, argv, burrowbound::start);
}
