#include "panels/studio/bone_editor.h"

#include "panels/properties/value_editors.h"
#include "retarget/detail_joints.h"
#include "schema/lookup.h"

#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QMouseEvent>
#include <QPainter>

#include <ranges>

namespace populace {
namespace {

/// The bone itself, or the one that a detail bone hangs from.
std::size_t mainBoneOf(std::size_t bone) {
    return bone < BoneCount ? bone : mainBoneOf(static_cast<std::size_t>(fullBones()[bone].parent));
}

/// The fingers come last, each with its phalanges together.
std::vector<std::size_t> bonesInListOrder() {
    std::vector<std::size_t> bones;
    for (std::size_t bone = 0; bone < fullBoneCount; ++bone) {
        if (bone < fingerBone(0, 0, 0) || bone >= collarBone(0)) {
            bones.push_back(bone);
        }
    }
    for (std::size_t finger = 0; finger < std::size_t{2} * FingerCount; ++finger) {
        for (std::size_t phalanx = 0; phalanx < phalanges; ++phalanx) {
            bones.push_back(fingerBone(finger / FingerCount, finger % FingerCount, phalanx));
        }
    }
    return bones;
}

std::optional<std::size_t> detectedJoint(const Rig& rig, BoneMap map, Bone bone) {
    if (const std::size_t* joint = jointOf(map, bone)) {
        return *joint;
    }
    const std::optional<DetailJoint> detail = findDetailJoints(rig, map).at(bone);
    return detail ? std::optional(detail->joint) : std::nullopt;
}

} // namespace

BodyDiagram::BodyDiagram(ClipEditSession& clipSession, QWidget* parent)
    : QWidget(parent), clipSession_(clipSession) {
    setObjectName("bodyDiagram");
    setAccessibleName(tr("The body's bones"));
    setToolTip(tr("Click a bone, and then the source joint to map it to. Green is a confident "
                  "match, and red a doubtful one."));
    setMinimumSize(120, 100);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&clipSession, &ClipEditSession::changed, this, qOverload<>(&QWidget::update));
}

QPoint BodyDiagram::pixelOf(Bone bone) const {
    static const Pose rest = toModelSpace(stockBones(), restPose(stockBones()));
    const Vec3& place = rest[bone].translation;
    const float across = static_cast<float>(width() - 20) / (2 * rest[LeftHand].translation.x);
    const float upward = static_cast<float>(height() - 18) /
                         (rest[Head].translation.y - rest[LeftFoot].translation.y);
    return QPointF(width() / 2.0 + place.x * std::min(across, 1.7F * upward),
                   9 + (rest[Head].translation.y - place.y) * upward)
        .toPoint();
}

void BodyDiagram::paintEvent(QPaintEvent* /*event*/) {
    const ClipEditSession::OpenClip* openClip = clipSession_.openClip();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().mid(), 4, Qt::SolidLine, Qt::RoundCap));
    for (std::uint8_t bone = 1; bone < BoneCount; ++bone) {
        painter.drawLine(pixelOf(Bone{bone}),
                         pixelOf(static_cast<Bone>(stockBones()[bone].parent)));
    }
    for (std::uint8_t bone = 0; bone < BoneCount && openClip != nullptr; ++bone) {
        const bool chosen = bone == mainBoneOf(clipSession_.bone());
        painter.setPen(chosen ? QPen(palette().text(), 2.5) : QPen(palette().dark(), 1));
        painter.setBrush(
            QColor::fromHsvF(0.36F * square(openClip->confidence.at(bone)), 0.7F, 0.85F));
        painter.drawEllipse(pixelOf(Bone{bone}), chosen ? 7 : 5, chosen ? 7 : 5);
    }
    painter.setPen(palette().placeholderText().color());
    painter.drawText(rect(), int{Qt::AlignBottom} | int{Qt::AlignLeft}, tr("its right"));
    painter.drawText(rect(), int{Qt::AlignBottom} | int{Qt::AlignRight}, tr("its left"));
}

