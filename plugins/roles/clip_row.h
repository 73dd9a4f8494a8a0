#pragma once

#include "core/language.h"
#include "sdk/role.h"

namespace populace::roles {

template <auto Member>
Property clipRow() {
    return row<Member>({.key = "clip",
                        .label = say("Clip"),
                        .help = say("The clip that it performs. The default is the stock dance."),
                        .refersTo = {"clips"}});
}

} // namespace populace::roles
