#include "bodies/motion/playback_error.h"

#include "bodies/anatomy.h"
#include "bodies/motion/mocap.h"
#include "retarget/sole.h"

namespace populace {

FitError measurePlaybackError(const Fit& fit, const Genes& genes, float stature) {
    const Anatomy anatomy(humanoid(), genes);
    const float scale = stature * heightFactor(genes) / anatomy.size;
    const Clip& clip = fit.clip;
    const Sole sole(anatomy.rig);
    Poser poser(anatomy.rig);
    const float legs =
        poser.limbLength(LeftUpperLeg) / Poser(stockBones()).limbLength(LeftUpperLeg);

    FitError fitError{fit.report.fitError.limbError};
    // How far each ankle is from where the stock body's would be, scaled by the legs.
    std::array<AnklePath, 2> offsets;
    for (std::size_t frame = 0; frame < clip.frames(); ++frame) {
        applyStockPose(poser, clip.pose(frame));
        const Pose stock = toModelSpace(stockBones(), clip.pose(frame));
        for (std::size_t side = 0; const Bone foot : {LeftFoot, RightFoot}) {
            fitError.floorDepth =
                std::max(fitError.floorDepth, -sole.height(poser.at(foot)) * scale);
            offsets.at(side++).push_back(poser.at(foot).translation -
                                         stock[foot].translation * legs);
        }
    }
    float slid = 0;
    std::size_t planted = 0;
    for (std::size_t side = 0; side < 2; ++side) {
        for (const auto [first, end] :
             framesOf(fit.report.contacts.at(side), clip.frameTime, clip.frames())) {
            for (std::size_t frame = first + 1; frame < end; ++frame, ++planted) {
                slid +=
                    glm::length(onGround(offsets.at(side)[frame] - offsets.at(side)[frame - 1]));
            }
        }
    }
    const auto seconds =
        static_cast<float>(static_cast<double>(std::max<std::size_t>(planted, 1)) * clip.frameTime);
    fitError.footSlide =
        (std::max(fit.report.fitError.footSlide, 0.F) * legs + slid / seconds) * scale;
    return fitError;
}

} // namespace populace
