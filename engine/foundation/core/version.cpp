#include "core/version.h"

namespace populace {

std::string_view productVersion() {
    return POPULACE_VERSION;
}

} // namespace populace
