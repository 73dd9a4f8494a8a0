#pragma once

#include "bodies/archetype.h"
#include "bodies/motion/mocap.h"
#include "world/project.h"

namespace populace {

/// Cache of a world's imported characters and clips, each retargeted to the humanoid on first use.
class RetargetCache {
public:
    /// Keeps the entries for assets that have not changed.
    void setProject(const Project& project);

    /// Null for an id that names no human figure.
    std::shared_ptr<const Archetype> character(const std::string& id);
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
        std::shared_ptr<const Archetype> archetype;
    };

    std::map<std::string, CacheEntry, std::less<>> imported_;
};

} // namespace populace
