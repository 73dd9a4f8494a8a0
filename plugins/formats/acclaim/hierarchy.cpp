#include "hierarchy.h"

#include "core/language.h"
#include "core/text.h"

#include <map>

namespace populace::acclaim {
namespace {

/// The children of each bone.
using Children = std::vector<std::vector<std::size_t>>;

Result<Children> childrenOf(std::span<const Bone> bones, std::span<const Link> links) {
    std::map<std::string, std::size_t> named;
    for (const Bone& bone : bones) {
        if (bone.name.empty() || !named.emplace(lowerCase(bone.name), named.size()).second) {
            return error(say("this bone has no name of its own; give it one"), bone.mark);
        }
    }
    Children children(bones.size());
    std::vector<bool> hasParent(bones.size());
    for (const auto& [parent, child] : links) {
        for (const Word& name : {parent, child}) {
            if (!named.contains(lowerCase(name.text))) {
                return error(say("there is no bone {}; add it to :bonedata, or fix the name",
                                 inQuotes(name.text)),
                             name.mark);
            }
        }
        const std::size_t bone = named.at(lowerCase(child.text));
        if (bone == 0 || hasParent[bone]) {
            return error(say("{} already has its place in the hierarchy; remove it here",
                             inQuotes(child.text)),
                         child.mark);
        }
        hasParent[bone] = true;
        children[named.at(lowerCase(parent.text))].push_back(bone);
    }
    return children;
}

} // namespace

Result<std::vector<Bone>> sortByHierarchy(std::vector<Bone> bones, std::span<const Link> links) {
    const Result<Children> children = childrenOf(bones, links);
    if (!children) {
        return children.diagnostics();
    }
    std::vector<Bone> ordered;
    std::vector<bool> reached(bones.size());
    for (std::vector<std::size_t> waiting{0}; !waiting.empty();) {
        const std::size_t bone = waiting.back();
        waiting.pop_back();
        const std::vector<std::size_t>& below = (*children)[bone];
        for (const std::size_t child : below) {
            bones[child].parent = static_cast<int>(ordered.size());
        }
        waiting.insert(waiting.end(), below.rbegin(), below.rend());
        ordered.push_back(bones[bone]);
        reached[bone] = true;
    }
    for (std::size_t bone = 0; bone < bones.size(); ++bone) {
        if (!reached[bone]) {
            return error(say("the bone {} does not hang from the root; add it to "
                             ":hierarchy, or export the file again if it was cut short",
                             inQuotes(bones[bone].name)),
                         bones[bone].mark);
        }
    }
    return ordered;
}

} // namespace populace::acclaim
