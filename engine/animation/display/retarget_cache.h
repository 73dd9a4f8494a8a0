#pragma once

#include "bodies/archetype.h"
#include "bodies/motion/hand_contacts.h"
#include "display/clip_cache.h"
#include "tick/frame.h"
#include "world/body_entry.h"
#include "world/project.h"

namespace populace {

class ImportedBody;

/// Cache of a world's imported bodies and clips, each prepared for animation on first use.
class RetargetCache {
public:
    /// Keeps the entries for assets that have not changed.
    void setProject(const Project& project);

    /// Null for an id that names nothing with a mesh.
    std::shared_ptr<const ImportedBody> body(const std::string& id);
    /// Whether a body is still that of one of the world's assets.
    bool holds(const ImportedBody* body) const;
    /// What an `Actor` animates for one who moves as a humanoid.
    const Archetype& humanoidOf(const Profile& profile);
    ClipCache& clips() { return clips_; }
    /// The hand contacts of a performance, solved for its members' bodies.
    std::shared_ptr<const std::vector<SolvedHolds>>
    holdsOf(const Performance& performance, std::span<const Profile* const> members);

private:
    struct CacheEntry {
        std::shared_ptr<const Asset> source;
        bool isModel = false;
        BodyEntry bodyEntry;
        std::shared_ptr<const ImportedBody> body;
    };

    /// All of a profile that the proportions of its body follow from.
    using BodyKey = std::pair<std::string, std::array<float, 8>>;

    std::map<std::string, CacheEntry, std::less<>> imported_;
    ClipCache clips_;
    std::map<std::pair<const Performance*, std::vector<BodyKey>>,
             std::shared_ptr<const std::vector<SolvedHolds>>>
        holds_;
};

} // namespace populace
