#include "app/output_files.hpp"

#include "base/utf8_path.hpp"
#include "formats/files.hpp"
#include "formats/os.hpp"
#include "formats/outputs.hpp"
#include "formats/refuse.hpp"
#include "platform/png.hpp"

#include <cerrno>
#include <cstdio>

namespace burrowbound {

void check_outputs(const Launch& launch) {
    const auto check = [&](const std::filesystem::path& path, OutputKind kind) {
        if (same_file(path, launch.file))
            refuse("{}: that would overwrite the file being played", to_utf8(path));
        check_output(path, kind);
        if (is_replaceable(path)) const FileReplacement trial{path};
    };
    if (launch.record == "-") refuse("--record needs a file, as it writes again when play goes on");
    auto picture = launch.poster ? launch.poster : launch.screenshot;
    if (picture == "-") {
        if (os::is_terminal(stdout))
            refuse("a PNG is no use on a terminal; pipe it, or name a file");
        picture = os::stdout_name;
    }
    if (launch.record && picture && same_file(*launch.record, *picture))
        refuse("{}: --record and --screenshot cannot share a file", to_utf8(*launch.record));
    if (launch.record) check(*launch.record, OutputKind::Replay);
    if (picture) check(*picture, OutputKind::Picture);
}

void write_picture(const std::filesystem::path& path, const Image& picture) {
    const std::string png = encode_png(picture);
    if (path != "-") {
        replace_file(path, png);
    } else if (std::fwrite(png.data(), png.size(), 1, stdout) != 1 || std::fflush(stdout) != 0) {
        refuse("cannot write to standard output: {}", std::generic_category().message(errno));
    }
}

} // namespace burrowbound
