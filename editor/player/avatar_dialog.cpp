#include "player/avatar_dialog.h"

#include "asset/asset_file.h"
#include "asset/conventions.h"
#include "core/file.h"
#include "net/bundles/custom_avatar.h"
#include "play/portrait.h"
#include "schema/describe.h"
#include "sim/commands.h"
#include "sim/visitors/input_validation.h"
#include "world/body_entry.h"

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

Random randomForGenes() {
    return Random(QRandomGenerator::global()->generate64());
}

} // namespace

AvatarDialog::AvatarDialog(const AvatarChoice& avatarChoice, const Project& world,
                           SceneRenderer& sceneRenderer, QWidget* parent)
    : QDialog(parent), avatarChoice_(avatarChoice), lastImported_(avatarChoice), world_(world),
      sceneRenderer_(sceneRenderer),
      name_(new QLineEdit(QString::fromStdString(avatarChoice.appearance.name))),
      bodies_(new QComboBox), portrait_(new QLabel), message_(new QLabel),
      fixButton_(new QPushButton(tr("Fix Position and Facing"))) {
    setObjectName("avatar");
    setWindowTitle(tr("Name and Avatar"));
    name_->setObjectName("name");
    bodies_->setObjectName("bodies");
    portrait_->setFixedSize(portraitSize);
    message_->setTextFormat(Qt::PlainText);
    message_->setWordWrap(true);

    auto* changes = new QHBoxLayout;
    const auto addChange = [&](const char* name, const QString& text, const auto& slot) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, slot);
        changes->addWidget(button);
    };
    addChange("shuffle", tr("Randomise"), [this] { setGenes(randomGenes(randomForGenes())); });
    addChange("mutate", tr("Mutate"),
              [this] { setGenes(mutated(avatarChoice_.appearance.genes, randomForGenes())); });
    addChange("import", tr("From a File…"), [this] { chooseFile(); });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    okButton_ = buttons->button(QDialogButtonBox::Ok);
    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(tr("&Name"), name_);
    form->addRow(tr("&Body"), bodies_);
    form->addRow(portrait_);
    form->addRow(changes);
    form->addRow(message_);
    form->addRow(fixButton_);
    form->addRow(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(name_, &QLineEdit::textChanged, this, [this] {
        okButton_->setEnabled(isPlainLine(this->avatarChoice().appearance.name, maxNameBytes));
    });
    connect(bodies_, &QComboBox::activated, this, [this] {
        avatarChoice_.appearance.wears = bodies_->currentData().toString().toStdString();
        avatarChoice_.avatar = avatarChoice_.appearance.wears == lastImported_.appearance.wears
                                   ? lastImported_.avatar
                                   : nullptr;
        refresh();
    });
    connect(fixButton_, &QPushButton::clicked, this,
            [this] { useAvatar(encodeAsset(withConventions(*avatarChoice_.avatar))); });
    connect(&importer_, &ImportProcess::finished, this, &AvatarDialog::handleImported);
    fillBodies();
}

AvatarChoice AvatarDialog::avatarChoice() const {
    AvatarChoice chosen = avatarChoice_;
    chosen.appearance.name = name_->text().simplified().toStdString();
    return chosen;
}

void AvatarDialog::fillBodies() {
    bodies_->clear();
    bodies_->addItem(tr("A stock body"), "");
    for (const Kind kind : {Kind::Character, Kind::Model}) {
        for (const auto& [handle, record] : world_.world.all(kind)) {
            const std::string& id = record->text(idKey);
            const auto asset = world_.assets.find(id);
            if (asset != world_.assets.end() && !net::parseAvatarId(id) &&
                (kind == Kind::Character || resolve<BodyEntry>(*record).avatar ||
                 !asset->second->gestureTable.gestures.empty())) {
                bodies_->addItem(QString::fromStdString(id), QString::fromStdString(id));
            }
        }
    }
    if (lastImported_.avatar) {
        bodies_->addItem(tr("Your own avatar"),
                         QString::fromStdString(lastImported_.appearance.wears));
    }
    bodies_->setCurrentIndex(
        std::max(bodies_->findData(QString::fromStdString(avatarChoice_.appearance.wears)), 0));
    refresh();
}

void AvatarDialog::setGenes(const Genes& genes) {
    avatarChoice_ = {{.genes = genes}};
    fillBodies();
}

void AvatarDialog::refresh() {
    const auto ofTheWorld = world_.assets.find(avatarChoice_.appearance.wears);
    const std::shared_ptr<const Asset> worn = avatarChoice_.avatar ? avatarChoice_.avatar
                                              : ofTheWorld != world_.assets.end()
                                                  ? ofTheWorld->second
                                                  : nullptr;
    const QSize pixels = portraitSize * devicePixelRatioF();
    QImage image =
        worn != nullptr
            ? sceneRenderer_.draw(
                  SceneRenderer::buildModelPreview(worn, Vec2(pixels.width(), pixels.height()),
                                                   sceneRenderer_.look()),
                  pixels)
            : renderPortrait(sceneRenderer_,
                             visitorProfile({}, {}, {.genes = avatarChoice_.appearance.genes}),
                             pixels, 0.3F);
    image.setDevicePixelRatio(devicePixelRatioF());
    portrait_->setPixmap(QPixmap::fromImage(image));
    const Diagnostics faults =
        avatarChoice_.avatar ? checkConventions(*avatarChoice_.avatar) : Diagnostics();
    fixButton_->setVisible(!faults.empty());
    message_->setText(!faults.empty()        ? QString::fromStdString(faults.front().message)
                      : avatarChoice_.avatar ? tr("Others see it only where the world allows that.")
                                             : QString());
}

void AvatarDialog::chooseFile() {
    const QString file = QFileDialog::getOpenFileName(
        this, tr("Choose an avatar"), {},
        tr("Figures (*.glb *.gltf *.vrm *.fbx *.dae *.wrl *.wrz *.gz);;All files (*)"));
    if (!file.isEmpty()) {
        import(file);
    }
}

void AvatarDialog::import(const QString& file) {
    if (!importer_.isRunning()) {
        message_->setText(tr("Reading %1…").arg(QFileInfo(file).fileName()));
        importer_.start(file, scratch_.path());
    }
}

void AvatarDialog::handleImported(const QJsonArray& imported, const QString& messages) {
    const QJsonObject first = imported.at(0).toObject();
    const auto bytes = readFile(scratch_.filePath(first["file"].toString()).toStdString());
    if (bytes) {
        useAvatar(*bytes);
    } else {
        const QString faults = messages.trimmed();
        message_->setText(faults.isEmpty() ? tr("That file could not be read.")
                                           : faults.right(400));
    }
}

void AvatarDialog::useAvatar(const std::string& avatar) {
    if (const auto worn = withAvatar(avatarChoice_, avatar)) {
        lastImported_ = avatarChoice_ = *worn;
        fillBodies();
    } else {
        message_->setText(QString::fromStdString(worn.diagnostics().front().message));
    }
}

} // namespace populace
