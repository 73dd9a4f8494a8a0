#include "scene/materials.h"

#include "scene/frame_graph.h"

#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>

#include <QFile>
#include <QMatrix4x4>

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace populace {
namespace {

using namespace Qt3DRender;

const Vec3 towardSun = glm::normalize(Vec3(0.55F, 0.8F, -0.45F));

QByteArray shaderCode(const QString& name, Pass pass) {
    QByteArray code = "#version 330 core\n";
    code += pass == Pass::Shadow ? "#define worldToTarget worldToShadow\n"
                                 : "#define worldToTarget worldToClip\n";
    for (const QString& part : {QString("common.glsl"), name}) {
        QFile file(":/scene/shaders/" + part);
        file.open(QIODevice::ReadOnly);
        code += file.readAll();
    }
    return code;
}

QRenderPass* newPass(Pass kind, const QString& vertex, const QString& fragment,
                     QCullFace::CullingMode culling) {
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(shaderCode(vertex, kind));
    program->setFragmentShaderCode(shaderCode(fragment, kind));
    auto* depth = new QDepthTest;
    depth->setDepthFunction(QDepthTest::LessOrEqual);
    auto* cull = new QCullFace;
    cull->setMode(culling);

    auto* pass = new QRenderPass;
    pass->addFilterKey(keyFor(kind));
    pass->setShaderProgram(program);
    pass->addRenderState(depth);
    pass->addRenderState(cull);
    return pass;
}

enum class Shadow { None, Cast };

QMaterial* newMaterial(Qt3DCore::QNode* owner, const QString& vertex, const QString& fragment,
                       Shadow shadow, QCullFace::CullingMode culling) {
    auto* technique = new QTechnique;
    technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    technique->addRenderPass(newPass(Pass::Colour, vertex, fragment, culling));
    if (shadow == Shadow::Cast) {
        technique->addRenderPass(newPass(Pass::Shadow, vertex, "shadow.frag", culling));
    }
    auto* material = new QMaterial(owner);
    material->setEffect(new QEffect);
    material->effect()->addTechnique(technique);
    return material;
}

QVariant uniform(const Vec3& vector) {
    return QVector3D(vector.x, vector.y, vector.z);
}

QVariant uniform(const glm::mat4& matrix) {
    return QMatrix4x4(&matrix[0][0]).transposed();
}

/// Half the width of the ground that the shadow map covers. It grows in steps, and its middle
/// moves in whole texels, so that shadows do not crawl as the camera moves.
float shadowReach(const Camera& camera) {
    return 24 * std::exp2(std::ceil(2 * std::log2(std::max(camera.interest / 20, 1.F))) / 2);
}

glm::mat4 worldToShadow(const Camera& camera) {
    const float reach = shadowReach(camera);
    const float texel = 2 * reach / shadowMapSize;
    const glm::mat4 view = glm::lookAt(Vec3(0), -towardSun, Vec3(0, 1, 0));
    const Vec3 middle =
        glm::round(Vec3(view * glm::vec4(camera.eye + camera.forward() * camera.interest, 1)) /
                   texel) *
        texel;
    return glm::ortho(middle.x - reach, middle.x + reach, middle.y - reach, middle.y + reach,
                      -middle.z - 3 * reach, -middle.z + 3 * reach) *
           view;
}

} // namespace

// Imported meshes are often wound both ways, so only our own figures are culled.
Materials::Materials(Qt3DCore::QNode* owner, QAbstractTexture* shadowMap, QAbstractTexture* poses)
    : owner_(owner),
      floor_(newMaterial(owner, "still.vert", "floor.frag", Shadow::None, QCullFace::NoCulling)),
      solid_(newMaterial(owner, "still.vert", "solid.frag", Shadow::Cast, QCullFace::NoCulling)),
      figure_(newMaterial(owner, "figure.vert", "figure.frag", Shadow::Cast, QCullFace::Back)),
      sky_(newMaterial(owner, "sky.vert", "sky.frag", Shadow::None, QCullFace::NoCulling)) {
    set("shadowMap", QVariant::fromValue(shadowMap));
    set("poses", QVariant::fromValue(poses));
    set("towardSun", uniform(towardSun));
    show({});
}

void Materials::show(const Picture& picture) {
    const Camera& camera = picture.camera;
    set("worldToClip", uniform(camera.worldToClip()));
    set("worldToShadow", uniform(worldToShadow(camera)));
    set("shadowTexel", 2 * shadowReach(camera) / shadowMapSize);
    set("eye", uniform(camera.eye));
    set("viewAhead", uniform(camera.forward()));
    set("viewRight", uniform(camera.right() * camera.spread().x));
    set("viewUp", uniform(camera.up() * camera.spread().y));
    set("hazeDistance", 220 + 5 * camera.interest);

    const SenseMarks& marks = picture.marks;
    const Vec2 gaze = direction(marks.gaze);
    set("markedPlace", QVector4D(marks.centre.x, marks.centre.y, gaze.x, gaze.y));
    set("markedSenses",
        QVector4D(marks.sight, marks.hearing, sine(marks.halfAngle), cosine(marks.halfAngle)));
}

void Materials::set(const QString& uniform, const QVariant& value) {
    QParameter*& parameter = uniforms_[uniform];
    if (parameter == nullptr) {
        parameter = new QParameter(uniform, value, owner_);
        for (QMaterial* material : {floor_, solid_, figure_, sky_}) {
            material->addParameter(parameter);
        }
    }
    parameter->setValue(value);
}

} // namespace populace
