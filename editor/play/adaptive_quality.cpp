#include "play/adaptive_quality.h"

namespace populace {
namespace {

constexpr std::size_t framesPerWindow = 9;
constexpr double slowFrameSeconds = 1.0 / 21;
constexpr double fastFrameSeconds = 1.0 / 32;
constexpr int maxWindowsBeforeRaise = 64;

} // namespace

void AdaptiveQuality::recordFrameTime(double seconds) {
    recent_.push_back(seconds);
    if (recent_.size() < framesPerWindow) {
        return;
    }
    // Uses the median, since the first frames at a level also create textures and shaders.
    std::ranges::sort(recent_);
    const double median = recent_[recent_.size() / 2];
    recent_.clear();
    fastWindows_ = median < fastFrameSeconds ? fastWindows_ + 1 : 0;
    if (isAdaptive() && median > slowFrameSeconds && level_ > 0) {
        --level_;
        windowsBeforeRaise_ = std::min(2 * windowsBeforeRaise_, maxWindowsBeforeRaise);
    } else if (isAdaptive() && fastWindows_ >= windowsBeforeRaise_ &&
               level_ + 1 < qualityLevels.size()) {
        ++level_;
        fastWindows_ = 0;
    }
}

} // namespace populace
