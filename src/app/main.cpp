#include "app/launch.hpp"
#include "app/start.hpp"

int main(int argc, char** argv) {
    return burrowbound::run_command_line(argc, argv, burrowbound::start);
}
