#include "play/quality.h"

namespace populace {
namespace {

constexpr std::size_t picturesInSpell = 9;
constexpr double tooSlow = 1.0 / 21;
constexpr double roomToSpare = 1.0 / 32;
constexpr int mostPatience = 64;

} // namespace

void QualityDial::note(double seconds) {
    recent_.push_back(seconds);
    if (recent_.size() < picturesInSpell) {
        return;
    }
    // The median, since the first pictures of a level have textures and shaders to make.
    std::ranges::sort(recent_);
    const double usual = recent_[recent_.size() / 2];
    recent_.clear();
    goodSpells_ = usual < roomToSpare ? goodSpells_ + 1 : 0;
    if (adapts() && usual > tooSlow && level_ > 0) {
        --level_;
        patience_ = std::min(2 * patience_, mostPatience);
    } else if (adapts() && goodSpells_ >= patience_ && level_ + 1 < qualities.size()) {
        ++level_;
        goodSpells_ = 0;
    }
}

} // namespace populace
