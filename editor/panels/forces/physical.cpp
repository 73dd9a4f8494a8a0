#include "panels/forces/physical.h"

#include "core/language.h"
#include "operations/floor_placement.h"
#include "sim/forces/force_setup.h"
#include "world/operations.h"

namespace populace {
namespace {

std::vector<Selection> plainProps(const Document& document) {
    std::vector<Selection> props;
    for (const Selection& one : document.selections()) {
        const Record* record =
            one.handle.kind == Kind::Prop ? document.world().find(one.handle) : nullptr;
        if (record != nullptr && record->text(keyOf<&Prop::forces>()).empty() &&
            !resolve<Prop>(*record).moves()) {
            props.push_back(one);
        }
    }
    return props;
}

} // namespace

bool canMakePhysical(const Document& document) {
    return document.plugins().fieldNotation() != nullptr && !plainProps(document).empty();
}

void makePhysical(Document& document) {
    if (!canMakePhysical(document)) {
        return;
    }
    const std::vector<Selection> props = plainProps(document);
    Transaction transaction{say("Make {} physical", nameOf(document.world(), props))};
    for (const Selection& one : props) {
        Record record = *document.world().find(one.handle);
        const FieldEntity thing =
            fieldEntityOf(resolvedProp(document, record), document.project().assets);
        record.set(keyOf<&Prop::forces>(), document.plugins().fieldNotation()->physical(thing));
        transaction.edits.push_back(makeEdit(one.handle, std::move(record)));
    }
    document.commit(transaction);
}

} // namespace populace
