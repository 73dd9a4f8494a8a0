#include "formats/vrml/execution/runtime.h"

#include "core/language.h"
#include "formats/vrml/execution/js_engine.h"
#include "formats/vrml/import_limits.h"

namespace populace::vrml {

void Runtime::checkTime() const {
    if (processorSeconds() > deadline) {
        throwImportError(say("running its events takes over the limit of {} s; make them simpler",
                             maxBakeSeconds));
    }
}

} // namespace populace::vrml
