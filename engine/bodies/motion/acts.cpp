#include "bodies/motion/acts.h"

#include "anim/humanoid.h"
#include "bodies/motion/moves.h"

namespace populace {
namespace {

const ClipShow& showOf(const Act& act) {
    static const ClipShow usual;
    return act.mocap != nullptr ? act.mocap->show : usual;
}

void applyGesture(Draft& draft, const Breed& breed, const Act& act, float standing) {
    const Gesture which = std::get<Gesture>(act.stock);
    if (act.mocap == nullptr || breed.form != Form::Humanoid) {
        gesture(draft.poser, breed, which, static_cast<float>(act.seconds));
        draft.gyroscope = which == Gesture::Bow || which == Gesture::Nod ? 0 : 1;
        if (which == Gesture::Kick && breed.form == Form::Humanoid) {
            draft.ownSteps = 1 - glm::smoothstep(0.7F, 1.F, static_cast<float>(act.seconds));
        }
        return;
    }
    Draft played{draft.poser, 1, 0, act.mocap->gyroscope.value_or(0)};
    play(played.poser, *act.mocap, act.seconds);
    draft.blendToward(played, standing);
    draft.gyroscope = played.gyroscope;
    std::copy(&played.poser.pose()[Spine], &played.poser.pose()[LeftUpperLeg],
              &draft.poser.pose()[Spine]);
}

Draft performance(const Rig& rig, const Breed& breed, const Act& act) {
    Draft draft{Poser(rig), 1, 1, 0};
    if (act.mocap != nullptr && breed.form == Form::Humanoid) {
        play(draft.poser, *act.mocap, act.seconds);
        draft.gyroscope = act.mocap->gyroscope.value_or(0);
    } else {
        dance(draft.poser, breed, std::get<Dance>(act.stock),
              static_cast<float>(std::fmod(act.seconds, stockDanceSeconds)));
    }
    return draft;
}

} // namespace

void Draft::blendToward(const Draft& other, float weight) {
    blend(poser.pose(), other.poser.pose(), weight);
    ownSteps = glm::mix(ownSteps, other.ownSteps, weight);
    absorbed = glm::mix(absorbed, other.absorbed, weight);
    gyroscope = glm::mix(gyroscope, other.gyroscope, weight);
}

void Acts::settle(const std::optional<Act>& act) {
    layers_.clear();
    advance(act, act ? showOf(*act).blendIn : 0);
}

void Acts::advance(const std::optional<Act>& act, float seconds) {
    if (act && (layers_.empty() || layers_.back().act.stock != act->stock)) {
        layers_.push_back({*act});
    }
    // An older act stays whole under the one that is coming in, until that covers it.
    for (Layer& layer : layers_) {
        layer.act.seconds += seconds;
        const bool covered = act && std::holds_alternative<Dance>(act->stock);
        layer.weight -= covered || (act && &layer == &layers_.back())
                            ? 0
                            : seconds / showOf(layer.act).blendOut;
    }
    if (act) {
        layers_.back() = {*act,
                          std::min(layers_.back().weight + seconds / showOf(*act).blendIn, 1.F)};
        if (layers_.back().weight == 1) {
            layers_ = {layers_.back()};
        }
    }
    std::erase_if(layers_, [](const Layer& layer) { return layer.weight < 0; });
}

void Acts::apply(Draft& draft, const Breed& breed, float standing) const {
    for (const auto& [act, weight] : layers_) {
        Draft acted = draft;
        if (std::holds_alternative<Gesture>(act.stock)) {
            applyGesture(acted, breed, act, standing);
        } else {
            acted = performance(draft.poser.rig(), breed, act);
        }
        draft.blendToward(acted, glm::smoothstep(0.F, 1.F, weight));
    }
}

void applyGaits(Draft& draft, const Gaits& gaits, const Bearing& bearing, double travelled) {
    const Draft stock = draft;
    const auto layOn = [&](const Mocap* mocap, float weight, bool travels) {
        if (weight > 0 && mocap == nullptr) {
            draft.blendToward(stock, weight);
        } else if (weight > 0) {
            Draft played{stock.poser, 1, 0, mocap->gyroscope.value_or(1)};
            const double seconds =
                travels ? travelled / std::max(mocap->speed, 0.3F) : bearing.seconds;
            play(played.poser, *mocap, seconds + bearing.random.between(0, 60));
            draft.blendToward(played, weight);
        }
    };
    const float speed = glm::length(bearing.velocity);
    layOn(gaits.idle, 1, false);
    layOn(gaits.turn, glm::smoothstep(0.3F, 1.F, std::abs(bearing.turnRate)), false);
    layOn(nullptr, glm::smoothstep(0.05F, 0.3F, speed), true); // No clip steps sideways or back.
    layOn(gaits.walk, glm::smoothstep(0.6F, 0.85F, bearing.velocity.y / std::max(speed, 0.4F)),
          true);
    layOn(gaits.run, glm::smoothstep(1.9F, 2.5F, bearing.velocity.y), true);
}

} // namespace populace
