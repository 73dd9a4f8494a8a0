#include "shell/plan_dialog.h"

#include "document/qt_text.h"
#include "schema/describe.h"
#include "shell/level_banner.h"
#include "spatial/area_index.h"
#include "world/entities.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QJsonArray>
#include <QJsonObject>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>

namespace populace {
namespace {

constexpr int planPixels = 420;

QDoubleSpinBox* newMetresBox(const char* name, double least, double value) {
    auto* box = new QDoubleSpinBox;
    box->setObjectName(name);
    box->setRange(least, 500);
    box->setSingleStep(0.1);
    box->setValue(value);
    box->setSuffix(' ' + tr("m"));
    return box;
}

QPixmap pictureOfWalls(const std::vector<Wall>& walls, const Area& bounds) {
    QPixmap picture(planPixels, planPixels);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const float scale = 0.92F * planPixels / std::max({bounds.size().x, bounds.size().y, 1.F});
    const auto pixelAt = [&](Vec2 point) {
        const Vec2 pixel = (point - bounds.centre()) * scale + planPixels / 2.F;
        return QPointF(pixel.x, pixel.y);
    };
    for (const Wall& wall : walls) {
        painter.setPen(QPen(Qt::black, std::max(wall.thickness * scale, 1.F)));
        painter.drawLine(pixelAt(wall.from), pixelAt(wall.to));
    }
    return picture;
}

} // namespace

PlanDrawing planDrawingOf(const QJsonObject& described) {
    PlanDrawing plan{described["id"].toString().toStdString()};
    for (std::size_t unit = 0; unit < lengthUnits.size(); ++unit) {
        if (described["units"].toString() == lengthUnits.at(unit).key) {
            plan.unit = unit;
        }
    }
    const QJsonObject layers = described["lines"].toObject();
    for (const QString& name : layers.keys()) {
        const QJsonArray numbers = layers[name].toArray();
        std::vector<PlanLine>& lines = plan.layers[name.toStdString()];
        for (qsizetype i = 0; i + 3 < numbers.size(); i += 4) {
            lines.push_back({glm::dvec2(numbers[i].toDouble(), numbers[i + 1].toDouble()),
                             glm::dvec2(numbers[i + 2].toDouble(), numbers[i + 3].toDouble())});
        }
    }
    return plan;
}

PlanDialog::PlanDialog(Document& document, PlanDrawing plan, QWidget* window)
    : QDialog(window), document_(document), plan_(std::move(plan)), layers_(new QListWidget),
      units_(newUnitsBox()), height_(newMetresBox("planHeight", 0.05, PlanSettings().height)),
      elevation_(newMetresBox("planElevation", -500, 0)),
      centre_(new QCheckBox(tr("Centre it on the ground"))), picture_(new QLabel),
      summary_(new QLabel) {
    setObjectName("planDialog");
    setWindowTitle(tr("Walls from a Floor Plan"));
    setAttribute(Qt::WA_DeleteOnClose);
    layers_->setObjectName("planLayers");
    const std::vector<std::string> likely = likelyWallLayers(plan_);
    for (const auto& [name, lines] : plan_.layers) {
        (new QListWidgetItem(toQString(name), layers_))
            ->setCheckState(std::ranges::count(likely, name) > 0 ? Qt::Checked : Qt::Unchecked);
    }
    units_->setCurrentIndex(static_cast<int>(guessPlanUnit(plan_, likely)));
    // The plans of a building's storeys line up only where they were drawn.
    centre_->setChecked(!addPlanWalls(document.world(), plan_, settings()) && !likely.empty());
    summary_->setTextFormat(Qt::PlainText);
    summary_->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    add_ = buttons->addButton(tr("Add Walls"), QDialogButtonBox::AcceptRole);
    add_->setObjectName("addPlanWalls");

    auto* form = new QFormLayout;
    form->addRow(tr("Layers"), layers_);
    form->addRow(tr("Units"), units_);
    form->addRow(tr("Height"), height_);
    form->addRow(tr("Elevation"), elevation_);
    form->addRow(QString(), centre_);
    auto* grid = new QGridLayout(this);
    grid->addLayout(form, 0, 0);
    grid->addWidget(picture_, 0, 1);
    grid->addWidget(summary_, 1, 0, 1, 2);
    grid->addWidget(buttons, 2, 0, 1, 2);

    connect(layers_, &QListWidget::itemChanged, this, [this, guessed = !likely.empty()]() mutable {
        if (!std::exchange(guessed, true)) {
            units_->setCurrentIndex(static_cast<int>(guessPlanUnit(plan_, settings().layers)));
        }
        preview();
    });
    connect(units_, &QComboBox::activated, this, &PlanDialog::preview);
    connect(centre_, &QCheckBox::clicked, this, &PlanDialog::preview);
    connect(buttons, &QDialogButtonBox::accepted, this, &PlanDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    preview();
}

PlanSettings PlanDialog::settings() const {
    PlanSettings chosen{.unit = static_cast<std::size_t>(units_->currentIndex()),
                        .height = static_cast<float>(height_->value()),
                        .centred = centre_->isChecked()};
    if (elevation_->value() != 0) {
        chosen.elevation = static_cast<float>(elevation_->value());
    }
    for (int row = 0; row < layers_->count(); ++row) {
        if (layers_->item(row)->checkState() == Qt::Checked) {
            chosen.layers.push_back(layers_->item(row)->text().toStdString());
        }
    }
    return chosen;
}

void PlanDialog::preview() {
    const auto adding = addPlanWalls(document_.world(), plan_, settings());
    std::vector<Wall> walls;
    Area bounds;
    for (std::size_t i = 0; adding && i + 1 < adding->edits.size(); ++i) {
        const Wall& wall = walls.emplace_back(resolve<Wall>(*adding->edits[i].record));
        bounds.expandTo(wall.from);
        bounds.expandTo(wall.to);
    }
    picture_->setPixmap(pictureOfWalls(walls, bounds));
    summary_->setText(
        adding
            ? toQString(sayCount("{} wall, on {:.1f} × {:.1f} m", "{} walls, on {:.1f} × {:.1f} m",
                                 walls.size(), bounds.size().x, bounds.size().y))
            : tr("No walls: %1.").arg(toQString(adding.diagnostics().front().message)));
    add_->setEnabled(static_cast<bool>(adding));
}

void PlanDialog::accept() {
    if (const auto adding = addPlanWalls(document_.world(), plan_, settings());
        adding && document_.commit(*adding)) {
        Selections added(adding->edits.size());
        std::ranges::transform(adding->edits, added.begin(),
                               [](const Edit& edit) { return Selection{edit.handle}; });
        document_.setSelections(added);
        QDialog::accept();
    }
}

} // namespace populace
