#pragma once

#include "asset/asset.h"
#include "world/entities.h"
#include "world/world.h"

#include <set>

namespace populace {

/// Resolves props together with the parts that are taken from their models. A part becomes a model
/// prop at its place in the whole, and the whole goes without it.
class PropResolver {
public:
    /// `random` is the world's.
    PropResolver(const World& world, const Assets& assets, Random random);

    /// A part that its model does not have is returned as it was authored.
    Prop operator()(const Record& record) const;

private:
    Prop authored(const Record& record) const;

    const World& world_;
    const Assets& assets_;
    Random random_;
    std::map<std::string, std::set<std::string>> takenParts_; ///< By the id of the whole.
};

/// The triangles of a model prop in its own axes, or null if the model is missing.
std::shared_ptr<const Mesh> modelMeshOf(const Prop& prop, const Assets& assets);

} // namespace populace
