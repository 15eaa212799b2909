#pragma once

#include "states/lab/subject.hpp"
#include "states/menus/menu.hpp"

#include <functional>
#include <span>

namespace burrowbound::lab {

/// Takes an edited copy of the subject. It may throw InputError.
using SubjectChange = std::function<void(const Subject&)>;

/// A menu's rows for the options named, or for all. They go on reading `subject`, which must
/// outlive them and stay of its kind.
std::vector<MenuItem> option_items(Context& context, const Subject& subject,
                                   const SubjectChange& change,
                                   std::span<const std::string_view> only = {});

} // namespace burrowbound::lab
