#pragma once

#include "world/world.h"

namespace populace {

/// A new species of people takes the captured gaits, the mix of characters, the colours and the
/// accessories that the world's crowds have, wherever those agree. One that has a character of its
/// own takes only the gaits, and performers take no accessories, since they need their hands.
Record withTraitsOfCrowd(Record species, const World& world);

} // namespace populace
