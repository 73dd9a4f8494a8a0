#pragma once

#include "tick/frame.h"
#include "world/project.h"

namespace populace {

/// What a world can name in a body. `Joints` are those that take accessories, with the crown and
/// the humanoid's bones. `SpringJoints` are its own joints and its parts.
enum class BodyNames : std::uint8_t { Materials, Parts, Joints, SpringJoints, Morphs };

/// Those of one character or model, each once. None if its file is missing.
std::vector<std::string> bodyNamesIn(const Project& project, const std::string& id, BodyNames kind);

/// Those of every body that these looks could draw, stock bodies included.
std::vector<std::string> bodyNamesIn(const Project& project, const Looks& looks, Locomotion travel,
                                     BodyNames kind);

/// Warns of each material, part, joint and morph target that is named but that nobody has.
Diagnostics checkLooks(const Project& project, const Roster& roster);

} // namespace populace
