#include "panels/studio/clip_summary.h"

#include "document/qt_text.h"

#include <QLocale>

namespace populace {

QString nearestAxisName(const Vec3& axisVector) {
    const Vec3 size = glm::abs(axisVector);
    const int axis = size.x >= std::max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    return QString(axisVector[axis] < 0 ? "−" : "+") + QString("XYZ").at(axis);
}

QString unitOf(float legLength) {
    constexpr float usualLeg = 0.84F;
    const float metres = usualLeg / legLength;
    for (const auto& [size, name] : {std::pair(1.F, tr("metres")),
                                     {0.3048F, tr("feet")},
                                     {0.1F, tr("decimetres")},
                                     {0.0254F, tr("inches")},
                                     {0.01F, tr("centimetres")},
                                     {0.001F, tr("millimetres")}}) {
        if (metres > size / 1.35F && metres < size * 1.35F) {
            return name;
        }
    }
    return tr("units of about %L1 m").arg(metres, 0, 'g', 2);
}

QString clipSummary(const ClipEditSession::OpenClip& openClip, const FitError& played) {
    if (!openClip.fit) {
        return tr("The clip cannot be retargeted: %1. You can also map its 15 bones by hand.")
            .arg(QString::fromStdString(openClip.fit.diagnostics().front().message));
    }
    const FitError& fitError = openClip.fit->report.fitError;
    const SourceAxes& bearings = openClip.fit->report.sourceAxes;
    const ClipImportSettings& given = openClip.entry.reading;
    const QStringList read{
        given.unit ? tr("units of %L1 m").arg(*given.unit) : unitOf(bearings.legLength),
        tr("%1 up").arg(nearestAxisName(bearings.up)),
        tr("facing %1").arg(nearestAxisName(bearings.facing)),
        tr("%L1 frames a second")
            .arg(given.frameRate ? *given.frameRate : 1 / openClip.asset->clips.front().frameTime,
                 0, 'g', 4),
        bearings.droppedFrames > 1    ? tr("first %L1 frames dropped").arg(bearings.droppedFrames)
        : bearings.droppedFrames == 1 ? tr("first frame dropped")
                                      : tr("first frame kept")};
    const QStringList fitted{
        tr("Bone map confidence %L1%").arg(qRound(100 * std::ranges::min(openClip.confidence))),
        tr("limb error %L1°").arg(degrees(fitError.limbError), 0, 'f', 1),
        tr("foot slide %L1 cm/s as played, and %L2 in the source")
            .arg(100 * played.footSlide, 0, 'f', 1)
            .arg(100 * fitError.sourceFootSlide, 0, 'f', 1),
        tr("%L1 cm under the floor").arg(100 * played.floorDepth, 0, 'f', 1),
        tr("loop error %L1°").arg(degrees(openClip.seamError), 0, 'f', 1)};
    return tr("Imported as %1\n%2").arg(read.join("  ·  "), fitted.join("  ·  "));
}

} // namespace populace
