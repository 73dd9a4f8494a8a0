#include "scene/uniforms.h"

#include "scene/daylight.h"
#include "scene/light_clusters.h"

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
/// not shimmer as the camera moves. `widening` multiplies its side.
glm::mat4 worldToShadow(const RenderScene& scene, const Quality& quality, float widening = 1) {
    const Camera& camera = scene.camera;
    const float halfSize =
        widening * 8 *
        std::exp2(std::ceil(2 * std::log2(std::max(camera.focusDistance / 6, 1.F))) / 2);
    const float texel = 2 * halfSize / static_cast<float>(shadowMapSize(quality));
    const Vec3& sun = scene.atmosphere.towardSun;
    const glm::mat4 view =
        glm::lookAt(Vec3(0), -sun, sun.x == 0 && sun.z == 0 ? Vec3(0, 0, 1) : Vec3(0, 1, 0));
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
    set("outputKind", static_cast<int>(scene.output));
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

void Uniforms::updateLighting(const RenderScene& scene, const Quality& quality,
                              const LampTextures& lamps, bool hasTranslucency) {
    constexpr float farShadowWidening = 5;
    const Daylight daylight = daylightOf(scene.atmosphere);
    set("sunColour", uniform(daylight.sun));
    set("zenithColour", uniform(daylight.zenith));
    set("hazeColour", uniform(daylight.haze));
    set("cloudColour", uniform(daylight.cloud));
    set("lightFromAbove", uniform(daylight.fromAbove));
    set("lightFromBelow", uniform(daylight.fromBelow));
    set("brighterSide", uniform(daylight.brighterSide));
    set("clouds", scene.atmosphere.clouds);
    set("indoors", scene.atmosphere.indoors);
    set("emissionScale", std::exp2(scene.atmosphere.exposure));

    set("worldToFarShadow", uniform(worldToShadow(scene, quality, farShadowWidening)));
    set("filterWidth", quality.softShadows ? 3 : quality.resolution < 0.6F ? 1 : 2);
    set("occlusionTaps", quality.softShadows ? 10 : 6);
    set("hasTranslucency", hasTranslucency);

    set("lamps", QVariant::fromValue(lamps.lamps.texture()));
    set("clusters", QVariant::fromValue(lamps.clusters.texture()));
    set("lampShadows", QVariant::fromValue(lamps.shadows.texture()));
    set("lampsPerCluster", lamps.isEmpty()       ? 0
                           : quality.softShadows ? clusterSize
                                                 : static_cast<int>(16 * quality.resolution));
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
