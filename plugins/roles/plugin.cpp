#include "crowd_pleaser.h"
#include "lazy_performer.h"
#include "statue.h"

#include "core/language.h"
#include "sdk/plugin.h"

POPULACE_PLUGIN(registrar) {
    using namespace populace;
    registrar.add(describeRole<roles::CrowdPleaser>({"crowd_pleaser", say("Crowd pleaser")},
                                                    say("Performs once it has an audience.")));
    registrar.add(describeRole<roles::LazyPerformer>(
        {"lazy_performer", say("Lazy performer")},
        say("Slips away from visitors, and performs only when cornered.")));
    Role statue = describeRole<roles::Statue>(
        {"statue", say("Statue")}, say("Stands perfectly still, except for short bursts."));
    statue.bursts = true;
    registrar.add(statue);
}