void BodyDiagram::mousePressEvent(QMouseEvent* event) {
    clipSession_.setBone(Bone{std::ranges::min(
        std::views::iota(std::uint8_t{0}, std::uint8_t{BoneCount}), {}, [&](std::uint8_t bone) {
            return (pixelOf(Bone{bone}) - event->pos()).manhattanLength();
        })});
}

BoneEditor::BoneEditor(ClipEditSession& clipSession, QWidget* parent)
    : QWidget(parent), clipSession_(clipSession), bone_(new NoWheelComboBox),
      joint_(new NoWheelComboBox) {
    bone_->setObjectName("bone");
    bone_->setAccessibleName(tr("Bone"));
    for (const std::size_t bone : bonesInListOrder()) {
        bone_->addItem(QString::fromStdString(rowOf<&BoneEdit::bone>().names.at(bone).label),
                       static_cast<int>(bone));
    }
    joint_->setObjectName("joint");
    joint_->setAccessibleName(tr("The source joint for this bone"));
    auto* turns = new QHBoxLayout;
    turns->setSpacing(2);
    for (std::size_t axis = 0; QDoubleSpinBox * &box : turn_) {
        const QString name = QString("xyz").at(static_cast<qsizetype>(axis++));
        box = new QDoubleSpinBox;
        box->setObjectName("turn." + name);
        box->setAccessibleName(tr("Rotation offset about %1").arg(name));
        box->setToolTip(tr("Rotates the bone about %1 in every frame, for example to match an "
                           "A-pose to a T-pose.")
                            .arg(name));
        box->setRange(-180, 180);
        box->setDecimals(0);
        box->setSuffix("°");
        box->setKeyboardTracking(false);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        turns->addWidget(box);
        connect(box, &QDoubleSpinBox::valueChanged, this, [this] {
            clipSession_.turnBone({turn_[0]->value(), turn_[1]->value(), turn_[2]->value()});
        });
    }
    auto* form = new QFormLayout;
    form->setVerticalSpacing(2);
    form->addRow(tr("Bone"), bone_);
    form->addRow(tr("Source joint"), joint_);
    form->addRow(tr("Rotation offset"), turns);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(new BodyDiagram(clipSession), 1);
    layout->addLayout(form);

    connect(&clipSession, &ClipEditSession::changed, this, &BoneEditor::refresh);
    connect(bone_, &QComboBox::activated, this,
            [this] { clipSession_.setBone(static_cast<Bone>(bone_->currentData().toInt())); });
    connect(joint_, &QComboBox::activated, this, [this](int index) {
        clipSession_.mapBone(index == 0 ? "" : joint_->currentText().toStdString());
    });
}

void BoneEditor::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
}

void BoneEditor::refresh() {
    const ClipEditSession::OpenClip* openClip = isVisible() ? clipSession_.openClip() : nullptr;
    if (openClip == nullptr) {
        return;
    }
    const Rig& rig = openClip->asset->rig;
    const auto found =
        std::ranges::find(openClip->entry.bones, clipSession_.bone(), &BoneEdit::bone);
    const BoneEdit edit = found != openClip->entry.bones.end() ? *found : BoneEdit();
    const Bone bone = clipSession_.bone();
    const bool followsNeighbours = bone == Spine || bone == Neck;
    const auto detected =
        openClip->fit ? detectedJoint(rig, openClip->fit->report.map, bone) : std::nullopt;
    bone_->setCurrentIndex(bone_->findData(int{bone}));
    joint_->clear();
    joint_->setEnabled(!followsNeighbours);
    joint_->addItem(
        followsNeighbours                       ? tr("from neighbouring bones")
        : !openClip->fit || !edit.joint.empty() ? tr("automatic")
        : detected ? tr("%1 (detected)").arg(QString::fromStdString(jointLabel(rig, *detected)))
                   : tr("none detected"));
    for (std::size_t joint = 0; joint < rig.size(); ++joint) {
        joint_->addItem(QString::fromStdString(jointLabel(rig, joint)));
    }
    joint_->setCurrentText(QString::fromStdString(edit.joint));
    for (int axis = 0; QDoubleSpinBox * box : turn_) {
        const QSignalBlocker silence(box);
        box->setValue(edit.turn[axis++]);
    }
}

} // namespace populace
