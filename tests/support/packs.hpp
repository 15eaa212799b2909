#pragma once

#include <burrowbound/pack.hpp>

#include <string>
#include <vector>

namespace burrowbound::testing {

inline std::vector<PackFile> classic_files() {
    return {Pack{}.files().begin(), Pack{}.files().end()};
}

/// The classic pack with these files added, or put in place of its own.
inline Pack classic_with(const std::vector<PackFile>& changes) {
    std::vector<PackFile> files = classic_files();
    for (const PackFile& change : changes) {
        std::erase_if(files, [&](const PackFile& file) { return file.name == change.name; });
        files.push_back(change);
    }
    return Pack::read("mine", files);
}

/// One of the classic pack's files, with the first `old_text` in it replaced.
inline PackFile classic_file(std::string_view name, std::string_view old_text,
                             std::string_view new_text) {
    PackFile file = *std::ranges::find(Pack{}.files(), name, &PackFile::name);
    file.text.replace(file.text.find(old_text), old_text.size(), new_text);
    return file;
}

} // namespace burrowbound::testing
