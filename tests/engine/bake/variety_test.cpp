#include "anim/detail_bones.h"
#include "asset/bounding_box.h"
#include "asset/gestures.h"
#include "asset/shapes.h"
#include "bake/target_body.h"
#include "bodies/imported/imported_actor.h"
#include "display/body_colours.h"
#include "display/look_names.h"
#include "support/baked_runs.h"
#include "support/runner.h"
#include "support/worlds.h"
#include "world/operations.h"
#include "world/runtime_project.h"

#include <QTest>

#include <ranges>
#include <set>

namespace variety_test {

using namespace populace;

namespace {

constexpr Colour red = rgb(0xff0000);
constexpr Colour blue = rgb(0x0000ff);

std::uint16_t addJointTo(Asset& asset, const std::string& name, std::size_t parent, Vec3 place) {
    addJoint(asset.rig, name, static_cast<int>(parent), place);
    return static_cast<std::uint16_t>(asset.rig.size() - 1);
}

void addPart(Asset& asset, const std::string& name, Mesh mesh, std::uint16_t joint,
             std::int16_t material = 1) {
    asset.parts.push_back({name, static_cast<std::uint32_t>(asset.mesh.triangles.size()),
                           static_cast<std::uint32_t>(mesh.triangles.size())});
    for (Vertex& vertex : mesh.vertices) {
        vertex.material = material;
    }
    append(asset.mesh, mesh);
    asset.skin.resize(asset.mesh.vertices.size(), {{joint}, {1}});
}

/// The stock body in a dark texture, with a helmet, a cape, and a choice of things in each hand.
Asset knight() {
    const BakedFigure stock = stockTarget().figure;
    Asset asset{
        .rig = stock.rig,
        .images = {{2, 1, {80, 20, 20, 255, 40, 10, 10, 255}}},
        .materials = {{.name = "cloth"}, {.name = "steel", .baseColour = {0.2, 0.2, 0.2, 1}}}};
    asset.materials[0].maps[Material::BaseColour].image = 0;
    Mesh body = stock.parts[0].mesh->mesh;
    for (Vertex& vertex : body.vertices) {
        vertex.colour = white;
    }
    addPart(asset, "Body", body, 0, 0);
    asset.skin = stock.parts[0].mesh->skin;
    for (const auto& [hand, names] : {std::pair(RightHand, std::vector{"Sword", "Long sword"}),
                                      {LeftHand, {"Spare sword", "Shield", "Buckler"}}}) {
        const Vec3 grip = restPosition(asset.rig, hand) * Vec3(1.07F, 1, 1);
        const std::uint16_t slot =
            addJointTo(asset, hand == LeftHand ? "slot.l" : "slot.r", hand, grip);
        for (const char* name : names) {
            addPart(asset, name, box(grip, {0.02F, 0.3F, 0.02F}, white), slot);
        }
    }
    addPart(asset, "Helmet", box({0, 1.6F, 0}, {0.3F, 0.13F, 0.3F}, white), Head);
    std::vector<Ring> cape;
    for (int ring = 0; ring <= 6; ++ring) {
        cape.push_back({{0, 0.4F + 0.15F * static_cast<float>(ring), -0.17F}, {0.12F, 0.005F}});
    }
    addPart(asset, "Cape", loft(cape, 4, white), Chest);
    return asset;
}

/// The knight with a morph target for each name. Each moves a vertex of its own.
Asset withMorphs(std::initializer_list<const char*> names) {
    Asset asset = knight();
    for (const char* name : names) {
        asset.morphs.push_back(
            {name, 0, {{static_cast<std::uint32_t>(asset.morphs.size()), {0, 0.01F, 0}}}});
    }
    return asset;
}

Project withAssets(const std::string& yaml) {
    static const auto character = std::make_shared<const Asset>(knight());
    static const auto hat =
        std::make_shared<const Asset>(Asset{.mesh = cone({}, Vec3(0.2F), white)});
    Project project =
        test::projectOf("characters: [{id: knight, file: k.asset}, {id: squire, file: s.asset}]\n"
                        "models: [{id: hat, file: h.asset}, {id: unused, file: u.asset}]\n" +
                        yaml);
    project.assets = {{"knight", character}, {"squire", character}, {"hat", hat}, {"unused", hat}};
    return project;
}

Project crowdOf(const std::string& looks, int count = 300, const std::string& tweaks = "") {
    return withAssets("species: [{id: s, looks: {" + looks +
                      "}}]\npopulations: [{id: p, species: s, size: [40, 40], count: " +
                      std::to_string(count) + ", tweaks: [" + tweaks + "]}]\n");
}

std::vector<Costume> costumesIn(const Project& project) {
    const test::Scene scene(project);
    RetargetCache cache;
    cache.setProject(project);
    std::vector<Costume> costumes;
    for (const Profile& profile : scene.state().roster) {
        costumes.push_back(costumeOf(profile, cache));
    }
    return costumes;
}

std::ptrdiff_t wearers(std::span<const Costume> costumes, const std::string& part) {
    return std::ranges::count_if(costumes, [&](const Costume& it) { return !it.hides(part); });
}

BakedScene bakedRun(const Project& project, Tick ticks = 0) {
    return test::bakedSceneOf(project, {{0, secondsAt(ticks)}});
}

/// An imported body that moves along +Z.
struct Rehearsal {
    explicit Rehearsal(Asset asset, std::span<const FaceMapping> face = {},
                       std::span<const SpringSettings> springs = {})
        : body(std::make_shared<const Asset>(std::move(asset)), Form::Humanoid, face, springs) {}

