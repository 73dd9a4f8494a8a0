#include "anim/detail_bones.h"
#include "asset/bounding_box.h"
#include "asset/gestures.h"
#include "asset/shapes.h"
#include "bake/target_body.h"
#include "bodies/imported/recolouring.h"
#include "display/body_colours.h"
#include "display/look_names.h"
#include "support/baked_runs.h"
#include "support/knight.h"
#include "support/runner.h"
#include "support/worlds.h"
#include "world/operations.h"
#include "world/runtime_project.h"

#include <QTest>

#include <ranges>
#include <set>

namespace variety_test {

using namespace populace;
using test::bakedRun;
using test::withAssets;

namespace {

constexpr Colour red = rgb(0xff0000);
constexpr Colour blue = rgb(0x0000ff);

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

    void aFaceOfTheClothingsColourKeepsItButAHoodDoesNot() {
        // Whether each box of a trunk, a hood and a face is in the main surface.
        const auto mainBoxesWith = [](Colour face) {
            Asset asset;
            std::vector<Bone> bones;
            for (const auto& [bone, colour] : {std::pair(Chest, red), {Head, red}, {Head, face}}) {
                append(asset.mesh, box({}, Vec3(0.3F), colour));
                bones.resize(asset.mesh.vertices.size(), bone);
            }
            const std::size_t count = asset.mesh.triangles.size();
            const std::vector<bool> chosen = findMainSurface(
                {asset, asset.mesh.triangles, std::vector<std::string_view>(count), bones});
            return std::vector<bool>{chosen.front(), chosen[count / 2], chosen.back()};
        };
        QCOMPARE(mainBoxesWith(blue), (std::vector{true, true, false}));
        QCOMPARE(mainBoxesWith(red), (std::vector{true, false, false}));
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
};

POPULACE_TEST(VarietyTest)

} // namespace variety_test

#include "variety_test.moc"
