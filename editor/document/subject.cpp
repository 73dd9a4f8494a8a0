#include "document/subject.h"

#include "schema/describe.h"
#include "world/operations.h"

namespace populace {

Subject::Subject(const Document& document, const Selection& selection)
    : document_(document), selection_(selection),
      schema_(selection.member == 0 ? infoOf(selection.handle.kind).schema : Tweak::schema()) {
    const Record& entity = *document.world().find(selection.handle);
    if (selection.member != 0 || selection.handle.kind == Kind::Agent) {
        species_ = document.world().find(Kind::Species, entity.text(keyOf<&Agent::species>()));
    }
    if (selection.member == 0) {
        record_ = entity;
        return;
    }
    const std::vector<Tweak> tweaks = resolve<Population>(entity).tweaks;
    const auto found = std::ranges::find(tweaks, selection.member, &Tweak::member);
    prefix_ = {keyOf<&Population::tweaks>(), static_cast<std::size_t>(found - tweaks.begin())};
    if (found != tweaks.end()) {
        record_ = std::get<Record>(*valueAt(entity, prefix_));
    }
    record_.set(keyOf<&Tweak::member>(), static_cast<double>(selection.member));
}

bool Subject::shows(const Property& property) const {
    // Members are tweaked by selecting them, not through their population's list.
    return property.key != keyOf<&Tweak::member>() && property.key != keyOf<&Population::tweaks>();
}

const Value* Subject::own(const Path& path) const {
    return valueAt(record_, path);
}

const Value* Subject::inherited(const Path& path) const {
    const auto& top = std::get<std::string>(path.front());
    if (species_ == nullptr || top == idKey) {
        return nullptr;
    }
    const Property& property = *findProperty(schema_, top);
    if (property.accumulates && path.size() > 1) {
        return nullptr;
    }
    if (property.type == Type::Extension) {
        const Value* ownKind = own({top, kindKey});
        const Value* theirKind = valueAt(*species_, Path{top, kindKey});
        if (ownKind != nullptr && (theirKind == nullptr || *ownKind != *theirKind)) {
            return nullptr;
        }
    }
    return valueAt(*species_, path);
}

std::optional<Value> Subject::effective(const Property& property, const Path& path) const {
    const Value* value = own(path);
    value = value != nullptr || property.accumulates ? value : inherited(path);
    return value != nullptr ? *value : property.fallback;
}

/// Part of an inherited list or role can change only once the subject has one of its own.
void Subject::adoptInherited(Record& record, const Path& path) const {
    for (auto step = path.begin() + 1; step != path.end(); ++step) {
        const Path above(path.begin(), step);
        const Path adopted = std::holds_alternative<std::size_t>(*step) ? above : above / kindKey;
        const Property& top = *findProperty(schema_, std::get<std::string>(path.front()));
        const bool applies =
            adopted == above ? !top.accumulates : top.type == Type::Extension && above.size() == 1;
        if (applies && own(adopted) == nullptr && inherited(adopted) != nullptr) {
            setAt(record, adopted, *inherited(adopted));
        }
    }
}

Transaction Subject::change(const Path& path, const std::optional<Value>& value) const {
    const World& world = document_.world();
    const Catalogue& catalogue = document_.plugins().catalogue();
    if (path == Path{idKey}) {
        return setValue(world, selection_.handle, path, value, catalogue);
    }
    Record record = record_;
    adoptInherited(record, path);
    if (value) {
        setAt(record, path, *value);
    } else {
        eraseAt(record, path);
    }
    const std::string id = idOf(world, selection_);
    Transaction transaction{.edits = {edited(selection_.handle, record)}};
    if (selection_.member != 0) {
        const bool bare = record.fields.size() == 1;
        transaction = setValue(world, selection_.handle, prefix_,
                               bare ? std::nullopt : std::optional<Value>(record), catalogue);
    }
    transaction.name = "Change " + (id.empty() ? "the world" : id);
    return transaction;
}

} // namespace populace
