#include "shell/tool_options.h"

#include "document/names.h"
#include "document/qt_text.h"
#include "operations/presets.h"
#include "panels/icons.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolBar>

namespace populace {
namespace {

class ToolOptions {
public:
    ToolOptions(QToolBar& bar, Workbench& bench)
        : bar_(bar), bench_(bench), toolbox_(bench.toolbox) {}

    void addSpecies() {
        auto* box = new QComboBox;
        box->setObjectName("brushSpecies");
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(10);
        addLabelled(tr("Species"), box, [](const Toolbox& toolbox) {
            return QStringList{"addAgent", "addPopulation", "paint", "addStream", "addWalkway"}
                .contains(toolbox.toolName());
        });
        QObject::connect(box, &QComboBox::activated, box, [box, &toolbox = toolbox_] {
            BrushSettings brush = toolbox.brush();
            brush.species = box->currentData().toString().toStdString();
            toolbox.setBrush(brush);
        });
        const auto refill = [box, &bench = bench_] {
            box->clear();
            box->addItem(tr("(none)"), QString());
            for (const std::string& id : placeableSpecies(bench.document.world())) {
                box->addItem(withNames(id), toQString(id));
            }
            box->setCurrentIndex(box->findData(toQString(bench.toolbox.brush().species)));
        };
        QObject::connect(&bench_.document, &Document::changed, box, refill);
        QObject::connect(&toolbox_, &Toolbox::changed, box, refill);
    }

    void addBrushNumber(const char* name, const QString& label, const QString& unit, Limits limits,
                        double step, float BrushSettings::* member,
                        bool (*isUsed)(const Toolbox&)) {
        QDoubleSpinBox* box = addNumber(name, label, unit, limits, step, isUsed);
        QObject::connect(box, &QDoubleSpinBox::valueChanged, box,
                         [&toolbox = toolbox_, member](double number) {
                             BrushSettings brush = toolbox.brush();
                             brush.*member = static_cast<float>(number);
                             toolbox.setBrush(brush);
                         });
        follow(box, [box, member](const Toolbox& toolbox) {
            const QSignalBlocker silence(box);
            box->setValue(toolbox.brush().*member);
        });
    }

    void addSnapping() {
        QAction* snap = bar_.addAction(iconNamed("snap"), tr("Snap"));
        snap->setCheckable(true);
        QObject::connect(snap, &QAction::triggered, snap, [&toolbox = toolbox_](bool on) {
            toolbox.setSnap({on, toolbox.snap().step});
        });
        QDoubleSpinBox* step = addNumber(
            "gridStep", tr("Grid step"), tr("m"), {0.05, 50}, 0.25, [](const Toolbox& toolbox) {
                return toolbox.snap().on && (toolbox.tool() == nullptr || toolbox.tool()->snaps());
            });
        QObject::connect(step, &QDoubleSpinBox::valueChanged, step,
                         [&toolbox = toolbox_](double metres) {
                             toolbox.setSnap({toolbox.snap().on, static_cast<float>(metres)});
                         });
        follow(snap, [snap, step](const Toolbox& toolbox) {
            snap->setVisible(toolbox.tool() == nullptr || toolbox.tool()->snaps());
            snap->setChecked(toolbox.snap().on);
            const QSignalBlocker silence(step);
            step->setValue(toolbox.snap().step);
        });
    }

private:
    void follow(QObject* owner, const std::function<void(const Toolbox&)>& update) {
        QObject::connect(&toolbox_, &Toolbox::changed, owner,
                         [update, &toolbox = toolbox_] { update(toolbox); });
        update(toolbox_);
    }

    void addLabelled(const QString& label, QWidget* field, bool (*isUsed)(const Toolbox&)) {
        field->setAccessibleName(label);
        auto* pair = new QWidget;
        auto* row = new QHBoxLayout(pair);
        row->setContentsMargins(6, 0, 2, 0);
        row->addWidget(new QLabel(label));
        row->addWidget(field);
        QAction* action = bar_.addWidget(pair);
        follow(action,
               [action, isUsed](const Toolbox& toolbox) { action->setVisible(isUsed(toolbox)); });
    }

    QDoubleSpinBox* addNumber(const char* name, const QString& label, const QString& unit,
                              Limits limits, double step, bool (*isUsed)(const Toolbox&)) {
        auto* box = new QDoubleSpinBox;
        box->setObjectName(name);
        box->setSuffix(' ' + unit);
        box->setRange(limits.min, limits.max);
        box->setSingleStep(step);
        box->setKeyboardTracking(false);
        addLabelled(label, box, isUsed);
        return box;
    }

    QToolBar& bar_;
    Workbench& bench_;
    Toolbox& toolbox_;
};

} // namespace

void addToolOptions(QToolBar& bar, Workbench& bench) {
    bar.setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    ToolOptions options(bar, bench);
    options.addSpecies();
    options.addBrushNumber(
        "brushRadius", tr("Radius"), tr("m"), {BrushSettings::minRadius, BrushSettings::maxRadius},
        0.5, &BrushSettings::radius, [](const Toolbox& toolbox) {
            return toolbox.toolName().startsWith("paint") || toolbox.toolName() == "erase";
        });
    options.addBrushNumber("brushDensity", tr("Density"), tr("/m²"), {0.01, 4}, 0.05,
                           &BrushSettings::density,
                           [](const Toolbox& toolbox) { return toolbox.toolName() == "paint"; });
    options.addSnapping();
}

} // namespace populace
