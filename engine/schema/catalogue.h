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
    Schema schema; ///< Its own keys.
};

/// The extensions that the loaded plugins offer.
class Catalogue {
public:
    void add(Extension extension);

    std::vector<const Extension*> offeredFor(const Property& property) const;
    /// Null when the plugin is missing.
    const Extension* find(const Property& property, std::string_view kind) const;

    /// The rows of a group or an extension that holds `record`; null when its plugin is missing.
    /// An extension's rows begin with its `kind`.
    const Schema* membersOf(const Property& property, const Record& record) const;

private:
    std::vector<Extension> extensions_;
};

} // namespace populace
