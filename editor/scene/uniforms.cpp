#include "scene/uniforms.h"

#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QTechniqueFilter>

#include <QMatrix4x4>

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace populace {
namespace {

QVariant uniform(const Vec3& vector) {
    return QVector3D(vector.x, vector.y, vector.z);
}

QVariant uniform(Colour colour) {
    return uniform(Vec3(colour.red, colour.green, colour.blue) / 255.F);
}

QVariant uniform(const glm::mat4& matrix) {
    return QMatrix4x4(&matrix[0][0]).transposed();
}

/// The map grows in steps, and its middle moves in whole texels, so that shadows do not crawl as
/// the camera moves.
glm::mat4 worldToShadow(const Picture& picture) {
    const Camera& camera = picture.camera;
    const float reach =
        8 * std::exp2(std::ceil(2 * std::log2(std::max(camera.interest / 6, 1.F))) / 2);
    const float texel = 2 * reach / static_cast<float>(shadowMapSize(picture.quality));
    const glm::mat4 view = glm::lookAt(Vec3(0), -picture.atmosphere.towardSun, Vec3(0, 1, 0));
    const Vec3 middle =
        glm::round(Vec3(view * glm::vec4(camera.eye + camera.forward() * camera.interest, 1)) /
                   texel) *
        texel;
    const float depth = 2 * reach + 40;
    return glm::ortho(middle.x - reach, middle.x + reach, middle.y - reach, middle.y + reach,
                      -middle.z - depth, -middle.z + depth) *
           view;
}

} // namespace

Uniforms::Uniforms(const FrameGraph& graph, const JointTexture& joints) : top_(graph.top()) {
    set("shadowMap", QVariant::fromValue(graph.shadowMap()));
    set("drawn", QVariant::fromValue(graph.drawn()));
    set("depths", QVariant::fromValue(graph.depths()));
    set("joints", QVariant::fromValue(joints.texture()));
    show({}, {1, 1});
}

void Uniforms::show(const Picture& picture, QSize pixels) {
    const Camera& camera = picture.camera;
    set("worldToClip", uniform(camera.worldToClip()));
    set("worldToShadow", uniform(worldToShadow(picture)));
    set("eye", uniform(camera.eye));
    set("viewAhead", uniform(camera.forward()));
    set("viewRight", uniform(camera.right() * camera.spread().x));
    set("viewUp", uniform(camera.up() * camera.spread().y));
    set("frame",
        QVector4D(static_cast<float>(pixels.width()), static_cast<float>(pixels.height()),
                  camera.nearest(), 2 * camera.spread().x / static_cast<float>(pixels.width())));
    set("fineness", picture.quality.fineness);
    set("shadowTaps", picture.quality.softShadows ? 4 : 1);
    set("seconds", static_cast<float>(std::fmod(picture.seconds, 3600)));

    const Atmosphere& air = picture.atmosphere;
    set("towardSun", uniform(air.towardSun));
    set("sunlight", uniform(air.sunlight));
    set("shade", uniform(air.shade));
    set("zenith", uniform(air.zenith));
    set("haze", uniform(air.haze));
    set("outline", uniform(air.outline));
    // From far above, the air is thinned so that the author can still see the ground.
    set("murk", 1 / std::max(air.visibility, 5 * (camera.interest - 20)));

    const SenseMarks& marks = picture.marks;
    const Vec2 gaze = direction(marks.gaze);
    set("markedPlace", QVector4D(marks.centre.x, marks.centre.y, gaze.x, gaze.y));
    set("markedSenses",
        QVector4D(marks.sight, marks.hearing, sine(marks.halfAngle), cosine(marks.halfAngle)));
}

void Uniforms::set(const QString& uniform, const QVariant& value) {
    Qt3DRender::QParameter*& parameter = parameters_[uniform];
    if (parameter == nullptr) {
        parameter = new Qt3DRender::QParameter(uniform, value);
        top_->addParameter(parameter);
    }
    parameter->setValue(value);
}

} // namespace populace
