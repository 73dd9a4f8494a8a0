#pragma once

#include "figures/section_meshes.h"
#include "figures/shared_motion.h"

namespace populace {

struct Costume;

/// The meshes, shared poses and impostors that draw one stock or imported body at any distance.
/// Poses and impostors are made on first use, and stay valid until `trim`.
class FigureMeshes {
public:
    /// The archetype must outlive it.
    FigureMeshes(const Archetype& kind, bool flies, Look look);
    FigureMeshes(std::shared_ptr<const ImportedBody> body, const LayoutKey& layout, bool flies,
                 Look look);

    /// An impostor has a row for only one in this many shared poses.
    static constexpr std::size_t posesPerImpostorRow = 3;

    const SharedPose& sharedPose(const SharedPoseKey& key) {
        return sheetFor(key.motion).poses[key.pose];
    }
    /// It has about the parts that the costume shows.
    const std::shared_ptr<const RenderMesh>& impostor(const SharedMotion& motion,
                                                      const Costume& costume);
    /// If it holds many motions, forgets those that have not been used since it last did so.
    void trim();
    /// Forgets the motions that are of a world's clips.
    void forgetClips();
    /// The stature at which it is modelled.
    float size() const;

    const Archetype* archetype; ///< Null for an imported body that is no human figure.
    std::shared_ptr<const ImportedBody> imported;
    bool airborne;
    // For a stock body.
    std::vector<LodChain> bodies;
    std::vector<LodChain> hairs;
    RenderMeshes plainFace;
    SectionMeshes sections; ///< For an imported body.

private:
    struct Impostor {
        std::vector<bool> shown; ///< As in a costume.
        std::shared_ptr<const RenderMesh> mesh;
    };

    struct PoseSheet {
        std::vector<SharedPose> poses;
        std::vector<Impostor> impostors;
        bool used = false;
    };

    PoseSheet& sheetFor(const SharedMotion& motion);
    /// The coarse meshes of a typical stock body, or of an imported one in this costume.
    RenderMeshes impostorSource(const Costume& costume) const;

    Look look_;
    std::map<SharedMotion, PoseSheet> sheets_;
    std::size_t sheetsAfterTrim_ = 0;
};

} // namespace populace
