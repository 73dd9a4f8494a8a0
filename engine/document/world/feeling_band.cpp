#include "world/feeling_band.h"

#include <cmath>

namespace populace {

FeelingBand bandOf(float feeling) {
    if (std::abs(feeling) < mildFeeling) {
        return FeelingBand::Indifferent;
    }
    if (feeling > 0) {
        return feeling < strongFeeling ? FeelingBand::Like : FeelingBand::Love;
    }
    return feeling > -strongFeeling ? FeelingBand::Dislike : FeelingBand::Hate;
}

} // namespace populace
