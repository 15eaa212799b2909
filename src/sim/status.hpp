#pragma once

#include <cstdint>

namespace burrowbound {

enum class Status : std::uint8_t { Playing, Won, Lost };

} // namespace burrowbound
