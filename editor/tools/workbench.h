#pragma once

#include "tools/stagehand.h"
#include "tools/toolbox.h"

namespace populace {

/// What the panels of one window share.
struct Workbench {
    explicit Workbench(const Plugins& plugins) : document(plugins) {}

    Document document;
    Playhouse playhouse{document};
    Stagehand stagehand{document, playhouse};
    Toolbox toolbox;
};

} // namespace populace
