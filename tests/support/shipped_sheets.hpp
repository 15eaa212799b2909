#pragma once

#include "platform/png.hpp"

namespace burrowbound {

/// A SheetLoader for suites, which run from the project's root.
inline Sheet load_shipped_sheet(const SheetSpec& spec) {
    return load_sheet(std::filesystem::path{"assets/sprites"} / spec.file, spec);
}

} // namespace burrowbound
