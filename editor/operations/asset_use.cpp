#include "operations/asset_use.h"

#include "asset/bounding_box.h"
#include "bodies/imported/imported_body.h"
#include "core/language.h"
#include "display/retarget_cache.h"
#include "operations/authoring.h"
#include "operations/crowd_traits.h"
#include "schema/lookup.h"
#include "schema/validate.h"
#include "world/body_entry.h"
#include "world/clip_entry.h"
#include "world/operations.h"

#include <set>

namespace populace {
namespace {

template <auto Member>
PropertyPath looksPath() {
    return {keyOf<&Traits::looks, Species>(), keyOf<Member>()};
}

/// Adds an entry to a list of the species' looks, unless one has the same first value.
template <auto Member>
void addToLooks(EditTarget& species, const Record& entry) {
    const Value* listed = species.effective(rowOf<Member>(), looksPath<Member>());
    List entries = listed != nullptr ? std::get<List>(*listed) : List();
    const Field& name = entry.fields.front();
    if (std::ranges::none_of(entries, [&](const Value& other) {
            return Value(std::get<Record>(other).text(name.key)) == name.value;
        })) {
        entries.emplace_back(entry);
        species.set(looksPath<Member>(), entries);
    }
}

/// An avatar is for visitors, and a clip's bone map serves every clip of its skeleton.
bool isUsedByItself(const Record& entry) {
    const Value* offered = entry.find(keyOf<&BodyEntry::avatar>());
    return (offered != nullptr && *offered == Value(true)) ||
           entry.find(keyOf<&ClipEntry::bones>()) != nullptr;
}

template <auto Group, auto Member>
void setTrait(Record& species, Value value) {
    setAt(species, PropertyPath{keyOf<Group, Species>(), keyOf<Member>()}, std::move(value));
}

/// Gives a species the room that an animal's length needs, and speeds at which some of its members
/// walk and the rest run. They roam so little that they stay a herd.
void fitToAnimal(Record& species, const ImportedBody& animal) {
    const auto rounded = [](double number) { return std::round(number * 100) / 100; };
    const double scale = resolve<Species>(species).body.height / animal.size(false);
    setTrait<&Traits::body, &Body::radius>(
        species, rounded(std::clamp(0.3 * scale * animal.extent(), 0.1, 2.0)));
    setTrait<&Traits::routine, &Routine::range>(species, 6.0);

    const auto speedOf = [&](GaitKind kind) {
        const auto gait = std::ranges::find(animal.gaits(), kind, &OwnGait::kind);
        return gait != animal.gaits().end() ? scale * gait->speed : 0;
    };
    const double walk = speedOf(GaitKind::Walk);
    const double run = speedOf(GaitKind::Run);
    if (walk > 0 && run > walk) {
        // It changes from one clip to the other at the geometric mean of their speeds.
        const double slowest = std::sqrt(walk * run) / 3;
        setTrait<&Traits::motion, &Motion::maxSpeed>(species, rounded(run));
        setTrait<&Traits::motion, &Motion::maxAcceleration>(species,
                                                            rounded(std::max(2 * run, 2.0)));
        setTrait<&Traits::routine, &Routine::pace>(species, Range{rounded(slowest / run), 1});
    }
}

} // namespace

bool isFigure(const Project& project, Handle asset) {
    const auto found = project.assets.find(idOf(project.world, {asset}));
    return asset.kind == Kind::Character ||
           (asset.kind == Kind::Model && found != project.assets.end() &&
            !found->second->skin.empty() && !found->second->clips.empty());
}

void setFigure(Record& traits, const Project& project, const std::string& figure) {
    setAt(traits, looksPath<&Looks::character>(), figure);
    const auto model = project.assets.find(figure);
    if (model == project.assets.end() || project.world.find(Kind::Model, figure) == nullptr) {
        return;
    }
    // A file's units are seldom metres if that makes it larger than a horse.
    const glm::dvec3 size = boundingBoxOf(model->second->mesh).size();
    const bool isInMetres = size.y >= 0.2 && size.y < 2.5 && std::max(size.x, size.z) < 3;
    setTrait<&Traits::body, &Body::height>(traits,
                                           isInMetres ? std::round(size.y * 100) / 100 : 0.8);
}

void addPopulationOf(Document& document, Handle figure, const Vec3& point, float heading) {
    const std::string id = idOf(document.world(), {figure});
    Record species = newRecord(document.world(), Kind::Species, id, {}, 0);
    setFigure(species, document.project(), id);
    setTrait<&Traits::motion, &Motion::maxSpeed>(
        species, figure.kind == Kind::Model ? Range{0.9, 3} : Range{1.1, 1.6});
    RetargetCache bodies;
    bodies.setProject(document.project());
    if (const auto body = figure.kind == Kind::Model ? bodies.body(id) : nullptr) {
        fitToAnimal(species, *body);
    }
    Record population = newRecord(document.world(), Kind::Population, id, point, heading);
    population.set(keyOf<&Population::species>(), species.text(idKey));
    population.set(keyOf<&Population::count>(), 8.0);
    if (figure.kind == Kind::Model) {
        population.set(keyOf<&Population::size>(), glm::dvec2(6));
    }
    Transaction adding = addEntity(document.world(), Kind::Population, std::move(population));
    adding.edits.push_back(makeEdit(document.world().unusedHandle(Kind::Species, 1),
                                    withTraitsOfCrowd(std::move(species), document.world())));
    addAndSelect(document, adding);
}

void addAccessory(EditTarget& species, const Record& entry) {
    addToLooks<&Looks::accessories>(species, entry);
}

Transaction dressSpecies(const Document& document, const Selections& species,
                         const Selections& assets) {
    const World& world = document.world();
    EditTargets editTargets = editTargetsOf(world, species);
    for (EditTarget& editTarget : editTargets) {
        for (const Selection& asset : assets) {
            if (isFigure(document.project(), asset.handle)) {
                addToLooks<&Looks::characters>(
                    editTarget, {{{keyOf<&CharacterChoice::character>(), idOf(world, asset)},
                                  {keyOf<&CharacterChoice::weight>(), 1.0}}});
            } else {
                addAccessory(editTarget, {{{keyOf<&Accessory::model>(), idOf(world, asset)},
                                           {keyOf<&Accessory::chance>(), 0.3}}});
            }
        }
    }
    return transactionFor(world, editTargets, say("Dress {}", nameOf(world, species)));
}

Selections unusedAssets(const World& world, const Catalogue& catalogue) {
    std::map<std::string, Handle> unused;
    std::vector<Handle> users{Handle()};
    for (const Kind kind : collections) {
        for (const auto& [handle, record] : world.all(kind)) {
            if (isAsset(kind) && !isUsedByItself(*record)) {
                unused.emplace(record->text(idKey), handle);
            } else {
                users.push_back(handle);
            }
        }
    }
    while (!users.empty() && !unused.empty()) {
        const Handle user = users.back();
        users.pop_back();
        forEachText(infoOf(user.kind).schema, *world.find(user), catalogue,
                    [&](const Property& property, const std::string& text) {
                        if (const auto named = unused.find(text);
                            named != unused.end() && !property.refersTo.empty()) {
                            users.push_back(unused.extract(named).mapped());
                        } else if (user.kind ==
                                   Kind::Mind) { // A script may name one anywhere in its text.
                            std::erase_if(unused, [&](const auto& asset) {
                                const bool isNamed = text.find(asset.first) != std::string::npos;
                                users.insert(users.end(), isNamed ? 1 : 0, asset.second);
                                return isNamed;
                            });
                        }
                    });
    }
    Selections found;
    for (const auto& [id, handle] : unused) {
        found.push_back({handle});
    }
    return found;
}

} // namespace populace
