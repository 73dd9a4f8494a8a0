#include "figures.h"

#include "core/encoding.h"
#include "core/language.h"
#include "core/text.h"

#include <fmt/core.h>

namespace populace::writers {

Status checkClip(const BakedFigure& figure) {
    const Clip& clip = figure.clip;
    if (clip.frames() == 0 || clip.joints != figure.rig.size() || !(clip.frameTime > 0)) {
        return error(
            say("{} has no motion for its {} joints", inQuotes(figure.name), figure.rig.size()));
    }
    const auto lost = std::ranges::find_if(clip.poses, [](const Transform& joint) {
        return !std::isfinite(glm::length(joint.translation) + glm::length(joint.rotation));
    });
    if (lost != clip.poses.end()) {
        const auto index = static_cast<std::size_t>(lost - clip.poses.begin());
        return error(say("the joint {} of {} is at no finite place in frame {}",
                         inQuotes(figure.rig[index % clip.joints].name), inQuotes(figure.name),
                         index / clip.joints));
    }
    return Done{};
}

std::vector<Transform> globalRestPose(const Rig& rig) {
    std::vector<Transform> places;
    places.reserve(rig.size());
    for (const Joint& joint : rig) {
        places.push_back(joint.parent == noJoint
                             ? joint.rest
                             : places[static_cast<std::size_t>(joint.parent)] * joint.rest);
    }
    return places;
}

std::string UniqueNames::claim(std::string name, std::string_view otherwise) {
    if (!isUtf8(name)) {
        std::ranges::replace_if(name, [](unsigned char byte) { return byte >= 0x80; }, '_');
    }
    const std::string stem = name.empty() ? std::string(otherwise) : name;
    name = stem;
    for (int copy = 2; !taken_.insert(name).second; ++copy) {
        name = fmt::format("{}_{}", stem, copy);
    }
    return name;
}

} // namespace populace::writers
