#include "formats/vrml/running/runtime.h"

#include "core/language.h"
#include "formats/vrml/bounds.h"
#include "formats/vrml/running/heap.h"

namespace populace::vrml {

void Runtime::checkTime() const {
    if (processorSeconds() > deadline) {
        refuse(say("running its events takes over the limit of {} s; make them simpler",
                   longestBaking));
    }
}

} // namespace populace::vrml
