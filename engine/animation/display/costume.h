#pragma once

#include "bodies/attachment.h"
#include "bodies/imported/mesh_layout.h"
#include "display/retarget_cache.h"
#include "tick/frame.h"

namespace populace {

/// The one part of a stock body that can be hidden.
inline const std::string stockHair = "hair";

struct WornAccessory {
    std::string name;
    std::shared_ptr<const Asset> model;
    Attachment attachment;
    std::optional<Colour> colour; ///< Of its main surface.

    LayoutKey layout() const { return {std::vector<ColourTarget>(colour ? 1 : 0)}; }
};

/// The colours, parts and accessories that one inhabitant has drawn, for drawing and for export.
struct Costume {
    LayoutKey layout;
    std::vector<Colour> colours; ///< For each of the layout's. A stock body has an `Outfit`.
    std::vector<bool> shown;     ///< For each of the layout's parts.
    std::vector<WornAccessory> accessories;

    bool hides(const std::string& part) const;
    bool shows(const MeshLayout::Section& section) const {
        return !section.part || shown[*section.part];
    }
};

Costume costumeOf(const Profile& profile, RetargetCache& retargetCache);

} // namespace populace