    void play(double seconds, const std::function<void()>& afterEachFrame = [] {}) {
        for (const double end = input.seconds + seconds; input.seconds < end;) {
            input.seconds += frameSeconds;
            input.velocity.z +=
                std::clamp(speed - input.velocity.z, -8 * frameSeconds, 8 * frameSeconds);
            input.position += input.velocity * frameSeconds;
            if (motion) {
                motion->seconds = input.seconds;
            }
            actor.advance(input, motion, 0, [](Vec2) { return 0.F; });
            afterEachFrame();
        }
    }
    float weightOf(std::uint32_t morph) const {
        float sum = 0;
        for (const MorphWeight& it : body.face().morphWeightsOf(actor.face())) {
            sum += it.morph == morph ? it.weight : 0;
        }
        return sum;
    }
    float peakOf(std::uint32_t morph, double seconds) {
        float peak = 0;
        play(seconds, [&] { peak = std::max(peak, weightOf(morph)); });
        return peak;
    }
    /// In the body's axes.
    Vec3 placeOf(std::size_t vertex) const {
        const std::vector<Affine> joints = body.skinning(actor.pose());
        Vec3 place(0);
        for (std::size_t i = 0; i < maxInfluences; ++i) {
            place += body.skin()[vertex].weights.at(i) *
                     (joints[body.skin()[vertex].joints.at(i)] *
                      glm::vec4(body.asset()->mesh.vertices[vertex].position, 1));
        }
        return place;
    }
    /// How far a joint is turned from its rest pose, in degrees.
    float bendOf(std::size_t joint) const {
        return 2 * degrees(halfAngleBetween(actor.pose().joints[joint].rotation,
                                            body.rig()[joint].rest.rotation));
    }

