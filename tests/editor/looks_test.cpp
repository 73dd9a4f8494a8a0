#include "asset/images.h"
#include "asset/shapes.h"
#include "storage/project_files.h"
#include "support/window.h"
#include "world/operations.h"

#include <QListWidget>
#include <QMenu>
#include <QProcess>

#include <QTreeWidget>
#include <set>

namespace looks_test {

using namespace populace;
using test::testTimeoutMs;
using test::Window;

namespace {

const std::string pair = R"(ground: {size: [20, 20]}
entry: {position: [0, 0, -4]}
species: [{id: folk, genes: {nose: {min: 0.8, max: 0.9}}, routine: {kind: stand}}]
agents:
  - {id: mira, species: folk, position: [0, 0, 0], heading: 180}
  - {id: theo, position: [4, 0, 4], routine: {kind: stand}}
)";

Genes genesOf(Window& editor, const std::string& id) {
    const State& state = editor->document().layout().state();
    return state.roster[state.find(id)].genes;
}

void select(Window& editor, const std::string& id) {
    editor->document().select(*selectionOf(editor.world(), id));
}

int pixelsLike(const QImage& image, const std::function<bool(const QColor&)>& matches) {
    int count = 0;
    for (int y = 0; y < image.height(); y += 2) {
        for (int x = 0; x < image.width(); x += 2) {
            count += matches(image.pixelColor(x, y)) ? 4 : 0;
        }
    }
    return count;
}

bool isMagenta(const QColor& colour) {
    return colour.red() > 2 * colour.green() + 20 && colour.blue() > 2 * colour.green() + 20;
}

/// The stock humanoid's mesh as a skinned import, whose texture was not found.
Asset magentaCharacter() {
    const Skin& skin = humanoid().bodies.front();
    Asset asset{.rig = humanoid().rig,
                .mesh = skin.mesh,
                .images = {{1, 1, {255, 0, 255, 255}, "coat.png"}}};
    asset.materials = materialsFor(asset.images);
    for (std::size_t i = 0; i < skin.bindings.size(); ++i) {
        asset.mesh.vertices[i].material = 0;
        asset.skin.push_back({{skin.bindings[i].joint}, {1}});
    }
    return asset;
}

/// Makes the prop "thing" a white pillar, 2 m wide and high.
void usePillar(Window& editor, std::uint8_t crease, std::uint8_t opacity) {
    Asset pillar{.mesh = cylinder(Vec3(0), Vec3(2), white, 8)};
    for (Vertex& vertex : pillar.mesh.vertices) {
        vertex.crease = crease;
        vertex.opacity = opacity;
    }
    const auto stored = storeAsset(editor.scratch.path("world.yaml"), "pillar", pillar);
    const std::string id = "pillar" + std::to_string(editor.world().all(Kind::Model).size());
    editor->document().commit(addAsset(editor.world(), Kind::Model, {id, *stored, "pillar.wrl"}));
    select(editor, "thing");
    editor.choose("model", QString::fromStdString(id));
    editor.press(Qt::Key_Escape);
}

const std::string pillarWorld =
    "ground: {size: [12, 12], paved: false, colour: \"#ff00ff\"}\n"
    "sky: {sun_heading: 90, sun_height: 20}\nprops: [{id: thing, shape: model}]";

class PaintCounter : public QObject {
public:
    int paints = 0;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        paints += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
};

} // namespace

class LooksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLampIsPlacedPickedAndEditedInTheRealisticLook() {
        Window editor("ground: {size: [12, 12], paved: false, colour: '#808080'}");
        const auto isRed = [](const QColor& it) { return it.red() > it.blue() + 90; };
        editor.command("addLamp");
        editor.clickAt({0, 0, 0});
        editor.press(Qt::Key_Escape);
        const std::string id = editor.world().all(Kind::Lamp).begin()->second->text(idKey);
        editor->document().select(Selection());
        editor.clickAt({0, 2.2F, 0});
        QCOMPARE(editor.selected(), id);
        editor.type("strength", "40");
        editor.dragHandle({"range"}, {5, 2.2F, 0});
        VERIFY_HOLDS(editor.text(), "range: ");
        editor->document().commit(setValue(editor.world(), editor->document().selection().handle,
                                           {"colour"}, std::string("#ff0000"),
                                           editor->document().plugins().catalogue()));
        editor->document().select(Selection());
        const int unlit = pixelsLike(editor.picture(), isRed);
        editor.choose("look", "Realistic");
        QCOMPARE_GT(pixelsLike(editor.picture(), isRed), unlit + 3000);
        editor.choose("look", "Cartoon");
        VERIFY_HOLDS(editor.text(), "look: cartoon");
        QCOMPARE_LT(pixelsLike(editor.picture(), isRed), unlit + 100);
    }

    void randomiseMutateAndCrossChangeTheGenesAndThePortrait() {
        Window editor(pair);
        const std::string authored = editor.text();
        auto* portrait = editor.find<QWidget>("portrait");
        QVERIFY(!portrait->isVisible());
        select(editor, "mira");
        editor.find<QWidget>("portrait");
        const Genes born = genesOf(editor, "mira");
        const QImage before = portrait->grab().toImage();

        editor.click("randomise");
        const Genes drawn = genesOf(editor, "mira");
        QVERIFY(drawn != born && drawn.nose >= 0.8F && drawn.nose <= 0.9F);
        QVERIFY(test::difference(before, portrait->grab().toImage(), before.rect()) > 300);
        editor.click("mutate");
        const Genes mutant = genesOf(editor, "mira");
        QVERIFY(mutant != drawn && std::abs(mutant.nose - drawn.nose) < 0.42F);

        auto* mates = editor.find<QMenu>("mates");
        mates->popup({});
        QCOMPARE(mates->actions().back()->text(), "With theo");
        QTest::mouseClick(mates, Qt::LeftButton, {},
                          mates->actionGeometry(mates->actions().back()).center());
        const Genes child = genesOf(editor, "mira");
        QVERIFY(child != mutant && (child.legs == mutant.legs ||
                                    std::abs(child.legs - genesOf(editor, "theo").legs) < 0.006F));
        for (int step = 0; step < 3; ++step) {
            editor.press(Qt::Key_Z, Qt::ControlModifier);
        }
        QCOMPARE(editor.text(), authored);
        QVERIFY(portrait->grab().toImage() == before);
    }

    void theSkyAndTheOutlinesTakeTheWorldsColours() {
        Window editor("sky: {zenith: \"#ff0000\", outline: \"#ff00ff\", clouds: 0}\n" + pair);
        editor.press(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(editor->session()->isRunning(), testTimeoutMs);
        const QImage picture = editor.picture();
        QVERIFY(picture.pixelColor(20, 4).red() > 2 * picture.pixelColor(20, 4).blue());
        const QRect figure(editor.pixelOf({0.5F, 1.95F, 0}), editor.pixelOf({-0.5F, -0.1F, 0}));
        const int inked = pixelsLike(picture.copy(figure), isMagenta);
        QVERIFY2(inked > 300 && inked < figure.width() * figure.height() / 10,
                 qPrintable(QString::number(inked)));
    }

    void theSunsPlaceMovesTheShadows() {
        Window editor("sky: {sun_heading: 90, sun_height: 45}\nprops: [{id: block, size: [2, 4, "
                      "2]}]\nground: {size: [20, 20], paved: false}");
        const auto lightAt = [&](float x) {
            return editor.picture().pixelColor(editor.pixelOf({x, 0, -0.5F})).red();
        };
        QVERIFY(lightAt(-4) < 0.85 * lightAt(4));
        editor.type("sky.sun_heading", "270");
        QVERIFY(lightAt(4) < 0.85 * lightAt(-4));
    }

    void theCameraRidesWithAnyoneOrGoesFree() {
        Window editor(pair);
        select(editor, "theo");
        editor.press(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(editor->session()->isRunning(), testTimeoutMs);
        const auto eye = [&] { return editor->viewport().camera().eye; };
        QTRY_VERIFY_WITH_TIMEOUT(editor->session()->why() != nullptr, testTimeoutMs);
        editor.press(Qt::Key_X);
        QVERIFY(glm::distance(eye(), {4, 1.6F, 4}) < 0.1F);
        editor.press(Qt::Key_V);
        QVERIFY(eye().z < 1 && eye().y > 1.7F);

        const Figure& avatar = editor->session()->client().own().figure;
        editor.press(Qt::Key_C);
        const Vec3 free = eye();
        editor.drag({40, 40}, {240, 40}, Qt::RightButton);
        QVERIFY(free.y > 4 && glm::distance(eye(), free) > 3 &&
                !editor->viewport().isMouseCaptured());
        editor.press(Qt::Key_B);
        editor.press(Qt::Key_6, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(avatar.gesture == Gesture::Bow && avatar.mood == Mood::Angry,
                                 testTimeoutMs);
        QCOMPARE(avatar.heading, 0.F);
    }

    void theInsetShowsOnlyWhatTheSelectionSees() {
        Window editor("agents:\n- {id: mira, position: [0, 0, 0], vision: {half_angle: 20}}\n- "
                      "{id: theo, position: [0, 0, 4], body: {colour: \"#ff00ff\"}}");
        select(editor, "mira");
        editor.press(Qt::Key_I);
        const auto theoInInset = [&] {
            const QImage picture = editor.picture();
            return pixelsLike(
                picture.copy(picture.width() * 2 / 3, 0, picture.width() / 3, picture.height() / 4),
                isMagenta);
        };
        QVERIFY(theoInInset() > 500);
        editor.type("vision.distance", "3");
        QCOMPARE(theoInInset(), 0);
    }

    void aCharacterIsDrawnWithItsTextureNearAndFar() {
        Window editor(pair);
        const auto stored =
            storeAsset(editor.scratch.path("world.yaml"), "knight", magentaCharacter());
        editor->document().commit(
            addAsset(editor.world(), Kind::Character, {"knight", *stored, "knight.glb"}));
        VERIFY_HOLDS(editor.find<QTreeWidget>("problems")->topLevelItem(0)->text(0).toStdString(),
                     "'coat.png'");
        select(editor, "mira");
        editor.press(Qt::Key_F);
        QCOMPARE(pixelsLike(editor.picture(), isMagenta), 0);
        editor.choose("looks.character", "knight");
        editor.press(Qt::Key_Escape);
        QVERIFY(pixelsLike(editor.picture(), isMagenta) > 2000);
        editor->viewport().orbit().frame({0, 1, 0}, 25);
        QVERIFY(pixelsLike(editor.picture(), isMagenta) > 8);
    }

    void theSheetOffersACharactersNamesAndDressesIt() {
        Window editor(pair);
        Asset knight = magentaCharacter();
        knight.materials[0].name = "coat";
        knight.parts = {{"Body", 0, static_cast<std::uint32_t>(knight.mesh.triangles.size())}};
        const Asset hat{.mesh = box({}, Vec3(0.4F), rgb(0x00ff00))};
        for (const auto& [kind, id, asset] :
             {std::tuple(Kind::Character, "knight", knight), {Kind::Model, "hat", hat}}) {
            const auto stored = storeAsset(editor.scratch.path("world.yaml"), id, asset);
            editor->document().commit(addAsset(editor.world(), kind, {id, *stored, id}));
        }
        const auto isGreen = [](const QColor& it) {
            return it.green() > 2 * (it.red() + it.blue()) + 40;
        };
        select(editor, "mira");
        editor.press(Qt::Key_F);
        select(editor, "folk");
        editor.click("looks.characters.add");
        QVERIFY(pixelsLike(editor.picture(), isMagenta) > 2000);

        editor.click("looks.colours.add");
        editor.choose("looks.colours.0.material", "coat");
        QCOMPARE(pixelsLike(editor.picture(), isMagenta), 0);
        editor.click("looks.accessories.add");
        editor.choose("looks.accessories.0.joint", "leftHand");
        QVERIFY(pixelsLike(editor.picture(), isGreen) > 300);

        select(editor, "mira");
        editor.click("looks.accessories.0.revert");
        QCOMPARE(pixelsLike(editor.picture(), isGreen), 0);
        editor.click("looks.accessories.revert");
        QVERIFY(pixelsLike(editor.picture(), isGreen) > 300);
        editor.click("looks.parts.add");
        VERIFY_HOLDS(editor.text(), "- {part: Body, chance: 1}");
        VERIFY_HOLDS(editor.text(), "- {model: hat, joint: leftHand}");
    }

    void lightFallsEvenlyRoundWhatHasACreaseAngle() {
        Window editor(pillarWorld);
        const auto shadesAcross = [&] {
            const QImage picture = editor.picture();
            const QPoint left = editor.pixelOf({-0.7F, 1, 0});
            const QPoint right = editor.pixelOf({0.7F, 1, 0});
            std::set<int> shades;
            for (int x = std::min(left.x(), right.x()); x < std::max(left.x(), right.x()); ++x) {
                shades.insert(picture.pixelColor(x, left.y()).red());
            }
            return shades.size();
        };
        usePillar(editor, 0, opaque);
        const std::size_t faceted = shadesAcross();
        usePillar(editor, 60, opaque);
        QVERIFY2(shadesAcross() > 2 * faceted, qPrintable(QString::number(faceted)));
    }

    void theGroundShowsThroughGlass() {
        Window editor(pillarWorld);
        const auto seen = [&] { return editor.picture().pixelColor(editor.pixelOf({0, 1, 0})); };
        usePillar(editor, 0, opaque);
        const QColor solid = seen();
        usePillar(editor, 0, opaque / 2);
        QVERIFY(std::abs(seen().green() - solid.green() / 2) < 10 && seen().red() > 150);
    }

    void whatIsMissingHasAStandInAndAProblemThatNamesItsFile() {
        Window editor(
            "ground: {size: [10, 10]}\nmodels: [{id: hut, file: assets/hut.asset}]\nsounds: [{id: "
            "song, file: assets/song.asset}]\nprops: [{id: p, shape: model, model: hut}]");
        const auto* problems = editor.find<QTreeWidget>("problems");
        VERIFY_HOLDS(problems->topLevelItem(0)->text(0).toStdString(), "assets/hut.asset");
        VERIFY_HOLDS(problems->topLevelItem(1)->text(0).toStdString(), "assets/song.asset");
        QVERIFY(pixelsLike(editor.picture(), isMagenta) > 500);
    }

    void anIdleEditorStopsDrawing() {
        Window editor(pair);
        PaintCounter counter;
        editor->viewport().installEventFilter(&counter);
        editor->viewport().setQuality(std::nullopt);
        select(editor, "mira");
        const auto restsForASecond = [&] {
            counter.paints = 0;
            QTest::qWait(1000);
            return counter.paints == 0;
        };
        QVERIFY(!restsForASecond());
        QVERIFY(restsForASecond() || restsForASecond() || restsForASecond() || restsForASecond());
    }

    void anOldOpenGlGetsAMessage() {
        QProcess process;
        process.setEnvironment(QProcess::systemEnvironment()
                               << "LIBGL_ALWAYS_SOFTWARE=1" << "MESA_GL_VERSION_OVERRIDE=2.1");
        process.start(QCoreApplication::applicationDirPath() + "/../bin/populace-editor",
                      {"--screenshot", "unwritten.png"});
        QVERIFY(process.waitForFinished(testTimeoutMs));
        QVERIFY(process.exitStatus() == QProcess::NormalExit && process.exitCode() == 1);
        VERIFY_HOLDS(process.readAllStandardError().toStdString(), "no OpenGL 3.3");
    }
};

POPULACE_WINDOW_TEST(LooksTest)

} // namespace looks_test

#include "looks_test.moc"
