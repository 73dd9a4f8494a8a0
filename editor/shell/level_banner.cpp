#include "shell/level_banner.h"

#include "asset/bounding_box.h"
#include "document/qt_text.h"
#include "operations/level_placement.h"
#include "schema/describe.h"
#include "world/body_entry.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace populace {
namespace {

/// A reimported model is in use already, or has its fixes.
bool isUntouchedModel(const World& world, const Record& entry) {
    const std::string& id = entry.text(idKey);
    return entry.find(keyOf<&BodyEntry::fixes>()) == nullptr &&
           resolve<Settings>(world.settings()).ground.model != id &&
           std::ranges::none_of(world.all(Kind::Prop), [&](const auto& prop) {
               return prop.second->text(keyOf<&Prop::model>()) == id;
           });
}

} // namespace

QComboBox* newUnitsBox() {
    auto* box = new QComboBox;
    box->setAccessibleName(tr("Units"));
    for (const LengthUnit& unit : lengthUnits) {
        box->addItem(toQString(translated(unit.name)));
    }
    return box;
}

LevelBanner::LevelBanner(Document& document, QWidget* parent)
    : QFrame(parent), document_(document), words_(new QLabel), units_(newUnitsBox()),
      up_(new QComboBox), centre_(new QCheckBox) {
    setObjectName("levelBanner");
    setFrameShape(StyledPanel);
    setAutoFillBackground(true);
    setAttribute(Qt::WA_NoMousePropagation);
    words_->setObjectName("levelGuess");
    words_->setTextFormat(Qt::PlainText);
    words_->setWordWrap(true);
    units_->setObjectName("levelUnits");
    up_->setObjectName("levelUp");
    up_->setAccessibleName(tr("Up axis"));
    up_->addItems({tr("Y is up"), tr("Z is up")});
    centre_->setObjectName("levelCentre");
    centre_->setAccessibleName(tr("Centre it on the ground"));
    auto* accept = new QPushButton(tr("OK"));

    auto* row = new QHBoxLayout;
    row->addWidget(units_);
    row->addWidget(up_);
    row->addWidget(centre_);
    row->addStretch();
    row->addWidget(accept);
    auto* column = new QVBoxLayout(this);
    column->addWidget(words_);
    column->addLayout(row);
    hide();

    connect(units_, &QComboBox::activated, this, &LevelBanner::placeAsChosen);
    connect(up_, &QComboBox::activated, this, &LevelBanner::placeAsChosen);
    connect(centre_, &QCheckBox::clicked, this, &LevelBanner::placeAsChosen);
    connect(accept, &QPushButton::clicked, this, &QWidget::hide);
    connect(&document, &Document::saved, this, &QWidget::hide);
    connect(&document, &Document::changed, this, &QWidget::hide);
}

bool LevelBanner::placeIfLevel(Handle asset, const Vec3& point) {
    const Project& project = document_.project();
    const Record& entry = *project.world.find(asset);
    const auto model = project.assets.find(entry.text(idKey));
    if (asset.kind != Kind::Model || model == project.assets.end() ||
        !isUntouchedModel(project.world, entry)) {
        return false;
    }
    const LevelGuess guess = guessLevel(model->second->mesh);
    if (guess.isLevel) {
        units_->setCurrentIndex(static_cast<int>(guess.reading.unit));
        up_->setCurrentIndex(guess.reading.zUp ? 1 : 0);
        centre_->setText(tr("Centre it: it lies %L1 km out").arg(guess.offset / 1000, 0, 'f', 1));
        centre_->setChecked(guess.reading.centred);
        centre_->setVisible(guess.reading.centred);
        guess_ = guess;
        model_ = asset;
        point_ = point;
        edit_ = document_.beginGesture();
        placeAsChosen();
    }
    return guess.isLevel;
}

void LevelBanner::placeAsChosen() {
    document_.cancelGesture(edit_);
    const LevelReading reading{static_cast<std::size_t>(units_->currentIndex()),
                               up_->currentIndex() == 1, centre_->isChecked()};
    const Look before = resolve<Settings>(document_.world().settings()).look;
    const auto placing = fixAndPlaceLevel(document_.project(), model_, reading, point_);
    const std::string id = idOf(document_.world(), {model_});
    if (placing && document_.commit(*placing, edit_)) {
        const Vec3 size = boundingBoxOf(document_.project().assets.at(id)->mesh).size();
        words_->setText(tr("Read like this, %1 is %L2 × %L3 m, and %L4 m high. Its lowest floor is "
                           "on the ground.")
                            .arg(toQString(id))
                            .arg(size.x, 0, 'f', 1)
                            .arg(size.z, 0, 'f', 1)
                            .arg(size.y, 0, 'f', 1));
        if (resolve<Settings>(document_.world().settings()).look != before) {
            words_->setText(words_->text() + ' ' + tr("The world's look is now Realistic."));
        }
        if (guess_.otherUnit && reading.unit == guess_.reading.unit) {
            words_->setText(words_->text() + '\n' +
                            tr("%1 If the size is wrong, choose other units below.")
                                .arg(toQString(describeDoubt(guess_))));
        }
        document_.select({placing->edits.front().handle});
        Q_EMIT placed();
    } else {
        words_->setText(tr("Read like this, %1 cannot be placed. Centre it, or choose other units.")
                            .arg(toQString(id)) +
                        '\n' + toQString(toText(placing.diagnostics())));
    }
    show();
}

} // namespace populace
