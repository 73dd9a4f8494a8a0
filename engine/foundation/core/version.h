#pragma once

#include <string_view>

namespace populace {

std::string_view productVersion();

} // namespace populace
