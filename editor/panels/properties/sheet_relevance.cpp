#include "panels/properties/sheet_relevance.h"

#include "asset/bounding_box.h"
#include "document/qt_text.h"
#include "operations/asset_use.h"
#include "panels/properties/value_editors.h"
#include "schema/lookup.h"
#include "world/film_entities.h"
#include "world/mind.h"
#include "world/street_entities.h"

namespace populace {
namespace {

template <auto Member, class Owner = decltype(detail::ownerOf(Member))>
Value valueOfMember(const EditTarget& editTarget, PropertyPath above = {}) {
    const Value* value =
        editTarget.effective(rowOf<Member, Owner>(), std::move(above) / keyOf<Member, Owner>());
    return value != nullptr ? *value : Value(List());
}

template <auto Group, auto Member>
Value traitOf(const EditTarget& editTarget) {
    return valueOfMember<Member>(editTarget, {keyOf<Group, Agent>()});
}

bool isEmptyValue(const Value& value) {
    return value == Value(List()) || value == Value(std::string());
}

bool travelsBy(const EditTarget& editTarget, Locomotion travel) {
    return traitOf<&Traits::body, &Body::travel>(editTarget) ==
           Value(choiceKey<&Body::travel>(travel));
}

bool hasStockBody(const EditTarget& editTarget) {
    return isEmptyValue(traitOf<&Traits::looks, &Looks::character>(editTarget)) &&
           isEmptyValue(traitOf<&Traits::looks, &Looks::characters>(editTarget));
}

bool mayBeHumanoid(const EditTarget& editTarget) {
    const Value form = traitOf<&Traits::looks, &Looks::form>(editTarget);
    return isEmptyValue(form) ? travelsBy(editTarget, Locomotion::Walk)
                              : form == Value(choiceKey<&Looks::form>(Form::Humanoid));
}

/// Whether it is the row of a top-level key, in whichever kind of entity.
template <auto Member>
bool isTraitGroup(const Property& property) {
    return property.members == rowOf<Member, Agent>().members;
}

bool traitHasEffect(const Property& property, const EditTarget& editTarget) {
    const auto is = [&](const Property& row) { return &property == &row; };
    const auto isIn = [&](const Schema& schema) {
        return findProperty(schema, property.key) == &property;
    };
    if (is(rowOf<&Motion::timeGap>()) || isTraitGroup<&Traits::activities>(property)) {
        return travelsBy(editTarget, Locomotion::Walk);
    }
    if (property.refersTo == rowOf<&Traits::motor, Agent>().refersTo ||
        property.refersTo == rowOf<&Traits::drives, Agent>().refersTo) {
        return travelsBy(editTarget, Locomotion::Swim);
    }
    if (is(rowOf<&Vision::halfAngle>())) {
        return traitOf<&Traits::vision, &Vision::distance>(editTarget) != Value(0.0);
    }
    if (is(rowOf<&Hearing::loud>())) {
        return traitOf<&Traits::hearing, &Hearing::radius>(editTarget) != Value(0.0);
    }
    if (isTraitGroup<&Traits::adaptation>(property)) {
        return traitOf<&Traits::social, &Social::adapts>(editTarget) == Value(true);
    }
    if (isTraitGroup<&Traits::flock>(property)) {
        return editTarget.selection().handle.kind != Kind::Agent ||
               editTarget.own({keyOf<&Agent::species>()}) != nullptr;
    }
    if (is(rowOf<&Looks::form>()) || (isIn(Genes::schema()) && !is(rowOf<&Genes::height>()))) {
        return hasStockBody(editTarget);
    }
    if (is(rowOf<&Looks::character>())) {
        return editTarget.own({keyOf<&Traits::looks, Agent>(), keyOf<&Looks::characters>()}) ==
               nullptr;
    }
    return !isIn(Animation::schema()) || is(rowOf<&Animation::dance>()) ||
           mayBeHumanoid(editTarget);
}

bool isUsedAs(const Record& record, PropUse use) {
    const auto prop = resolve<Prop>(record);
    return prop.use == use || (use == PropUse::Seat &&
                               (prop.shape == Shape::Bench || prop.shape == Shape::Grandstand));
}

/// A model that is larger than an elephant is scenery.
bool isWearableModel(const Project& project, Handle model) {
    constexpr float largest = 4;
    const auto asset = project.assets.find(idOf(project.world, {model}));
    if (asset == project.assets.end() || isFigure(project, model) ||
        !asset->second->gestureTable.gestures.empty()) {
        return true;
    }
    const Vec3 size = boundingBoxOf(asset->second->mesh).size();
    return std::max({size.x, size.y, size.z}) < largest;
}

/// What the prop that a reference names must be for, if that matters.
std::optional<PropUse> useWantedBy(const Property& property, const PropertyPath& path,
                                   const EditTarget& editTarget) {
    if (&property == &rowOf<&Prop::key>()) {
        return PropUse::Item;
    }
    const Value* step = property.key == keyOf<&MindAction::target>() &&
                                editTarget.selection().handle.kind == Kind::Mind
                            ? editTarget.own({path.begin(), path.end() - 1})
                            : nullptr;
    return step != nullptr
               ? propUseOf(verbInfo(resolve<MindAction>(std::get<Record>(*step)).verb).target)
               : std::nullopt;
}

} // namespace

bool hasEffect(const Property& property, const EditTarget& editTarget) {
    const auto is = [&](const Property& row) { return &property == &row; };
    if (is(rowOf<&Prop::open>()) || is(rowOf<&Prop::key>())) {
        return isUsedAs(*editTarget.record(), PropUse::Door);
    }
    if (is(rowOf<&FilmCamera::position>()) || is(rowOf<&FilmCamera::target>())) {
        return editTarget.own({keyOf<&FilmCamera::keys>()}) == nullptr;
    }
    if (is(rowOf<&Prop::walkable>())) {
        return valueOfMember<&Prop::solid>(editTarget) == Value(true);
    }
    if (is(rowOf<&Routine::landsFor>()) || is(rowOf<&Routine::fliesFor>())) {
        return travelsBy(editTarget, Locomotion::Fly);
    }
    if (is(rowOf<&Population::count>())) {
        return editTarget.own({keyOf<&Population::density>()}) == nullptr;
    }
    if (property.members == &GroupMix::schema()) {
        const Value* share = editTarget.own({inGroupsKey});
        return share != nullptr && *share != Value(0.0);
    }
    if (is(rowOf<&DayClock::dayLength>())) {
        return editTarget.own({keyOf<&Settings::clock>(), keyOf<&DayClock::start>()}) != nullptr;
    }
    return !editTarget.selection().hasTraits() || traitHasEffect(property, editTarget);
}

QStringList sensibleIdsFor(const Property& property, const PropertyPath& path,
                           const Project& project, const EditTarget& editTarget, qsizetype most) {
    const World& world = project.world;
    QStringList ids;
    if (const std::optional<PropUse> use = useWantedBy(property, path, editTarget)) {
        for (const auto& [handle, record] : world.all(Kind::Prop)) {
            ids.append(
                QStringList(isUsedAs(*record, *use) ? 1 : 0, toQString(record->text(idKey))));
        }
        return ids;
    }
    const bool isBody = std::ranges::count(property.refersTo, infoOf(Kind::Character).key) > 0;
    const bool isAccessory = &property == &rowOf<&Accessory::model>();
    ids = idsFor(property, world, most);
    ids.removeIf([&](const QString& id) {
        const Handle named = world.handleOf(id.toStdString()).value();
        if (named.kind == Kind::Model && (isBody || isAccessory)) {
            return !isWearableModel(project, named) || (isAccessory && isFigure(project, named));
        }
        if (&property == &rowOf<&Prop::whole>()) {
            return resolve<Prop>(*world.find(named)).shape != Shape::Model;
        }
        return named == editTarget.selection().handle;
    });
    return ids;
}

} // namespace populace