    ImportedBody body;
    ImportedActor actor{body, {}, 1.72F, Random(1)};
    AnimationInput input;
    std::optional<OwnMotion> motion;
    float speed = 0;
    float frameSeconds = 1.F / 30;
};

/// The knight with a chain of three joints that hangs from its hips. Returns the first too.
std::pair<Asset, std::uint16_t> withChain(const std::string& name, Vec3 from) {
    Asset asset = knight();
    const auto first = static_cast<std::uint16_t>(asset.rig.size());
    for (std::size_t parent = Hips, link = 0; link < 3; ++link, from.y -= 0.14F) {
        parent = addJointTo(asset, name, parent, from);
        addPart(asset, "", box(from - 0.14F * toTop, {0.01F, 0.14F, 0.01F}, white),
                static_cast<std::uint16_t>(parent));
    }
    return {asset, first};
}

} // namespace

class VarietyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void charactersAreDrawnByWeightAndOneMemberCanDiffer() {
        const std::string list = "characters: [{character: knight, weight: 3}, {weight: 1}, "
                                 "{character: squire, weight: 0}]";
        const auto charactersIn = [](const Project& project) {
            const test::Scene scene(project);
            std::map<std::string, std::string> drawn;
            for (const Profile& profile : scene.state().roster) {
                drawn[profile.id] = profile.style->looks.character;
            }
            return drawn;
        };
        auto drawn = charactersIn(crowdOf(list, 400));
        const auto count = [&](const char* id) {
            return std::ranges::count(std::views::values(drawn), id);
        };
        QVERIFY(std::abs(count("knight") - 300) < 30 && count("knight") + count("") == 400);
        QVERIFY(charactersIn(crowdOf(list + ", seed: 1", 400)) != drawn);
        drawn["p/7"] = "squire";
        QVERIFY(charactersIn(crowdOf(list, 400, "{member: 7, looks: {character: squire}}")) ==
                drawn);
    }

    void aHandHoldsOneThingUnlessToldOtherwise() {
        const std::vector<Costume> plain = costumesIn(crowdOf("character: knight"));
        for (const Costume& it : plain) {
            QVERIFY(it.hides("Sword") != it.hides("Long sword") && it.hides("Spare sword") &&
                    it.hides("Shield") != it.hides("Buckler") && !it.hides("Helmet"));
        }
        QVERIFY(std::abs(wearers(plain, "Sword") - 150) < 30);

        const std::vector<Costume> chosen = costumesIn(
            crowdOf("character: knight, parts: [{part: Sword}, {part: Shield, chance: 0}, {part: "
                    "Helmet, chance: 0.3, group: hat}], accessories: [{model: hat, chance: 0.7, "
                    "group: hat}]"));
        QCOMPARE(wearers(chosen, "Sword"), 300);
        QCOMPARE(wearers(chosen, "Long sword") + wearers(chosen, "Shield"), 0);
        QCOMPARE(wearers(chosen, "Buckler"), 300);
        QVERIFY(std::abs(wearers(chosen, "Helmet") - 90) < 30);
        for (const Costume& it : chosen) {
            QCOMPARE(it.accessories.size(), it.hides("Helmet") ? 1U : 0U);
        }
    }

    void palettesAndRangesColourCopiesThatShareTheirMeshes() {
        const BakedScene baked = bakedRun(crowdOf(
            "character: knight, colours: [{palette: ['#ff0000', '#0000ff']}, {part: Helmet, "
            "palette: ['#000000', '#00ff00'], blend: true}]",
            30));
        std::set<Colour> shirts;
        std::set<Colour> helmets;
        std::set<const BakedMesh*> meshes;
        for (const BakedFigure& figure : baked.figures) {
            QCOMPARE(std::ranges::count_if(figure.parts,
                                           [](const BakedPart& it) {
                                               return lowerCase(it.mesh->name).ends_with("sword");
                                           }),
                     1);
            for (const BakedPart& part : figure.parts) {
                meshes.insert(part.mesh.get());
                if (!part.colour) {
                    continue;
                }
                const bool isHelmet = part.mesh->name == "Helmet";
                (isHelmet ? helmets : shirts).insert(*part.colour);
                const Asset& model = *part.mesh->model;
                const Material& material = model.materials.at(part.mesh->mesh.vertices[0].material);
                QVERIFY(material.baseColour == glm::vec4(1));
                // The texture keeps its shading, and the face its colour.
                QVERIFY(isHelmet ||
                        (model.images.at(0).bytes[1] == 255 && model.images[0].bytes[5] < 230 &&
                         boundingBoxOf(part.mesh->mesh).high.y < 1.45F));
            }
        }
        QVERIFY(shirts == std::set({red, blue}));
        QVERIFY(helmets.size() > 20 && helmets.rbegin()->red == 0);
        QCOMPARE(meshes.size(), 8U);
    }

