#pragma once

#include "bodies/matching/gaits.h"
#include "bodies/motion/mocap.h"
#include "world/project.h"
#include "world/style.h"

namespace populace {

/// Cache of a world's clips, each prepared on first use for how it is played. What it returns is
/// valid until the next `setProject`.
class ClipCache {
public:
    /// Keeps what it has, unless a clip has changed.
    void setProject(const Project& project);

    /// For one clip, or several that were captured together. Null if they cannot be played.
    const Performance* performance(std::span<const std::string> ids);
    /// Null for an id that names no clip that a humanoid can play.
    const Mocap* mocap(const std::string& id);
    /// Null if none of the clips is of any use for that.
    const MotionDatabase* database(std::span<const std::string> ids, GaitUse use);
    Gaits gaitsOf(const Animation& animation);
    /// The same, remembered for as long as the style lives.
    const Gaits& gaitsOf(const std::shared_ptr<const Style>& style);

private:
    struct KnownClip {
        ClipSource source;
        /// Its own record, and that of the clip whose bone corrections apply to it.
        std::array<SharedRecord, 2> records;
    };

    /// Orders lists of ids, and finds one by a span.
    struct ByIds {
        using is_transparent = void; // NOLINT(readability-identifier-naming)
        bool operator()(std::span<const std::string> a, std::span<const std::string> b) const {
            return std::ranges::lexicographical_compare(a, b);
        }
    };
    template <class Value>
    using IdsMap = std::map<std::vector<std::string>, std::optional<Value>, ByIds>;

    /// Those of the clips that exist and can be retargeted.
    std::vector<FittedClip> fitted(std::span<const std::string> ids) const;

    std::map<std::string, KnownClip> clips_;
    IdsMap<Performance> performances_;
    std::map<GaitUse, IdsMap<MotionDatabase>> databases_;
    std::map<std::shared_ptr<const Style>, Gaits> gaits_;
};

} // namespace populace
