#include "shell/output_dialog.h"

#include "document/names.h"
#include "document/qt_text.h"
#include "replay/take.h"
#include "shell/preferences.h"
#include "world/film_entities.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace populace {
namespace {

constexpr int aspectRole = Qt::UserRole + 1;

QDoubleSpinBox* numberField(const char* name, double least, double most, double value,
                            const QString& unit = {}) {
    auto* field = new QDoubleSpinBox;
    field->setObjectName(name);
    field->setDecimals(3);
    field->setRange(least, most);
    field->setValue(value);
    field->setSuffix(unit);
    return field;
}

double timeOfLastKey(const World& world) {
    double last = 0;
    for (const FilmCamera& camera : camerasOf(world)) {
        for (const CameraKey& key : camera.keys) {
            last = std::max(last, key.time);
        }
    }
    return last;
}

QSpinBox* pixelsField(const char* name, int value) {
    auto* field = new QSpinBox;
    field->setObjectName(name);
    field->setRange(2, 16384);
    field->setValue(value);
    return field;
}

} // namespace

OutputDialog::OutputDialog(Purpose purpose, const Project& project, std::size_t inhabitants,
                           const Take& take, const QString& viewCamera, QWidget* parent)
    : QDialog(parent), purpose_(purpose), inhabitants_(inhabitants), run_(new QComboBox),
      from_(numberField("outputFrom", 0, 1e5, 0, tr(" s"))),
      to_(numberField("outputTo", 0, 1e5, 0, tr(" s"))),
      rate_(numberField("outputRate", 1, 240, 30)), format_(new QComboBox), estimate_(new QLabel) {
    setObjectName("outputDialog");
    setWindowTitle(purpose == Purpose::Export ? tr("Export the run") : tr("Render a film"));
    for (const auto& [id, asset] : project.assets) {
        modelBytes_ += 70.0 * static_cast<double>(asset->mesh.vertices.size());
        for (const Image& image : asset->images) {
            modelBytes_ += 0.3 * static_cast<double>(image.bytes.size());
        }
    }
    auto* form = new QFormLayout(this);
    listRuns(take, timeOfLastKey(project.world));
    form->addRow(tr("Of"), run_);
    form->addRow(tr("From"), from_);
    form->addRow(tr("To"), to_);
    form->addRow(tr("Frames a second"), rate_);
    format_->setObjectName("outputFormat");
    form->addRow(tr("Format"), format_);
    if (purpose == Purpose::Export) {
        format_->addItem(tr("Binary glTF"), "glb");
        format_->addItem(tr("Universal Scene Description"), "usda");
    } else {
        format_->addItem(tr("MP4 film with sound"), "mp4");
        format_->addItem(tr("Numbered PNG files"), "png");
        addPictureRows(*form, project.world, viewCamera);
    }
    estimate_->setObjectName("outputEstimate");
    form->addRow(estimate_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    accept_ = buttons->button(QDialogButtonBox::Ok);
    accept_->setObjectName("outputAccept");
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (const QDoubleSpinBox* field : {from_, to_, rate_}) {
        connect(field, &QDoubleSpinBox::valueChanged, this, &OutputDialog::refresh);
    }
    connect(format_, &QComboBox::currentIndexChanged, this, &OutputDialog::refresh);
    refresh();
}

/// The output ends with the cameras' last key, if there is one. Each item holds its end.
void OutputDialog::listRuns(const Take& take, double lastKey) {
    const double seconds = secondsAt(take.length());
    const double whole = std::floor(seconds * 1000) / 1000;
    run_->setObjectName("outputRun");
    run_->addItem(tr("A new run, without you in it"), lastKey > 0 ? lastKey : 10);
    if (seconds > 0) {
        const bool hasAvatar = !take.avatar.empty();
        const QString label = hasAvatar ? tr("The last take, of %L1 s, with you in it")
                                        : tr("The last take, which is %L1 s long");
        run_->addItem(label.arg(seconds, 0, 'f', 2),
                      lastKey > 0 ? std::min(lastKey, whole) : whole);
        // A fly-through is of the crowd, and not of whoever last walked about to test it.
        run_->setCurrentIndex(lastKey == 0 || (whole >= lastKey && !hasAvatar) ? 1 : 0);
    }
    const auto setEnd = [this] { to_->setValue(run_->currentData().toDouble()); };
    setEnd();
    connect(run_, &QComboBox::currentIndexChanged, this, setEnd);
}

bool OutputDialog::wantsNewRun() const {
    return run_->currentIndex() == 0;
}

void OutputDialog::addPictureRows(QFormLayout& form, const World& world,
                                  const QString& viewCamera) {
    camera_ = new QComboBox;
    camera_->setObjectName("outputCamera");
    const auto addCamera = [&](const QString& label, const QString& id, float aspect) {
        camera_->addItem(label, id);
        camera_->setItemData(camera_->count() - 1, aspect, aspectRole);
    };
    const std::vector<FilmCamera> cameras = camerasOf(world);
    if (const std::vector<Shot> shots = shotsOf(world); !shots.empty()) {
        addCamera(tr("The shots"), "",
                  std::ranges::find(cameras, shots.front().camera, &FilmCamera::id)->aspect);
    }
    for (const FilmCamera& camera : cameras) {
        const QString name = withNames(camera.id);
        addCamera(camera.cutaway
                      ? tr("%1, with a cutaway at %L2 m").arg(name).arg(double{*camera.cutaway})
                      : name,
                  toQString(camera.id), camera.aspect);
    }
    addCamera(tr("The Scene view"), viewCamera, FilmCamera().aspect);
    width_ = pixelsField("outputWidth", preferences::filmFormat().width);
    rate_->setValue(preferences::filmFormat().rate);
    connect(this, &QDialog::accepted, this,
            [this] { preferences::setFilmFormat({width_->value(), rate_->value()}); });
    height_ = pixelsField("outputHeight", 1080);
    clear_ = new QCheckBox(tr("Clear background, with shadows"));
    clear_->setObjectName("outputClear");
    passes_ = new QCheckBox(tr("Depth and id passes"));
    passes_->setObjectName("outputPasses");
    form.addRow(tr("Camera"), camera_);
    form.addRow(tr("Width"), width_);
    form.addRow(tr("Height"), height_);
    form.addRow(clear_);
    form.addRow(passes_);
    const auto keepAspect = [this] {
        height_->setValue(
            2 * qRound(width_->value() / camera_->currentData(aspectRole).toDouble() / 2));
    };
    keepAspect();
    connect(camera_, &QComboBox::currentIndexChanged, this, keepAspect);
    connect(width_, &QSpinBox::valueChanged, this, keepAspect);
    for (const QSpinBox* field : {width_, height_}) {
        connect(field, &QSpinBox::valueChanged, this, &OutputDialog::refresh);
    }
    connect(passes_, &QCheckBox::toggled, this, &OutputDialog::refresh);
}

QString OutputDialog::suffix() const {
    return format_->currentData().toString();
}

QString OutputDialog::filter() const {
    return QString("%1 (*.%2)").arg(format_->currentText(), suffix());
}

/// The rates are those of the samples.
double OutputDialog::estimatedBytes() const {
    const double frames = (to_->value() - from_->value()) * rate_->value();
    if (purpose_ == Purpose::Export) {
        const double asText = suffix() == "usda" ? 1.8 : 1;
        return asText *
               (modelBytes_ + 2e6 + static_cast<double>(inhabitants_) * (1e5 + 800 * frames));
    }
    const double sound = suffix() == "mp4" ? 16e3 * (to_->value() - from_->value()) : 0;
    return sound + frames * width_->value() * height_->value() *
                       ((suffix() == "mp4" ? 0.04 : 0.55) + (passes_->isChecked() ? 0.3 : 0));
}

void OutputDialog::refresh() {
    const bool hasFrames = to_->value() > from_->value();
    const double bytes = estimatedBytes();
    QString text = tr("Roughly %1.")
                       .arg(locale().formattedDataSize(static_cast<qint64>(bytes), 1,
                                                       QLocale::DataSizeSIFormat));
    if (suffix() == "glb" && bytes > UINT32_MAX) {
        text += ' ' + tr("A GLB file holds 4 GB, and USD any amount.");
    }
    estimate_->setText(hasFrames ? text : tr("It must end after it begins."));
    accept_->setEnabled(hasFrames);
    if (clear_ != nullptr) {
        clear_->setEnabled(suffix() == "png");
    }
}

QStringList OutputDialog::argumentsFor(const QString& file) const {
    const auto number = [](const QDoubleSpinBox* field) {
        return QString::number(field->value(), 'f', 3);
    };
    const QString stem =
        file.endsWith('.' + suffix(), Qt::CaseInsensitive) ? file.section('.', 0, -2) : file;
    QStringList arguments{"--from",    number(from_),
                          "--seconds", number(to_),
                          "--fps",     number(rate_),
                          "-o",        stem + (suffix() == "png" ? ".####." : ".") + suffix()};
    if (purpose_ == Purpose::Export) {
        return arguments;
    }
    arguments << "--size" << QString("%1x%2").arg(width_->value()).arg(height_->value());
    if (const QString camera = camera_->currentData().toString(); !camera.isEmpty()) {
        arguments << "--camera=" + camera;
    }
    if (clear_->isEnabled() && clear_->isChecked()) {
        arguments << "--clear";
    }
    if (passes_->isChecked()) {
        arguments << "--depth" << stem + ".depth.####.png" << "--ids" << stem + ".ids.####.png";
    }
    return arguments;
}

} // namespace populace
