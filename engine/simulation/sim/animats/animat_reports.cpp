#include "sim/animats/animat_reports.h"

#include "core/language.h"
#include "sim/animats/eye_rays.h"

namespace populace {
namespace {

SightExplanation explainSubject(const State& state, const Animat& animat,
                                std::span<const MovingShape> shapes, const SightSubject& subject) {
    const EyeRays rays(state, shapes, animat.agent);
    const EyesInput input = eyesInputOf(state, animat, rays);
    const float distance = glm::distance(subject.centre, input.head);
    const float range = state.senses[animat.agent].sight;
    SightExplanation explanation = animat.parts->eyes->explain(input, animat.eyesMemory, subject);
    if (!explanation.seen && distance > range) {
        explanation.text =
            say("{} is {:.1f} m away, and its eyes reach {:g} m.", subject.id, distance, range);
    }
    return explanation;
}

} // namespace

std::optional<AnimatReport> reportAnimat(const State& state, std::string_view id) {
    const Animat* animat = id.empty() ? nullptr : state.animats.find(state.find(id));
    if (animat == nullptr) {
        return std::nullopt;
    }
    const AnimatParts& parts = *animat->parts;
    AnimatReport report{std::string(id)};
    if (parts.eyes) {
        const std::vector<MovingShape> shapes = movingShapesOf(state);
        const EyeRays rays(state, shapes, animat->agent);
        parts.eyes->report(eyesInputOf(state, *animat, rays), animat->eyesMemory, report);
    }
    if (parts.motor) {
        parts.motor->report(animat->motorMemory, report);
    }
    if (parts.drives) {
        parts.drives->report(animat->drivesMemory, report);
        report.reason = explainDrives(state, animat->agent);
    }
    return report;
}

std::string explainDrives(const State& state, Inhabitant agent) {
    const Animat* animat = state.animats.find(agent);
    if (animat == nullptr || !animat->parts->drives) {
        const bool follows =
            animat != nullptr && animat->status.steers && state.reactions[agent].focus == nobody;
        return follows ? say("It goes after what its eyes hold.") : "";
    }
    AnimatReport report;
    animat->parts->drives->report(animat->drivesMemory, report);
    const Inhabitant focus = state.reactions[agent].focus;
    return focus == nobody
               ? report.reason
               : report.reason + ' ' +
                     say("But its feeling toward {} overrules its drives.", state.roster[focus].id);
}

std::string explainRetinalSight(const State& state, Inhabitant agent, Inhabitant other) {
    const Animat* animat = state.animats.findWithEyes(agent);
    if (animat == nullptr) {
        return {};
    }
    const auto [seen, text] = explainSubject(state, *animat, movingShapesOf(state),
                                             {state.roster[other].id, centreOf(state, other)});
    return seen || !animat->hasNoticed(other)
               ? text
               : say("Its eyes picked them out a moment ago.") + ' ' + text;
}

std::optional<Explanation> explainSightOfProp(const State& state, Inhabitant agent,
                                              std::string_view id) {
    const Animat* animat = state.animats.findWithEyes(agent);
    if (animat == nullptr) {
        return std::nullopt;
    }
    const VisibleScenery& scenery = *state.animats.scenery;
    const std::vector<MovingShape> shapes = movingShapesOf(state);
    const auto fixed = scenery.centres().find(id);
    const ColouredMesh* mesh = scenery.movable(std::string(id));
    const auto moving =
        mesh != nullptr ? std::ranges::find(shapes, mesh, &MovingShape::mesh) : shapes.end();
    if (fixed == scenery.centres().end() && moving == shapes.end()) {
        return std::nullopt;
    }
    const auto [seen, text] =
        explainSubject(state, *animat, shapes,
                       {std::string(id), moving != shapes.end() ? moving->centre : fixed->second});
    const Reaction& reaction = state.reactions[agent];
    return Explanation{.sees = seen,
                       .mode = reaction.mode,
                       .focus = reaction.focus != nobody ? state.roster[reaction.focus].id : "",
                       .text = text};
}

} // namespace populace
