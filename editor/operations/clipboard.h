#pragma once

#include "document/document.h"

// Copy and paste. The clipboard holds the YAML of a small world, so it can go between editors.

namespace populace {

/// The selected entities, with the species and the assets that they need. A population's member
/// becomes an agent of its own.
World copyOfSelection(const Document& document);
std::string serializeSelection(const Document& document);

/// Adds the copied entities, slightly offset from where they were, and selects them. One whose id
/// is taken gets a fresh id, but a species or an asset that already exists is reused. The files of
/// new assets are copied from beside `sourceWorld`.
Status paste(Document& document, const std::string& copied,
             const std::filesystem::path& sourceWorld = {});

struct PasteOptions {
    std::optional<Vec3> offset; ///< With one, everything gets a fresh id and is moved by it.
    std::string folder;         ///< With one, all goes in a new folder that is named after it.
};

/// Adds several copies as one undo step, and selects them. Those who walk about take up the new
/// activities.
Status pasteCopies(Document& document, const World& part, const std::filesystem::path& sourceWorld,
                   const std::vector<PasteOptions>& copies);

} // namespace populace
