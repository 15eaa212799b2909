#include "app/start.hpp"
#include "formats/os.hpp"
#include "launch/launch.hpp"

int main(int argc, char** argv) {
    return burrowbound::os::run_main(argc, argv, [](int count, const char* const* words) {
        return burrowbound::run_command_line(count, words, burrowbound::start);
    });
}
