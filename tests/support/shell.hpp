#pragma once

#include "formats/files.hpp"
#include "support/temp_folder.hpp"

#include <cstdlib>

namespace burrowbound::testing {

struct ShellResult {
    int status = 0;
    std::string out;
    std::string err;
};

/// Runs POSIX shell commands in a folder of their own, with this build's programs on the path.
class Shell : public TempFolder {
public:
    ShellResult run(const std::string& commands) const {
        const auto script = write(".script", "cd \"$(dirname \"$0\")\"\n"
                                             "PATH='" BURROWBOUND_PROGRAMS "':$PATH\n(" +
                                                 commands +
                                                 "\n) >.out 2>.err </dev/null\n"
                                                 "echo $? >.status\n");
        if (std::system(("sh '" + script.string() + "'").c_str()) != 0) return {-1};
        return {std::stoi(read(".status")), read(".out"), read(".err")};
    }

    std::string read(const std::string& name) const { return read_file(path() / name); }
};

} // namespace burrowbound::testing
