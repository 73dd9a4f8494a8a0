#pragma once

#include "bodies/breed.h"
#include "bodies/motion/mocap.h"
#include "world/project.h"

namespace populace {

/// A world's imported characters and clips, each fitted to the humanoid when first asked for.
class RetargetCache {
public:
    /// Keeps what it has made of the assets that are still the same.
    void setProject(const Project& project);

    /// Null for an id that names no human figure.
    std::shared_ptr<const Archetype> character(const std::string& id);
    /// Null for an id that names no clip that a humanoid can play. It lasts until the next
    /// `setProject`.
    const Mocap* mocap(const std::string& id);

private:
    struct CacheEntry {
        std::shared_ptr<const Asset> source;
        bool tried = false;
        /// Of a clip: its own record, and that of the one whose mended bones hold for it.
        std::array<SharedRecord, 2> records;
        ClipEntry entry;
        std::optional<Mocap> mocap;
        std::shared_ptr<const Archetype> archetype;
    };

    std::map<std::string, CacheEntry, std::less<>> imported_;
};

} // namespace populace
