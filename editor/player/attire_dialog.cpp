#include "player/attire_dialog.h"

#include "asset/conventions.h"
#include "asset/stored.h"
#include "core/file.h"
#include "net/parcels/own_avatar.h"
#include "play/likeness.h"
#include "sim/commands.h"
#include "sim/visitors/speech.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QJsonObject>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>

namespace populace {
namespace {

constexpr QSize portraitSize(360, 220);

Random chance() {
    return Random(QRandomGenerator::global()->generate64());
}

} // namespace

AttireDialog::AttireDialog(const Attire& attire, const Project& world, Theatre& theatre,
                           QWidget* parent)
    : QDialog(parent), attire_(attire), brought_(attire), world_(world), theatre_(theatre),
      name_(new QLineEdit(QString::fromStdString(attire.guise.name))), bodies_(new QComboBox),
      portrait_(new QLabel), remark_(new QLabel),
      mend_(new QPushButton(tr("Stand It Upright, Facing Forward"))) {
    setObjectName("attire");
    setWindowTitle(tr("Name and Avatar"));
    name_->setObjectName("name");
    bodies_->setObjectName("bodies");
    portrait_->setFixedSize(portraitSize);
    remark_->setTextFormat(Qt::PlainText);
    remark_->setWordWrap(true);

    auto* changes = new QHBoxLayout;
    const auto addChange = [&](const char* name, const QString& text, const auto& slot) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, slot);
        changes->addWidget(button);
    };
    addChange("shuffle", tr("Someone Else"), [this] { setGenes(drawnGenes(chance())); });
    addChange("mutate", tr("A Relative"),
              [this] { setGenes(mutated(attire_.guise.genes, chance())); });
    addChange("import", tr("From a File…"), [this] { chooseFile(); });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    done_ = buttons->button(QDialogButtonBox::Ok);
    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(tr("&Name"), name_);
    form->addRow(tr("&Body"), bodies_);
    form->addRow(portrait_);
    form->addRow(changes);
    form->addRow(remark_);
    form->addRow(mend_);
    form->addRow(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(name_, &QLineEdit::textChanged, this,
            [this] { done_->setEnabled(isPlainLine(this->attire().guise.name, longestName)); });
    connect(bodies_, &QComboBox::activated, this, [this] {
        attire_.guise.wears = bodies_->currentData().toString().toStdString();
        attire_.avatar = attire_.guise.wears == brought_.guise.wears ? brought_.avatar : nullptr;
        refresh();
    });
    connect(mend_, &QPushButton::clicked, this,
            [this] { wear(encodeAsset(withConventions(*attire_.avatar))); });
    connect(&importer_, &ImportProcess::finished, this, &AttireDialog::collect);
    fillBodies();
}

Attire AttireDialog::attire() const {
    Attire chosen = attire_;
    chosen.guise.name = name_->text().simplified().toStdString();
    return chosen;
}

void AttireDialog::fillBodies() {
    bodies_->clear();
    bodies_->addItem(tr("A stock body"), "");
    for (const Kind kind : {Kind::Character, Kind::Model}) {
        for (const auto& [handle, record] : world_.world.all(kind)) {
            const std::string& id = record->text(idKey);
            const auto asset = world_.assets.find(id);
            if (asset != world_.assets.end() && !net::avatarIn(id) &&
                (kind == Kind::Character || !asset->second->gestureTable.gestures.empty())) {
                bodies_->addItem(QString::fromStdString(id), QString::fromStdString(id));
            }
        }
    }
    if (brought_.avatar) {
        bodies_->addItem(tr("Your own avatar"), QString::fromStdString(brought_.guise.wears));
    }
    bodies_->setCurrentIndex(
        std::max(bodies_->findData(QString::fromStdString(attire_.guise.wears)), 0));
    refresh();
}

void AttireDialog::setGenes(const Genes& genes) {
    attire_ = {{.genes = genes}};
    fillBodies();
}

void AttireDialog::refresh() {
    const auto ofTheWorld = world_.assets.find(attire_.guise.wears);
    const Asset* worn = attire_.avatar                      ? attire_.avatar.get()
                        : ofTheWorld != world_.assets.end() ? ofTheWorld->second.get()
                                                            : nullptr;
    const QSize pixels = portraitSize * devicePixelRatioF();
    QImage image =
        worn != nullptr
            ? theatre_.draw(Theatre::exhibit(*worn, Vec2(pixels.width(), pixels.height())), pixels)
            : likenessOf(theatre_, visitorProfile({}, {}, {.genes = attire_.guise.genes}), pixels,
                         0.3F);
    image.setDevicePixelRatio(devicePixelRatioF());
    portrait_->setPixmap(QPixmap::fromImage(image));
    const Diagnostics faults = attire_.avatar ? checkConventions(*attire_.avatar) : Diagnostics();
    mend_->setVisible(!faults.empty());
    remark_->setText(!faults.empty()  ? QString::fromStdString(faults.front().message)
                     : attire_.avatar ? tr("Others see it only where the world allows that.")
                                      : QString());
}

void AttireDialog::chooseFile() {
    const QString file = QFileDialog::getOpenFileName(
        this, tr("Choose an avatar"), {},
        tr("Figures (*.glb *.gltf *.vrm *.fbx *.dae *.wrl *.wrz *.gz);;All files (*)"));
    if (!file.isEmpty()) {
        import(file);
    }
}

void AttireDialog::import(const QString& file) {
    if (!importer_.isRunning()) {
        remark_->setText(tr("Reading %1…").arg(QFileInfo(file).fileName()));
        importer_.start(file, scratch_.path());
    }
}

void AttireDialog::collect(const QJsonArray& imported, const QString& remarks) {
    const QJsonObject first = imported.at(0).toObject();
    const auto bytes = readFile(scratch_.filePath(first["file"].toString()).toStdString());
    if (bytes) {
        wear(*bytes);
    } else {
        const QString faults = remarks.trimmed();
        remark_->setText(faults.isEmpty() ? tr("That file could not be read.") : faults.right(400));
    }
}

void AttireDialog::wear(const std::string& avatar) {
    if (const auto worn = wearing(attire_, avatar)) {
        brought_ = attire_ = *worn;
        fillBodies();
    } else {
        remark_->setText(QString::fromStdString(worn.diagnostics().front().message));
    }
}

} // namespace populace
