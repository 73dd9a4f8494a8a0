#pragma once

#include "bodies/archetype.h"
#include "bodies/motion/mocap.h"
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
    /// Null for an id that names no clip that a humanoid can play. The pointer is valid until the
    /// next `setProject`.
    const Mocap* mocap(const std::string& id);

private:
    struct CacheEntry {
        std::shared_ptr<const Asset> source;
        bool tried = false;
        /// For a clip: its own record, and that of the clip whose bone corrections apply to it.
        std::array<SharedRecord, 2> records;
        ClipEntry entry;
        std::optional<Mocap> mocap;
        bool isModel = false;
        BodyEntry bodyEntry;
        std::shared_ptr<const ImportedBody> body;
    };

    std::map<std::string, CacheEntry, std::less<>> imported_;
};

} // namespace populace
