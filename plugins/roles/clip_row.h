#pragma once

#include "sdk/role.h"

namespace populace::roles {

template <auto Member>
Property clipRow() {
    return row<Member>({.key = "clip",
                        .label = "Clip",
                        .help = "What it performs. With none, the stock dance.",
                        .refersTo = {"clips"}});
}

} // namespace populace::roles
