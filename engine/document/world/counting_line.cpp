#include "world/counting_line.h"

#include "world/entity_rows.h"
#include "world/id_rows.h"

namespace populace {

// clang-format off
const Schema& CountingLine::schema() {
    static const Schema rows = {
        idRow<&CountingLine::id>(),
        originalIdRow<&CountingLine::originalId>(),
        row<&CountingLine::from>({.key = "from", .label = say("From"), .unit = "m",
            .help = say("The line's start point. Seen from here, forward is from right to left.")}),
        row<&CountingLine::to>({.key = "to", .label = say("To"), .unit = "m",
            .help = say("The line's end point.")}),
        row<&CountingLine::elevation>({.key = "elevation", .label = say("Elevation"), .unit = "m",
            .help = say("It counts on the floor that is nearest to this height at its middle.")}),
        folderRow(),
        hiddenRow<&CountingLine::hidden>(),
        lockedRow<&CountingLine::locked>(),
    };
    return rows;
}
// clang-format on

} // namespace populace
