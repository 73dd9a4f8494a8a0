#include "panels/palette/palette.h"

#include "core/language.h"
#include "operations/gene_editing.h"
#include "operations/presets.h"
#include "panels/palette/scenery_entries.h"
#include "panels/tool_drag.h"
#include "play/portrait.h"
#include "tools/click_tools.h"

namespace populace {
namespace {

/// Null for the inhabitants, which come first.
const SceneryEntry* sceneryEntryIn(int row) {
    const auto index = static_cast<std::size_t>(row);
    return index < presets().size() ? nullptr : &sceneryEntries().at(index - presets().size());
}

} // namespace

Palette::Palette(Workbench& bench, QWidget* parent) : QListWidget(parent), bench_(bench) {
    setObjectName("palette");
    setAccessibleName(tr("Presets"));
    setIconSize({44, 44});
    setSpacing(1);
    setDragEnabled(true);
    for (const Preset& preset : presets()) {
        (new QListWidgetItem(QString::fromStdString(preset.label), this))
            ->setToolTip(QString::fromStdString(preset.help));
    }
    for (const SceneryEntry& entry : sceneryEntries()) {
        auto* added = new QListWidgetItem(QString::fromStdString(entry.label), this);
        added->setToolTip(QString::fromStdString(entry.help));
        added->setFlags(added->flags().setFlag(Qt::ItemIsDragEnabled, entry.takesOneClick));
    }
    connect(this, &QListWidget::itemClicked, this, &Palette::choose);
    connect(this, &QListWidget::itemActivated, this, &Palette::choose);
    connect(&bench.toolbox, &Toolbox::changed, this, [this] {
        if (bench_.toolbox.tool() == nullptr) {
            clearSelection();
        }
    });
}

void Palette::choose(const QListWidgetItem* item) {
    if (const SceneryEntry* entry = sceneryEntryIn(row(item))) {
        bench_.toolbox.activateTool("preset", entry->makeTool(bench_.document));
        return;
    }
    const Preset& preset = presets().at(static_cast<std::size_t>(row(item)));
    Toolbox& toolbox = bench_.toolbox;
    if (toolbox.toolName() != "paint") {
        toolbox.activateTool(
            "preset", makePlaceTool(tr("Click the ground to place a new %1")
                                        .arg(QString::fromStdString(midSentence(preset.label))),
                                    [this, &preset](const Vec3& point, float heading) {
                                        place(bench_.document, preset, point, heading);
                                    }));
    }
    BrushSettings brush = toolbox.brush();
    brush.species = preset.id;
    toolbox.setBrush(brush);
}

void Palette::startDrag(Qt::DropActions /*actions*/) {
    bench_.toolbox.deactivateTool();
    choose(currentItem());
    dragTool(*this, bench_.toolbox);
}

void Palette::setShown(bool shown) {
    if (!shown || !item(0)->icon().isNull()) {
        return;
    }
    int i = 0;
    for (const Preset& preset : presets()) {
        const Profile profile = sampleProfile(
            speciesOf(preset, bench_.document.plugins().catalogue()), Random()[preset.id]);
        item(i++)->setIcon(QPixmap::fromImage(renderPortrait(
            bench_.sceneSync.sceneRenderer(), profile, 2 * iconSize(), radians(-14))));
    }
    const QSize pixels = 2 * iconSize();
    SceneRenderer& sceneRenderer = bench_.sceneSync.sceneRenderer();
    for (const SceneryEntry& entry : sceneryEntries()) {
        item(i++)->setIcon(QPixmap::fromImage(
            sceneRenderer.draw(SceneRenderer::buildModelPreview(
                                   std::make_shared<const Asset>(Asset{.mesh = entry.sample}),
                                   Vec2(pixels.width(), pixels.height()), sceneRenderer.look()),
                               pixels)));
    }
}

} // namespace populace
