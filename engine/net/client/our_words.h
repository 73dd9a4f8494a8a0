#pragma once

#include "core/diagnostic.h"
#include "core/language.h"

namespace populace::net {

/// A server speaks English. What it says with no details filled in is in the catalogue as it comes.
inline Diagnostics inOurWords(Diagnostics said) {
    for (Diagnostic& diagnostic : said) {
        diagnostic.message = translated(diagnostic.message);
    }
    return said;
}

} // namespace populace::net
