#include "storage/world_text.h"
#include "support/files.h"
#include "support/worlds.h"
#include "world/operations.h"

#include "schema/validate.h"
#include "support/runner.h"
#include "vocabulary/mind_action.h"

#include <QTest>

namespace rows_test {

using namespace populace;

namespace {

/// One of each kind, with one item in every list.
const std::string everything = R"(
clips: [{id: clip, file: a, bones: [{bone: hips}], pins: [{hand: left}]}]
models: [{id: model, file: b, face: [{shows: happy}]}]
characters: [{id: character, file: c, face: [{shows: happy}]}]
sounds: [{id: sound, file: d}]
walls: [{id: wall}]
props: [{id: prop}]
emitters: [{id: emitter}]
lamps: [{id: lamp}]
areas: [{id: area, costs: [{species: heir, cost: 2}]}]
links: [{id: link, from: [0, 0, 0], to: [0, 3, 1]}]
counters: [{id: counter}]
cameras: [{id: camera, keys: [{time: 0, position: [0, 0, 0], target: [0, 0, 1]}]}]
shots: [{id: shot}]
fixes: [{id: fix}]
minds: [{id: mind}]
activities: [{id: activity, kind: custom, position: [0, 0, 0], slots: [{position: [0, 0]}]}]
sources: [{id: source, position: [0, 0, 0], schedule: [{hour: 0, factor: 1}]}]
sinks: [{id: sink, position: [0, 0, 0]}]
walkways: [{id: walkway, position: [0, 0, 0], schedule: [{hour: 0, factor: 1}]}]
species:
- {id: heir, feelings: [{toward: avatars, value: 0}], activities: [{do: activity}]}
- {id: species}
populations:
- id: population
  tweaks: [{member: 1, feelings: [{toward: avatars, value: 0}], activities: [{do: activity}]}]
agents:
- {id: a, position: [0, 0, 0], feelings: [{toward: avatars, value: 0}], activities: [{do: activity}]}
- {id: inhabitant, position: [1, 0, 0]}
)";

Value aGoodValue(const Property& property) {
    const double high = property.limits.max;
    switch (property.type) {
    case Type::Flag:
        return property.defaultValue != Value(true);
    case Type::Choice:
        return property.names.back().key;
    case Type::Colour:
        return std::string("#012345");
    case Type::Text:
        return property.refersTo.empty() ? "no: \"123\" # é"
                                         : infoOf(*findCollection(property.refersTo.front())).noun;
    case Type::Pair:
        return glm::dvec2(high, property.limits.min);
    case Type::Triple:
        return glm::dvec3(high, property.limits.min, high);
    case Type::Number:
        return Range{property.limits.min, high};
    default:
        return high;
    }
}

} // namespace

class RowsTest : public QObject {
    Q_OBJECT

    const Catalogue& catalogue_ = test::plugins().catalogue();
    int walked_ = 0;

    void tryValue(World world, Handle handle, const Property& property, const PropertyPath& path) {
        ++walked_;
        if (property.defaultValue) {
            QVERIFY2(!validateItem(property, *property.defaultValue) || property.required,
                     property.key.c_str());
        }
        const std::string before = worldText(world, catalogue_);
        const auto inList = [&](const Value& value) {
            return property.list ? Value(List{value}) : value;
        };
        QVERIFY2(
            !apply(world,
                   setValue(world, handle, path, inList(property.limits.max * 2 + 1), catalogue_),
                   catalogue_),
            property.key.c_str());

        const Value good = inList(aGoodValue(property));
        const auto inverse =
            apply(world, setValue(world, handle, path, good, catalogue_), catalogue_);
        VERIFY_OK(inverse);
        const auto reread = parseWorld(worldText(world, catalogue_), catalogue_);
        VERIFY_OK(reread);
        QVERIFY2(*valueAt(*reread->world.all(handle.kind).begin()->second, path) == good,
                 property.key.c_str());

        applyUnchecked(world, *inverse);
        QCOMPARE(worldText(world, catalogue_), before);
    }

    void walk(const World& world, Handle handle, std::span<const Property> rows,
              const PropertyPath& above) {
        for (const Property& property : rows) {
            QVERIFY2(!property.label.empty() && property.help.ends_with('.'), property.key.c_str());
            QCOMPARE(std::ranges::count(rows, property.key, &Property::key), 1);
            const PropertyPath path = above / property.key;
            if (property.type == Type::Group) {
                walk(world, handle, *property.members,
                     property.list ? path / std::size_t{0} : path);
            } else if (property.type != Type::Extension) {
                tryValue(world, handle, property, path);
            } else {
                for (const Extension* extension : catalogue_.extensionsFor(property)) {
                    World cast = world;
                    QVERIFY(apply(
                        cast,
                        setValue(cast, handle, path / kindKey, extension->name.key, catalogue_),
                        catalogue_));
                    walk(cast, handle, std::span(extension->schema).subspan(1), path);
                }
            }
        }
    }

private Q_SLOTS:
    void everyVerbHasItsRowAndNamesRealKeys() {
        QCOMPARE(allVerbs().back().verb, Verb::Join);
        for (const VerbInfo& info : allVerbs()) {
            QCOMPARE(verbInfo(info.verb).name.key, info.name.key);
            for (const std::string& key : info.keys) {
                QVERIFY2(findProperty(MindAction::schema(), key) != nullptr, key.c_str());
            }
        }
    }

    void everyRowIsDescribedCheckedSavedAndUndone() {
        const World world = test::projectOf(everything).world;
        walk(world, {}, infoOf(Kind::Settings).schema, {});
        for (const Kind kind : collections) {
            walk(world, world.all(kind).begin()->first, infoOf(kind).schema, {});
        }
        QVERIFY(walked_ > 200);
    }

    void aRowsKeyIsFoundByItsMember() {
        QCOMPARE(keyOf<&Motion::maxSpeed>(), "max_speed");
        QCOMPARE(keyOf<&Motion::tolerance>(), "tolerance");
    }
};

POPULACE_TEST(RowsTest)

} // namespace rows_test

#include "rows_test.moc"
