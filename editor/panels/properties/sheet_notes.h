#pragma once

#include "document/document.h"
#include "schema/property_path.h"

namespace populace {

/// What a sheet can say of a selection beyond its stored values: what an inhabitant drew from its
/// ranges, and what was guessed for the settings that are left out.
class SheetNotes {
public:
    void update(const Document& document, const Selections& selections);

    /// None unless one inhabitant is selected.
    std::optional<double> drawnAt(const PropertyPath& path) const;
    /// Empty if nothing is guessed for it.
    QString guessFor(const Property& property) const;

private:
    Record drawn_;
    std::map<const Property*, QString> guesses_;
    std::shared_ptr<const Asset> guessedFrom_; ///< Guessing is too slow to do for every edit.
    Kind guessedFor_ = Kind::Settings;
};

} // namespace populace
