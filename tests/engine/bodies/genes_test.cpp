#include "bodies/actor.h"
#include "schema/describe.h"
#include "support/runner.h"
#include "support/worlds.h"

#include <QTest>

#include <set>

namespace genes_test {

using namespace populace;

namespace {

constexpr std::array forms{Form::Humanoid, Form::Quadruped, Form::Bird, Form::Fish};

/// Every vertex of a standing body and its face, in metres, and every colour that they show.
struct Likeness {
    std::vector<Vec3> points;
    std::vector<Colour> colours;

    void add(const Skin& skin, std::span<const Affine> joints, const Outfit& outfit, float scale) {
        for (std::size_t i = 0; i < skin.bindings.size(); ++i) {
            const SkinBinding& binding = skin.bindings[i];
            points.push_back(
                scale * (joints[binding.joint] * glm::vec4(skin.mesh.vertices[i].position, 1)));
            colours.push_back(binding.paint == Paint::Fixed
                                  ? white
                                  : outfit[static_cast<int>(binding.paint) - 1]);
        }
    }

    bool visiblyDiffersFrom(const Likeness& other) const {
        return colours != other.colours ||
               !std::ranges::equal(points, other.points, [](const Vec3& a, const Vec3& b) {
                   return glm::distance(a, b) < 0.004F;
               });
    }
};

Likeness likenessOf(Form form, const Genes& genes) {
    const Archetype& archetype = archetypeOf(form);
    Actor actor(archetype, genes, 1.72F, {});
    actor.reset({}, 0, [](Vec2) { return 0.F; });
    const std::vector<Affine> joints = actor.anatomy().skinning(actor.poser().pose());
    const Outfit outfit = archetype.outfit(genes);
    Likeness likeness;
    likeness.add(pickByGene(genes.clothes, archetype.bodies), joints, outfit,
                 actor.rootTransform().scale);
    likeness.add(pickByGene(genes.hair, archetype.hairs), joints, outfit,
                 actor.rootTransform().scale);
    likeness.add(faceSkin(), actor.faceSkinning(joints), faceOutfit(outfit, genes),
                 actor.rootTransform().scale);
    return likeness;
}

Genes with(const std::string& key, double value) {
    return resolve<Genes>({{{key, value}}});
}

float topOf(const Likeness& likeness) {
    return std::ranges::max(likeness.points, {}, &Vec3::y).y;
}

} // namespace

class GenesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyGeneShowsOnEveryForm() {
        for (const Form form : forms) {
            for (const Property& gene : Genes::schema()) {
                const Likeness low = likenessOf(form, with(gene.key, 0.05));
                QVERIFY2(low.visiblyDiffersFrom(likenessOf(form, with(gene.key, 0.95))),
                         (gene.key + " on form " + std::to_string(static_cast<int>(form))).c_str());
                QVERIFY(low.points == likenessOf(form, with(gene.key, 0.05)).points);
            }
        }
    }

    void whateverItsProportionsItStandsOnTheGroundAtItsHeight() {
        for (int seed = 0; seed < 20; ++seed) {
            Genes genes = randomGenes(Random(seed));
            genes.hair = 0;
            const Likeness likeness = likenessOf(Form::Humanoid, genes);
            QVERIFY(std::abs(std::ranges::min(likeness.points, {}, &Vec3::y).y) < 0.005F);
            QVERIFY(std::abs(topOf(likeness) - 1.72F * heightFactor(genes)) < 0.03F);
        }
        QVERIFY(topOf(likenessOf(Form::Humanoid, with("height", 1))) >
                1.15F * topOf(likenessOf(Form::Humanoid, with("height", 0))));
    }

    void membersDifferWithinTheirSpeciesRanges() {
        const std::string world =
            "species: [{id: folk, genes: {build: {min: 0.7, max: 0.9}, nose: 0.1}}]\npopulations: "
            "[{id: crowd, species: folk, size: [40, 40], count: 200}]";
        const test::Scene scene(world);
        std::set<std::tuple<float, float>> seen;
        for (const Profile& profile : scene.state().roster) {
            QVERIFY(profile.genes.build >= 0.7F && profile.genes.build <= 0.9F &&
                    profile.genes.nose == 0.1F);
            seen.emplace(profile.genes.legs, profile.genes.hair);
        }
        QCOMPARE(seen.size(), 200U);
        QVERIFY(scene.state().roster[7].genes == test::Scene(world).state().roster[7].genes);
    }

    void aMutantIsNearAndAChildTakesFromBoth() {
        const Genes mother = randomGenes(Random(1));
        const Genes father = randomGenes(Random(2));
        const Record mutant = capture(mutated(mother, Random(3)));
        const Record child = capture(crossover(mother, father, Random(4)));
        double strayed = 0;
        std::size_t mothers = 0;
        for (const Field& gene : capture(mother).fields) {
            strayed +=
                std::abs(std::get<double>(*mutant.find(gene.key)) - std::get<double>(gene.value));
            mothers += *child.find(gene.key) == gene.value ? 1 : 0;
            QVERIFY(*child.find(gene.key) == gene.value ||
                    *child.find(gene.key) == *capture(father).find(gene.key));
        }
        QVERIFY(strayed > 0.2 && strayed < 2.5);
        QVERIFY(mothers > 3 && mothers < child.fields.size() - 3);
    }
};

POPULACE_TEST(GenesTest)

} // namespace genes_test

#include "genes_test.moc"
