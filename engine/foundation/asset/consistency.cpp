#include "asset/consistency.h"

#include <utility>

namespace populace {
namespace {

bool patchesAreValid(const Asset& asset) {
    std::size_t end = 0;
    for (const Patch& patch : asset.patches) {
        const auto isInside = [&](const Triangle& corners) {
            return patch.holds(corners[0]) && patch.holds(corners[1]) && patch.holds(corners[2]);
        };
        if (patch.first < end || !std::ranges::all_of(patch.hidden, isInside)) {
            return false;
        }
        end = std::size_t{patch.first} + patch.count;
    }
    return end <= asset.mesh.vertices.size();
}

bool tracksAreValid(const Asset& asset) {
    return std::ranges::all_of(asset.clips, [&](const Clip& clip) {
        const auto fills = [&](const auto& list, std::size_t eachFrame) {
            return list.empty() || list.size() == clip.frames() * eachFrame;
        };
        return std::ranges::all_of(clip.tracks, [&](const PatchTrack& track) {
            return track.patch < asset.patches.size() && fills(track.shown, 1) &&
                   fills(track.colours, 1) &&
                   fills(track.positions, asset.patches[track.patch].count);
        });
    });
}

bool gesturesAreValid(const Asset& asset) {
    const GestureTable& table = asset.gestureTable;
    const auto canPlay = [&](const NamedGesture& gesture) {
        const auto clip = static_cast<std::size_t>(gesture.clip);
        return gesture.ending <= NamedGesture::Ending::Holds &&
               (gesture.clip == noClip ||
                (clip < asset.clips.size() && gesture.loopFrom < asset.clips[clip].frames()));
    };
    const auto namesGesture = [&](const std::string& name) {
        return name.empty() || std::ranges::count(table.gestures, name, &NamedGesture::name) > 0;
    };
    return std::ranges::all_of(table.gestures, canPlay) && namesGesture(table.inMotion) &&
           namesGesture(table.notInMotion);
}

bool materialsAreValid(const Asset& asset) {
    const auto mapIsValid = [&](const TextureMap& map) {
        const TextureSampler& sampler = map.sampler;
        return map.image >= noImage && std::cmp_less(map.image, asset.images.size()) &&
               map.uvSet < maxUvSets &&
               std::max(sampler.wrapU, sampler.wrapV) <= TextureSampler::Wrap::Mirror &&
               std::max({sampler.magnify, sampler.minify, sampler.betweenMipmaps}) <=
                   TextureSampler::Filter::Nearest;
    };
    return std::ranges::all_of(asset.materials, [&](const Material& material) {
        return material.alphaMode <= AlphaMode::Blend &&
               std::ranges::all_of(material.maps, mapIsValid);
    });
}

/// Whether each item's index, which `member` gives, is less than `count`.
bool allBelow(const auto& items, auto member, std::size_t count) {
    return std::ranges::all_of(items, [&](std::size_t index) { return index < count; }, member);
}

bool deformersAreValid(const Asset& asset) {
    const auto morphIsValid = [&](const MorphTarget& morph) {
        return allBelow(morph.offsets, &MorphOffset::vertex, asset.mesh.vertices.size());
    };
    const auto presetIsValid = [&](const MorphPreset& preset) {
        return allBelow(preset.weights, &MorphWeight::morph, asset.morphs.size());
    };
    const auto springIsValid = [&](const SpringJoint& spring) {
        return spring.joint < asset.rig.size() &&
               allBelow(spring.colliders, std::identity(), asset.springColliders.size());
    };
    const auto clipIsValid = [&](const Clip& clip) {
        return (clip.scales.empty() || clip.scales.size() == clip.poses.size()) &&
               (clip.morphWeights.empty() ||
                clip.morphWeights.size() == clip.frames() * asset.morphs.size()) &&
               std::ranges::is_sorted(clip.steps);
    };
    return std::ranges::all_of(asset.morphs, morphIsValid) &&
           std::ranges::all_of(asset.expressions, presetIsValid) &&
           std::ranges::all_of(asset.springs, springIsValid) &&
           allBelow(asset.springColliders, &SpringCollider::joint, asset.rig.size()) &&
           std::ranges::all_of(asset.clips, clipIsValid);
}

} // namespace

bool isConsistent(const Asset& asset) {
    int index = 0;
    const auto followsParent = [&](const Joint& joint) {
        return joint.parent >= noJoint && joint.parent < index++;
    };
    const auto fitsRig = [](const Clip& clip) {
        constexpr double shortestFrame = 1e-9; // So that any time is a finite number of frames.
        return clip.frameTime >= shortestFrame && clip.frames() > 0 &&
               clip.poses.size() % clip.joints == 0;
    };
    const auto namesVertices = [&](const Triangle& corners) {
        return std::ranges::max(corners) < asset.mesh.vertices.size();
    };
    const auto namesMaterial = [&](const Vertex& vertex) {
        return vertex.material >= noMaterial &&
               std::cmp_less(vertex.material, asset.materials.size());
    };
    const auto isWhole = [](const Image& image) {
        return !image.bytes.empty() && image.bytes.size() % 4 == 0 &&
               image.bytes.size() / 4 == std::size_t{image.width} * image.height;
    };
    const auto namesJoints = [&](const Influences& influences) {
        return std::ranges::max(influences.joints) < asset.rig.size();
    };
    const auto namesTriangles = [&](const MeshPart& part) {
        return std::size_t{part.first} + part.count <= asset.mesh.triangles.size();
    };
    return std::ranges::all_of(asset.mesh.vertices, namesMaterial) &&
           std::ranges::all_of(asset.parts, namesTriangles) &&
           std::ranges::all_of(asset.images, isWhole) &&
           (asset.skin.empty() || asset.skin.size() == asset.mesh.vertices.size()) &&
           std::ranges::all_of(asset.skin, namesJoints) &&
           (asset.sound.samples.empty() || asset.sound.rate > 0) && asset.rig.size() <= maxJoints &&
           std::ranges::all_of(asset.rig, followsParent) &&
           std::ranges::all_of(asset.clips, fitsRig) &&
           std::ranges::all_of(asset.mesh.triangles, namesVertices) && patchesAreValid(asset) &&
           tracksAreValid(asset) && gesturesAreValid(asset) && materialsAreValid(asset) &&
           deformersAreValid(asset);
}

} // namespace populace