    void theBodysColourWinsOnEveryBody() {
        const Project project = withAssets(
            "species: [{id: s, body: {colour: '#0000ff'}, looks: {colours: [{palette: "
            "['#ff0000']}, "
            "{material: hair, palette: ['#ff0000']}]}}]\nagents: [{id: a, species: s, position: "
            "[0, 0, "
            "0], looks: {character: knight}}, {id: b, species: s, position: [2, 0, 0]}]");
        const BakedScene baked = bakedRun(project);
        QCOMPARE(
            std::ranges::count(baked.figures[0].parts, std::optional(blue), &BakedPart::colour), 1);
        QCOMPARE(std::ranges::count(baked.figures[0].parts, std::optional(red), &BakedPart::colour),
                 0);
        const Outfit outfit = outfitOf(humanoid(), test::Scene(project).state().roster[1]);
        QVERIFY(outfit[1] == red && outfit[2] == blue);
    }

    void accessoriesSitOnTheirJointsAtTheWearersSize() {
        const BakedScene baked = bakedRun(withAssets(
            "species: [{id: s, body: {height: 0.86}, genes: {height: 0.5, head: 0.5, face: 0.5, "
            "legs: 0.5}, looks: "
            "{accessories: [{model: hat}, {model: hat, joint: right_hand, position: [0, 0, 0.2], "
            "scale: 2}, {model: hat, joint: nowhere}]}}]\nagents: [{id: a, species: s, position: "
            "[0, 0, 0], looks: {character: knight}}, {id: b, species: s, position: [0, 0, 3]}]"));
        for (const BakedFigure& figure : baked.figures) {
            const Pose rest = toModelSpace(figure.rig, restPose(figure.rig));
            const auto worn = std::span(figure.parts).last(2);
            QVERIFY(worn[0].mesh == baked.figures[0].parts.back().mesh);
            const BakedAttachment& hat = worn[0].attachment.value();
            QCOMPARE(figure.rig[hat.joint].name, "head");
            QVERIFY(std::abs((rest[hat.joint] * hat.place).translation.y - 0.86F) < 0.02F);
            const BakedAttachment& held = worn[1].attachment.value();
            QCOMPARE(figure.rig[held.joint].name, "rightHand");
            QVERIFY(glm::distance(held.place.translation, {0, 0, 0.1F}) < 0.015F);
            QVERIFY(glm::distance(held.scale, Vec3(1)) < 0.02F);
        }
    }

    void whatTheListsNameIsPublishedAndFollowsARename() {
        Project project = crowdOf("characters: [{character: knight}, {character: squire}], "
                                  "accessories: [{model: hat, chance: 0.5}]",
                                  40);
        const Catalogue& catalogue = test::plugins().catalogue();
        const Assets published = runtimeProjectOf(project, catalogue).assets;
        QVERIFY(published.size() == 3 && !published.contains("unused"));
        const auto hats = [&] {
            std::vector<std::size_t> counts;
            for (const Costume& costume : costumesIn(project)) {
                counts.push_back(costume.accessories.size());
            }
            return counts;
        };
        const std::vector<std::size_t> before = hats();
        QVERIFY(apply(project.world,
                      setValue(project.world, *project.world.handleOf("hat"), {idKey},
                               std::string("cap"), catalogue),
                      catalogue));
        project.assets["cap"] = project.assets.extract("hat").mapped();
        QVERIFY(hats() == before && std::ranges::count(before, 1U) > 10);
    }

    void aNameThatNobodyHasIsReported() {
        const Project project =
            crowdOf("characters: [{character: knight}, {}], colours: [{material: stel}, {material: "
                    "top}], parts: [{part: Helmet}, {part: hair}], accessories: [{joint: slot.l}, "
                    "{joint: paw}]",
                    9);
        const Diagnostics warnings = checkLooks(project, test::Scene(project).state().roster);
        QCOMPARE(warnings.size(), 2U);
        VERIFY_HOLDS(warnings[0].message, "no material 'stel'; did you mean 'steel'?");
        VERIFY_HOLDS(warnings[1].message, "no joint 'paw'");
    }

