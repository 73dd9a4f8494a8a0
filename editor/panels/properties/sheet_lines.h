#pragma once

#include "document/edit_target.h"
#include "world/project.h"

namespace populace {

/// One line of a property sheet.
struct SheetLine {
    enum class LineKind {
        Heading,      ///< Of a top-level group or list, which can be folded.
        Plain,        ///< A label and an editor.
        Plugin,       ///< The choice of an extension's kind.
        Item,         ///< The title of a group in a list.
        AppendButton, ///< A button that lengthens a list.
        /// The length of a list that is edited elsewhere, or that differs between targets.
        ItemCount,
        Feelings,
    };

    LineKind lineKind = LineKind::Plain;
    const Property* property = nullptr;
    PropertyPath path;
    std::string label;
    std::string section; ///< What folds it. If this is empty, its top-level key does.
    bool detail = false; ///< It is shown only once its section has been asked for more.

    const std::string& sectionKey() const {
        return section.empty() ? std::get<std::string>(path.front()) : section;
    }
    bool operator==(const SheetLine&) const = default;
};

/// The lines that all the targets have in common, from their schemas. Properties that have no
/// effect on some of them are left out.
std::vector<SheetLine> sheetLinesOf(std::span<const EditTarget> editTargets,
                                    const Catalogue& catalogue);

/// Only the lines whose label or key contains a text, with their headings. If there are none, it is
/// those whose help does. A heading that contains it keeps all of its lines.
std::vector<SheetLine> filterLines(std::span<const SheetLine> lines, const std::string& text);

/// The value that a list's Add button appends.
Value newItem(const Project& project, const EditTarget& editTarget, const Property& list,
              const PropertyPath& path);

/// "routine.points.0", which is also its editor's object name.
std::string dottedName(const PropertyPath& path);

} // namespace populace
