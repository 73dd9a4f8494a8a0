#pragma once

#include "tools/carpet_layer.h"
#include "tools/company.h"
#include "tools/stagehand.h"

namespace populace {

/// What the panels of one window share.
struct Workbench {
    explicit Workbench(const Plugins& plugins) : document(plugins) {}

    Document document;
    Playhouse playhouse{document};
    Stagehand stagehand{document, playhouse};
    Company company{document};
    Toolbox toolbox;
    CarpetLayer floor{document, toolbox};
};

} // namespace populace
