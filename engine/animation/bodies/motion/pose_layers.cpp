#include "bodies/motion/pose_layers.h"

#include "anim/detail_bones.h"
#include "anim/humanoid.h"
#include "bodies/motion/stock_animations.h"

namespace populace {
namespace {

const ClipPerformance& performanceSettingsOf(const Act& act) {
    static const ClipPerformance usual;
    return act.mocap != nullptr ? act.mocap->show : usual;
}

void applyCapture(LayeredPose& layered, const Act& act) {
    layered.footing = applyMocap(layered.poser, *act.mocap, act.seconds);
    layered.footIkOverride = 0;
    layered.gyroscope = act.mocap->gyroscope.value_or(0);
    layered.hands =
        act.holds ? applyHolds(layered.poser, *act.holds, *act.mocap, act.seconds) : HandGoals();
}

void applyGesture(LayeredPose& layered, const Archetype& archetype, const Act& act,
                  float standing) {
    const Gesture which = std::get<Gesture>(act.stock);
    if (act.mocap == nullptr || archetype.form != Form::Humanoid) {
        applyStockGesture(layered.poser, archetype, which, static_cast<float>(act.seconds));
        layered.gyroscope = which == Gesture::Bow || which == Gesture::Nod ? 0 : 1;
        if (which == Gesture::Kick && archetype.form == Form::Humanoid) {
            layered.footIkOverride =
                1 - glm::smoothstep(0.7F, 1.F, static_cast<float>(act.seconds));
        }
        return;
    }
    LayeredPose played{layered.poser};
    applyCapture(played, act);
    layered.blendToward(played, standing);
    layered.gyroscope = played.gyroscope;
    std::copy(&played.poser.pose()[Spine], &played.poser.pose()[LeftUpperLeg],
              &layered.poser.pose()[Spine]);
    for (std::size_t bone = toesBone(2); bone < humanBonesIn(archetype.rig); ++bone) {
        layered.poser.pose()[bone] = played.poser.pose()[bone];
    }
}

LayeredPose performancePose(const Rig& rig, const Archetype& archetype, const Act& act) {
    LayeredPose layered{Poser(rig), 1, 1, 0};
    if (act.mocap != nullptr && archetype.form == Form::Humanoid) {
        applyCapture(layered, act);
    } else {
        applyStockDance(layered.poser, archetype, std::get<Dance>(act.stock),
                        static_cast<float>(std::fmod(act.seconds, stockDanceSeconds)));
    }
    return layered;
}

} // namespace

void LayeredPose::blendToward(const LayeredPose& other, float weight) {
    blend(poser.pose(), other.poser.pose(), weight);
    footIkOverride = glm::mix(footIkOverride, other.footIkOverride, weight);
    absorbed = glm::mix(absorbed, other.absorbed, weight);
    gyroscope = glm::mix(gyroscope, other.gyroscope, weight);
    footing = weight < 0.5F ? footing : other.footing;
    for (std::size_t side = 0; side < hands.size(); ++side) {
        const HandGoal& theirs = other.hands.at(side);
        HandGoal& own = hands.at(side);
        own = {theirs.weight > 0 ? theirs.palm : own.palm,
               glm::mix(own.weight, theirs.weight, weight)};
    }
}

void ActLayers::reset(const std::optional<Act>& act) {
    layers_.clear();
    advance(act, act ? performanceSettingsOf(*act).blendIn : 0);
}

void ActLayers::advance(const std::optional<Act>& act, float seconds) {
    if (act && (layers_.empty() || layers_.back().act.stock != act->stock ||
                layers_.back().act.mocap != act->mocap)) {
        layers_.push_back({*act});
    }
    // An older act keeps its weight under the one that is fading in, until that covers it.
    for (Layer& layer : layers_) {
        layer.act.seconds += seconds;
        const bool covered = act && std::holds_alternative<Dance>(act->stock);
        layer.weight -= covered || (act && &layer == &layers_.back())
                            ? 0
                            : seconds / performanceSettingsOf(layer.act).blendOut;
    }
    if (act) {
        layers_.back() = {
            *act,
            std::min(layers_.back().weight + seconds / performanceSettingsOf(*act).blendIn, 1.F)};
        if (layers_.back().weight == 1) {
            layers_ = {layers_.back()};
        }
    }
    std::erase_if(layers_, [](const Layer& layer) { return layer.weight < 0; });
}

void ActLayers::apply(LayeredPose& layered, const Archetype& archetype, float standing) const {
    for (const auto& [act, weight] : layers_) {
        LayeredPose acted = layered;
        if (std::holds_alternative<Gesture>(act.stock)) {
            applyGesture(acted, archetype, act, standing);
        } else if (const auto* feeling = std::get_if<FeelingBand>(&act.stock)) {
            applyFeelingPosture(acted.poser, *feeling, standing, static_cast<float>(act.seconds));
            acted.gyroscope = 0;
        } else {
            acted = performancePose(layered.poser.rig(), archetype, act);
        }
        layered.blendToward(acted, glm::smoothstep(0.F, 1.F, weight));
    }
}

} // namespace populace
