#include "schema/catalogue.h"

#include "core/language.h"
#include "core/text.h"

#include <algorithm>

namespace populace {

void Catalogue::add(Extension extension) {
    Property kind{{.key = kindKey,
                   .label = say("Kind"),
                   .help = extension.help,
                   .names = {extension.name},
                   .required = true},
                  Type::Choice};
    extension.schema.insert(extension.schema.begin(), std::move(kind));
    extensions_.push_back(std::move(extension));
}

std::vector<const Extension*> Catalogue::extensionsFor(const Property& property) const {
    std::vector<const Extension*> offered;
    for (const Extension& extension : extensions_) {
        if (extension.family == property.refersTo.front()) {
            offered.push_back(&extension);
        }
    }
    return offered;
}

const Extension* Catalogue::find(const Property& property, std::string_view kind) const {
    for (const Extension* extension : extensionsFor(property)) {
        if (equalsIgnoringCase(extension->name.key, kind)) {
            return extension;
        }
    }
    return nullptr;
}

const Schema* Catalogue::membersOf(const Property& property, const Record& record) const {
    if (property.type != Type::Extension) {
        return property.members;
    }
    const Extension* extension = find(property, record.text(kindKey));
    return extension == nullptr ? nullptr : &extension->schema;
}

const IdRenamer* Catalogue::renamerFor(const Property& property) const {
    const auto found = std::ranges::find(renamers_, property.syntax, &IdRenamer::syntax);
    return found == renamers_.end() ? nullptr : &*found;
}

} // namespace populace
