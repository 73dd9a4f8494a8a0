#include "names.h"

#include "core/language.h"
#include "core/text.h"

#include <map>

namespace populace::bvh {
namespace {

/// Each name in use, with the last number that was tried after it.
using Taken = std::map<std::string, int>;

std::string takeName(const std::string& wanted, Taken& taken) {
    std::string name = wanted;
    while (!taken.emplace(name, 1).second) {
        name = fmt::format("{}_{}", wanted, ++taken[wanted]);
    }
    return name;
}

} // namespace

void makeNamesUnique(Rig& rig, std::span<const SourceLocation> marks,
                     ImportWarnings& importWarnings) {
    // Names from the file are reserved first, so that none is lost to a generated one.
    Taken taken;
    std::vector<std::size_t> unnamed;
    for (std::size_t index = 0; index < rig.size(); ++index) {
        if (rig[index].name.empty() || !taken.emplace(rig[index].name, 1).second) {
            unnamed.push_back(index);
        }
    }
    for (const std::size_t index : unnamed) {
        Joint& joint = rig[index];
        const std::string written = joint.name;
        if (joint.tip) {
            joint.name = takeName(rig[static_cast<std::size_t>(joint.parent)].name + "_end", taken);
        } else if (written.empty()) {
            joint.name = takeName("joint", taken);
            importWarnings.note(marks[index], marked("this joint has no name; it is now {}"),
                                inQuotes(joint.name));
        } else {
            joint.name = takeName(written, taken);
            importWarnings.note(marks[index],
                                marked("an earlier joint is also named {}; this one is now {}"),
                                inQuotes(written), inQuotes(joint.name));
        }
    }
}

} // namespace populace::bvh
