#include "operations/character_choice.h"
#include "storage/project_files.h"
#include "support/knight.h"
#include "support/window.h"
#include "world/inheritance.h"
#include "world/operations.h"

#include <set>

namespace character_choice_test {

using namespace populace;
using test::Window;

namespace {

const std::string cast = R"(ground: {size: [20, 20]}
species: [{id: folk, routine: {kind: stand}}]
agents:
  - {id: mira, species: folk, position: [0, 0, 0]}
  - {id: rex, position: [4, 0, 0], body: {height: 0.7}, looks: {form: quadruped}}
)";

void setMix(Window& editor, std::initializer_list<const char*> characters) {
    List mix;
    for (const char* character : characters) {
        mix.emplace_back(Record{{{"character", std::string(character)}}});
    }
    editor->document().commit(setValue(editor.world(),
                                       Selections{selectionOf(editor.world(), "folk").value()},
                                       {"looks", "characters"}, mix, "{}"));
}

void addKnightAndSquire(Window& editor) {
    Asset squire = test::knight();
    squire.images[0] = {1, 1, {40, 200, 240, 255}};
    for (const auto& [id, asset] : {std::pair("knight", test::knight()), {"squire", squire}}) {
        const auto file = storeAsset(editor->document().project().file, id, asset);
        editor->document().commit(
            addAsset(editor.world(), Kind::Character, {.id = id, .file = *file}));
    }
}

std::string characterOf(Window& editor, const std::string& id) {
    const State& state = editor->document().layout().state();
    return state.roster[state.find(id)].style->looks.character;
}

} // namespace

class CharacterChoiceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onePersonOfAMixIsGivenOneBody() {
        Window editor(cast);
        editor.select("mira");
        QVERIFY(!editor.find<QWidget>("character")->isVisible());
        addKnightAndSquire(editor);
        setMix(editor, {"knight"});
        QVERIFY(!editor.find<QWidget>("mutate")->isVisible());
        QVERIFY(editor.find<QWidget>("looks.character")->isEnabled());
        editor.pickUnder("character", "squire");
        QCOMPARE(characterOf(editor, "mira"), "squire");
        editor.pickUnder("character", "The Stock Body");
        QCOMPARE(characterOf(editor, "mira"), "");
        QVERIFY(editor.find<QWidget>("mutate")->isVisible());
        editor.pickUnder("character", "Revert to the inherited value");
        QCOMPARE(characterOf(editor, "mira"), "knight");
        editor.select("rex");
        QVERIFY(!editor.find<QWidget>("character")->isVisible());
    }

    void aCharacterFromTheLibraryDressesAPersonButNotADog() {
        Window editor(cast);
        addKnightAndSquire(editor);
        editor.clickRow("libraryItems", "squire");
        editor.clickAt({0, 1, 0});
        QCOMPARE(characterOf(editor, "mira"), "squire");
        QCOMPARE(editor.world().all(Kind::Agent).size(), 2U);
        editor.clickRow("libraryItems", "knight");
        editor.clickAt({4, 0.4F, 0});
        QCOMPARE(characterOf(editor, "rex"), "");
        QCOMPARE(editor.world().all(Kind::Agent).size(), 3U);
    }

    void randomiseDrawsFromTheMixAgain() {
        Window editor(cast);
        addKnightAndSquire(editor);
        setMix(editor, {"knight", "squire"});
        editor.select("mira");
        std::set<std::string> worn;
        for (int click = 0; click < 40 && worn.size() < 2; ++click) {
            editor.click("randomise");
            worn.insert(characterOf(editor, "mira"));
        }
        QCOMPARE(worn.size(), 2U);
    }

    void thePortraitFollowsALayoutThatIsBuiltInTheBackground() {
        Window editor(R"(ground: {size: [200, 200]}
species: [{id: folk, routine: {kind: stand}}]
agents: [{id: mira, species: folk, position: [0, 0, 0]}]
populations: [{id: far, count: 4001, position: [0, 0, 0], size: [180, 180], hidden: true}]
)");
        addKnightAndSquire(editor);
        setMix(editor, {"knight"});
        editor.select("mira");
        QTRY_COMPARE_WITH_TIMEOUT(editor->document().layout().state().size() > 4000 &&
                                      characterOf(editor, "mira") == "knight",
                                  true, test::testTimeoutMs);
        auto* portrait = editor.find<QWidget>("portrait");
        const QImage knight = portrait->grab().toImage();
        setMix(editor, {"squire"});
        portrait->grab();
        QTRY_COMPARE_WITH_TIMEOUT(characterOf(editor, "mira"), "squire", test::testTimeoutMs);
        QCOMPARE_GT(test::difference(knight, portrait->grab().toImage(), knight.rect()), 300);
    }

    void aDancerAvoidsLargeHeadsUnlessAllHaveThem() {
        Project project = test::withAssets(
            "species: [{id: mixed, looks: {characters: [{character: knight}, {character: "
            "squire}]}}, {id: alike, looks: {characters: [{character: knight}]}}]");
        Asset giantHead = test::knight();
        const float neck = restPosition(giantHead.rig, Head).y;
        for (Vertex& vertex : giantHead.mesh.vertices) {
            vertex.position.y += 4 * std::max(vertex.position.y - neck, 0.F);
        }
        project.assets["knight"] = std::make_shared<const Asset>(giantHead);
        const auto ownMixIn = [&](const char* species) {
            Record dancer;
            avoidLargeHeads(dancer, inheritedValues(project.world, species), project);
            return resolve<Agent>(dancer).looks.characters;
        };
        QVERIFY(ownMixIn("mixed") == std::vector<CharacterChoice>{{.character = "squire"}});
        QVERIFY(ownMixIn("alike").empty());
    }
};

POPULACE_WINDOW_TEST(CharacterChoiceTest)

} // namespace character_choice_test

#include "character_choice_test.moc"
