#include "retarget/facing.h"

#include "asset/conventions.h"
#include "retarget/anatomy.h"
#include "retarget/creature.h"

namespace populace {

Asset withHumanFacingForward(Asset asset) {
    const Result<HumanShape> shape =
        recogniseForm(asset) == Form::Humanoid ? findAnatomy(asset) : Diagnostics();
    if (!shape || shape->up.y < 0.7F) {
        return asset;
    }
    for (const Bone thigh : {LeftUpperLeg, RightUpperLeg}) {
        asset.rig[*shape->landmarks.at(thigh).joint].humanBone = stockBones()[thigh].name;
    }
    return withFacing(std::move(asset));
}

} // namespace populace
