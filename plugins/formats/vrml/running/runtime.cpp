#include "formats/vrml/running/runtime.h"

#include "core/language.h"
#include "formats/vrml/bounds.h"
#include "formats/vrml/running/heap.h"

namespace populace::vrml {

void Runtime::checkTime() const {
    if (processorSeconds() > deadline) {
        throwImportError(say("running its events takes over the limit of {} s; make them simpler",
                             maxBakeSeconds));
    }
}

} // namespace populace::vrml
