#include "cli/level_files.hpp"

#include "base/text.hpp"
#include "base/utf8_path.hpp"
#include "cli/streams.hpp"
#include "formats/files.hpp"
#include "formats/os.hpp"
#include "formats/outputs.hpp"
#include "formats/refuse.hpp"

#include <algorithm>

namespace burrowbound::cli {
namespace {

bool is_level_file(const std::filesystem::path& path, const std::vector<std::string>& settings) {
    const std::string stem = lower_case(to_utf8(path.stem()));
    const bool paperwork = stem == "readme" || stem == "license" || stem == "licence";
    const auto is_this = [&](const std::string& name) {
        const std::filesystem::path setting = path_from_utf8(name);
        return setting.filename() == path.filename() && same_file(setting, path);
    };
    return format_named_by(path) && !paperwork && std::ranges::none_of(settings, is_this);
}

void add_files_under(const std::string& folder, const std::vector<std::string>& settings,
                     std::vector<std::string>& files) {
    const auto first = std::ssize(files);
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator entry{path_from_utf8(folder), error}, end;
         !error && entry != end; entry.increment(error)) {
        const std::string name = to_utf8(entry->path().filename());
        std::error_code unreadable;
        if (name.starts_with('.') || name == "__MACOSX") {
            entry.disable_recursion_pending();
        } else if (is_level_file(entry->path(), settings) && !entry->is_directory(unreadable) &&
                   !entry->is_other(unreadable)) {
            files.push_back(to_utf8(entry->path()));
        }
    }
    if (error) refuse("{}: cannot read all of the folder: {}", folder, error.message());
    if (std::ssize(files) == first)
        refuse("{}: the folder has no .txt, .json, .tmj or .tmx file", folder);
    std::sort(files.begin() + first, files.end());
}

} // namespace

std::vector<std::string> level_files_in(const std::vector<std::string>& arguments,
                                        const std::vector<std::string>& settings) {
    std::vector<std::string> files;
    for (const std::string& argument : arguments) {
        std::error_code missing;
        if (argument != standard_stream && is_directory(path_from_utf8(argument), missing)) {
            add_files_under(argument, settings, files);
        } else if (const auto matches = os::wildcard_matches(path_from_utf8(argument));
                   !matches.empty()) {
            for (const auto& match : matches) files.push_back(to_utf8(match));
        } else {
            files.push_back(argument);
        }
    }
    return files;
}

} // namespace burrowbound::cli
