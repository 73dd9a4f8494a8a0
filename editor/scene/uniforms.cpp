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

/// The shadow map's area grows in steps and its centre snaps to whole texels, so that shadows do
/// not shimmer as the camera moves.
glm::mat4 worldToShadow(const RenderScene& scene, const Quality& quality) {
    const Camera& camera = scene.camera;
    const float halfSize =
        8 * std::exp2(std::ceil(2 * std::log2(std::max(camera.focusDistance / 6, 1.F))) / 2);
    const float texel = 2 * halfSize / static_cast<float>(shadowMapSize(quality));
    const glm::mat4 view = glm::lookAt(Vec3(0), -scene.atmosphere.towardSun, Vec3(0, 1, 0));
    const Vec3 middle =
        glm::round(Vec3(view * glm::vec4(camera.eye + camera.forward() * camera.focusDistance, 1)) /
                   texel) *
        texel;
    const float depth = 2 * halfSize + 40;
    return glm::ortho(middle.x - halfSize, middle.x + halfSize, middle.y - halfSize,
                      middle.y + halfSize, -middle.z - depth, -middle.z + depth) *
           view;
}

} // namespace

Uniforms::Uniforms(const FrameGraph& graph, const JointTexture& joints) : top_(graph.top()) {
    set("shadowMap", QVariant::fromValue(graph.shadowMap()));
    set("drawn", QVariant::fromValue(graph.sceneColour()));
    set("depths", QVariant::fromValue(graph.sceneDepth()));
    set("joints", QVariant::fromValue(joints.texture()));
    update({}, {}, {1, 1});
}

void Uniforms::update(const RenderScene& scene, const Quality& quality, QSize pixels) {
    const Camera& camera = scene.camera;
    set("worldToClip", uniform(camera.worldToClip()));
    set("worldToShadow", uniform(worldToShadow(scene, quality)));
    set("eye", uniform(camera.eye));
    set("cutaway", camera.cutaway.height);
    set("viewAhead", uniform(camera.forward()));
    set("viewRight", uniform(camera.right() * camera.halfExtent().x));
    set("viewUp", uniform(camera.up() * camera.halfExtent().y));
    set("frame", QVector4D(static_cast<float>(pixels.width()), static_cast<float>(pixels.height()),
                           camera.nearPlane(),
                           2 * camera.halfExtent().x / static_cast<float>(pixels.width())));
    set("fineness", quality.supersampling);
    set("shadowTaps", quality.softShadows ? 4 : 1);
    set("seconds", static_cast<float>(std::fmod(scene.seconds, 3600)));

    const Atmosphere& air = scene.atmosphere;
    set("towardSun", uniform(air.towardSun));
    set("sunlight", uniform(air.sunlight));
    set("shade", uniform(air.shade));
    set("zenith", uniform(air.zenith));
    set("haze", uniform(air.haze));
    set("outline", uniform(air.outline));
    // The fog thins as the camera pulls back, so that the author can still see the ground.
    set("murk", 1 / std::max(air.visibility, 5 * (camera.focusDistance - 20)));

    const SenseOverlay& marks = scene.senseOverlay;
    const Vec2 gaze = direction(marks.gaze);
    set("markedPlace", QVector4D(marks.centre.x, marks.centre.y, gaze.x, gaze.y));
    set("markedHeights", QVector2D(marks.lowest, marks.highest));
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