    void facesAreFoundByEachConvention_data() {
        QTest::addColumn<int>("convention");
        QTest::newRow("ARKit") << 0;
        QTest::newRow("VRM 0") << 1;
        QTest::newRow("VRM 1") << 2;
        QTest::newRow("a map") << 3;
    }

    void facesAreFoundByEachConvention() {
        QFETCH(int, convention);
        enum : std::uint32_t { Smile, Blink, Speech, Glance };
        Asset asset =
            convention == 0
                ? withMorphs({"head.mouthSmile_L", "eyeBlinkRight", "JawOpen", "eyeLookOutLeft"})
                : withMorphs({"w", "x", "y", "z"});
        const std::array<std::array<const char*, 4>, 2> presets{
            {{"joy", "blink", "a", "lookleft"}, {"happy", "blink", "aa", "lookLeft"}}};
        for (std::uint32_t morph = 0; morph < 4 && (convention == 1 || convention == 2); ++morph) {
            asset.expressions.push_back({presets.at(convention - 1).at(morph), {{morph, 1}}});
        }
        const std::vector<FaceMapping> map{{FaceCue::Happy, "w"},
                                           {FaceCue::Blink, "x"},
                                           {FaceCue::Aa, "y"},
                                           {FaceCue::LookLeft, "z"}};
        Rehearsal it(asset, std::span(map).first(convention == 3 ? 4 : 0));
        QVERIFY(it.peakOf(Blink, 4) > 0.9F);
        QCOMPARE(it.peakOf(Smile, 0.5) + it.peakOf(Speech, 0.5), 0.F);
        it.input.speaks = true;
        QVERIFY(it.peakOf(Speech, 2) > 0.25F);
        it.input.interest = Vec3(-3, 1.5F, 2); // The eyes get there before the head does.
        QVERIFY(it.peakOf(Glance, 0.3) < 0.1F);
        it.input.interest = Vec3(1, 1.5F, 2);
        QVERIFY(it.peakOf(Glance, 0.3) > 0.5F);
        it.input.mood = Mood::Happy;
        QVERIFY(it.peakOf(Smile, 1) > 0.75F);
    }

    void eyesThatAMoodShutsDoNotBlinkAgain() {
        Asset asset = withMorphs({"blink", "joy"});
        asset.morphs[1].offsets.push_back(asset.morphs[0].offsets[0]);
        Rehearsal it(asset);
        it.input.mood = Mood::Happy;
        QVERIFY(it.peakOf(0, 8) < 0.01F);
    }

    void eyesAndAJawThatAreJointsTurn() {
        Asset asset = knight();
        const std::uint16_t eye = addJointTo(asset, "eye.L", Head, {0.06F, 1.52F, 0.15F});
        const std::uint16_t jaw = addJointTo(asset, "jaw", Head, {0, 1.45F, 0.05F});
        Rehearsal it(asset);
        it.play(0.5);
        QVERIFY(it.bendOf(jaw) < 0.5F);
        it.input.speaks = true;
        it.input.interest = Vec3(2, 1.5F, 2);
        it.play(0.06);
        QVERIFY((it.actor.pose().joints[eye].rotation * toFront).x > 0.25F);
        it.play(0.3);
        QVERIFY(it.bendOf(jaw) > 2);
    }

    void anExportHasTheFacesWeights() {
        Project project = withAssets(
            "agents: [{id: a, position: [0, 0, 0], looks: {character: knight, mood: sad}}]");
        project.assets["knight"] = std::make_shared<const Asset>(withMorphs({"sad", "happy"}));
        const std::vector<float> weights = bakedRun(project, 30).figures[0].parts[0].morphWeights;
        QVERIFY(weights.at(60) > 0.99F && weights.at(61) == 0);
    }

