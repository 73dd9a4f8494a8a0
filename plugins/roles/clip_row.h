#pragma once

#include "core/language.h"
#include "sdk/role.h"

namespace populace::roles {

template <auto Member>
Property clipRow() {
    return row<Member>({.key = "clip",
                        .label = say("Clip"),
                        .help = say("What it performs. With none, the stock dance."),
                        .refersTo = {"clips"}});
}

} // namespace populace::roles
