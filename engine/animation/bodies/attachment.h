#pragma once

#include "bodies/archetype.h"
#include "world/variety.h"

namespace populace {

class ImportedBody;

/// Where a model lies on a body.
struct Attachment {
    std::size_t joint = 0;
    /// Takes the model to where the joint's skinning matrix expects the body's own vertices.
    glm::mat4 toMesh{1};
    float scale = 1; ///< From the model's units to the rig's.
};

/// None if the body has no such joint.
std::optional<Attachment> attachmentOf(const Accessory& accessory, const Archetype& stock);
std::optional<Attachment> attachmentOf(const Accessory& accessory, const ImportedBody& body);

/// Whether a name is that of a joint, ignoring letter case, spaces and underscores.
bool isJointName(std::string_view name, const Joint& joint);

} // namespace populace