    void aCapeWithNoJointsTrailsAndSettlesAtAnyFrameRate() {
        const Asset asset = knight();
        const std::size_t hem = asset.mesh.triangles[asset.parts.back().first][0];
        const auto trailOf = [&](float frameSeconds, std::span<const SpringSettings> settings) {
            Rehearsal it(asset, {}, settings);
            it.frameSeconds = frameSeconds;
            it.play(0.5);
            const Vec3 standing = it.placeOf(hem);
            it.speed = 3;
            it.play(1.5);
            float sum = 0;
            it.play(2, [&] { sum += (standing.z - it.placeOf(hem).z) * frameSeconds / 2; });
            it.speed = 0;
            it.play(3);
            return glm::distance(it.placeOf(hem), standing) < 0.06F ? sum : -1;
        };
        const float trail = trailOf(1.F / 30, {});
        QVERIFY2(trail > trailOf(1.F / 30, {{{"Cape", false}}}) + 0.15F,
                 qPrintable(QString::number(trail)));
        QVERIFY(std::abs(trailOf(1.F / 144, {}) - trail) < 0.04F);
        QVERIFY(std::abs(trailOf(1.F / 12, {}) - trail) < 0.06F);
    }

    void aSkirtsJointsKeepOutOfTheLegs() {
        const auto nearestApproach = [](std::span<const SpringSettings> settings) {
            const auto [asset, first] = withChain("skirt", {0.085F, 0.86F, 0.13F});
            Rehearsal it(asset, {}, settings);
            it.speed = 4;
            float nearest = 1;
            it.play(4, [&, last = first + 2U] {
                const Pose places = toModelSpace(it.body.rig(), it.actor.pose().joints);
                const Vec3& hem = places[last].translation;
                nearest = std::min(
                    nearest, glm::distance(hem, closestOnAxis({0, places[LeftUpperLeg].translation,
                                                               places[LeftLowerLeg].translation},
                                                              hem)));
            });
            return nearest;
        };
        QVERIFY(nearestApproach({{{"skirt", false}}}) < 0.05F);
        QVERIFY(nearestApproach({}) > 0.085F);
    }

    void aVrmsOwnSettingsCount() {
        const auto bendAtAWalk = [](const SpringJoint& settings) {
            auto [asset, first] = withChain("any", {0, 0.86F, -0.4F});
            asset.springColliders = {{Hips, {0, 0.72F, -0.37F}, {0, 0.72F, -0.37F}, 0.1F}};
            asset.springs.emplace_back(settings).joint = first;
            Rehearsal it(asset);
            it.speed = 1;
            it.play(2);
            float sum = 0;
            it.play(2, [&, joint = first] { sum += it.bendOf(joint) / 60; });
            return sum;
        };
        // At a steady speed, drag and stiffness balance at an angle whose tangent is their ratio.
        QVERIFY(std::abs(bendAtAWalk({.stiffness = 0.5F, .drag = 0.5F}) - 45) < 6);
        QVERIFY(std::abs(bendAtAWalk({.stiffness = 2, .drag = 0.5F}) - 14) < 5);
        QVERIFY(bendAtAWalk({.stiffness = 2, .drag = 0.5F, .centred = true}) < 5);
        QVERIFY(bendAtAWalk({.stiffness = 2, .drag = 0.5F, .colliders = {0}, .centred = true}) >
                20);
    }

    void aTailSwingsUnlessItsClipMovesIt() {
        auto [asset, tail] = withChain("tail", {0, 0.86F, -0.4F});
        for (const float wag : {0.F, 0.1F}) {
            Clip& clip = asset.clips.emplace_back(wag > 0 ? "wag" : "still", 1, asset.rig.size());
            for (const float turn : {0.F, wag, 0.F}) {
                std::ranges::copy(restPose(asset.rig), std::back_inserter(clip.poses));
                clip.poses[clip.poses.size() - clip.joints + tail + 2].rotation =
                    turned(turn, toTop);
            }
        }
        asset.gestureTable = gesturesOfClips(asset.clips);
        for (const std::size_t clip : {0U, 1U}) {
            Rehearsal it(asset);
            it.motion = {OwnMotion::Use::Gait, &it.body.asset()->gestureTable.gestures[clip]};
            it.play(0.2);
            it.speed = 4;
            it.play(0.3);
            QVERIFY(clip == 0 ? it.bendOf(tail) > 8 : it.bendOf(tail) < 0.1F);
        }
    }
};

POPULACE_TEST(VarietyTest)

} // namespace variety_test

#include "variety_test.moc"
