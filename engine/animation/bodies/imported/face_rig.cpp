#include "bodies/imported/face_rig.h"

#include "anim/detail_bones.h"
#include "bodies/imported/face_morphs.h"

#include <unordered_map>

namespace populace {
namespace {

constexpr float faintestCue = 0.002F;

using VertexOffsets = std::unordered_map<std::uint32_t, Vec3>;

/// A cue that has no morph targets borrows some of another's.
struct CueFallback {
    FaceCue cue;
    FaceCue from;
    float weight;
};

constexpr std::array<CueFallback, 7> cueFallbacks{{{FaceCue::Adoring, FaceCue::Happy, 1},
                                                   {FaceCue::Shy, FaceCue::Adoring, 0.45F},
                                                   {FaceCue::Afraid, FaceCue::Surprised, 0.8F},
                                                   {FaceCue::Ih, FaceCue::Aa, 0.35F},
                                                   {FaceCue::Ou, FaceCue::Aa, 0.45F},
                                                   {FaceCue::Ee, FaceCue::Aa, 0.55F},
                                                   {FaceCue::Oh, FaceCue::Aa, 0.8F}}};

VertexOffsets offsetsOf(const Asset& asset, std::span<const MorphWeight> morphs) {
    VertexOffsets offsets;
    for (const auto& [morph, weight] : morphs) {
        for (const MorphOffset& offset : asset.morphs[morph].offsets) {
            offsets.try_emplace(offset.vertex, 0).first->second += weight * offset.position;
        }
    }
    return offsets;
}

/// How much of `whole` is in `shape`, from 0 to 1.
float shareWithin(const VertexOffsets& shape, const VertexOffsets& whole) {
    double shared = 0;
    double all = 0;
    for (const auto& [vertex, offset] : whole) {
        const auto found = shape.find(vertex);
        shared += found == shape.end() ? 0 : glm::dot(found->second, offset);
        all += lengthSquared(offset);
    }
    return all > 0 ? static_cast<float>(std::clamp(shared / all, 0.0, 1.0)) : 0;
}

void mapCues(FaceRig& face, const Asset& asset, std::span<const FaceMapping> map) {
    const auto isMapped = [&](FaceCue cue) {
        return std::ranges::count(map, cue, &FaceMapping::cue) > 0;
    };
    const auto morphsOf = [&](FaceCue cue) -> std::vector<MorphWeight>& {
        return face.morphs.at(static_cast<std::size_t>(cue));
    };
    for (std::uint8_t cue = 0; cue < faceCueCount; ++cue) {
        if (!isMapped(FaceCue{cue})) {
            face.morphs.at(cue) = findFaceMorphs(asset, FaceCue{cue});
        }
    }
    for (const auto& [cue, name, weight] : map) {
        addScaled(morphsOf(cue), morphsNamed(asset, name), weight);
    }
    for (const auto& [cue, from, weight] : cueFallbacks) {
        if (morphsOf(cue).empty() && !isMapped(cue)) {
            addScaled(morphsOf(cue), morphsOf(from), weight);
        }
    }
}

/// Eyes that are drawn large turn about a point deep in the head, and so must turn less.
void findEyes(FaceRig& face, const RestShape& shape, const VertexOffsets& glance) {
    constexpr float irisTravel = 0.007F;
    float radius = tiny;
    for (std::size_t side = 0; side < 2; ++side) {
        const std::optional<std::size_t> eye = jointOfBone(shape.own, eyeBone(side));
        bool morphsMoveIt = false;
        for (std::uint32_t vertex = 0; eye && vertex < shape.points.size(); ++vertex) {
            if (shape.jointOf(vertex) == *eye) {
                radius =
                    std::max(radius, shape.points[vertex].z - shape.places[*eye].translation.z);
                morphsMoveIt =
                    morphsMoveIt || (glance.contains(vertex) &&
                                     glm::length(glance.at(vertex)) * shape.own.scale > 0.001F);
            }
        }
        if (eye && !morphsMoveIt) {
            face.eyes.push_back({*eye, shape.places[*eye].rotation});
        }
    }
    face.eyeRange = std::clamp(irisTravel / radius, radians(8), radians(30));
}

} // namespace

bool FaceRig::hasMorphs() const {
    return !std::ranges::all_of(morphs, &std::vector<MorphWeight>::empty);
}

std::vector<MorphWeight> FaceRig::morphWeightsOf(const FaceWeights& face) const {
    std::vector<MorphWeight> weights;
    for (std::size_t cue = 0; cue < faceCueCount; ++cue) {
        if (face[cue] > faintestCue) {
            addScaled(weights, morphs.at(cue), face[cue]);
        }
    }
    return weights;
}

FaceRig faceRigOf(const RestShape& shape, std::span<const FaceMapping> map) {
    FaceRig face;
    mapCues(face, shape.asset, map);
    const auto shapeOf = [&](FaceCue cue) {
        return offsetsOf(shape.asset, face.morphs.at(static_cast<std::size_t>(cue)));
    };
    const VertexOffsets blink = shapeOf(FaceCue::Blink);
    const VertexOffsets speech = shapeOf(FaceCue::Aa);
    static_assert(static_cast<int>(FaceCue::Blink) == static_cast<int>(Mood::Last) + 1,
                  "a new mood needs its face cue");
    for (std::uint8_t mood = 0; mood <= static_cast<std::uint8_t>(Mood::Last); ++mood) {
        const VertexOffsets offsets = shapeOf(FaceCue{mood});
        face.closesEyes[mood] = shareWithin(offsets, blink);
        face.opensMouth[mood] = shareWithin(offsets, speech);
    }
    const auto atRest = [&](std::optional<std::size_t> joint) {
        return joint ? std::optional(FaceRigJoint{*joint, shape.places[*joint].rotation})
                     : std::nullopt;
    };
    face.head = atRest(headJointOf(shape.own));
    face.jaw = speech.empty() ? atRest(jointOfBone(shape.own, jawBone)) : std::nullopt;
    findEyes(face, shape, shapeOf(FaceCue::LookLeft));
    return face;
}

} // namespace populace
