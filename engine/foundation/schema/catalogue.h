#pragma once

#include "schema/property.h"

namespace populace {

/// The key by which an extension names its plugin.
inline const std::string kindKey = "kind";

/// One thing that a plugin adds to a family, such as the role "statue".
struct Extension {
    std::string family;
    Name name;
    std::string help;
    Schema schema; ///< The extension's own keys.
};

/// The extensions that the loaded plugins offer, and the syntaxes that they read.
class Catalogue {
public:
    void add(Extension extension);
    void add(IdRenamer renamer) { renamers_.push_back(std::move(renamer)); }

    std::vector<const Extension*> extensionsFor(const Property& property) const;
    /// Null when the plugin is missing.
    const Extension* find(const Property& property, std::string_view kind) const;

    /// The schema of the group or extension that holds `record`, or null if its plugin is missing.
    /// An extension's schema begins with its `kind`.
    const Schema* membersOf(const Property& property, const Record& record) const;

    /// Null for a plain text, or when its plugin is missing.
    const IdRenamer* renamerFor(const Property& property) const;

private:
    std::vector<Extension> extensions_;
    std::vector<IdRenamer> renamers_;
};

} // namespace populace
