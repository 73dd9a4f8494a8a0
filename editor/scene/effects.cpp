#include "scene/effects.h"

#include <Qt3DCore/QEntity>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QPolygonOffset>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>

#include <QFile>

namespace populace {
namespace {

using namespace Qt3DRender;

QByteArray shaderCode(const QString& name, Pass pass, bool textured) {
    QByteArray code = QString("#version 330 core\n#define SHADOW %1\n#define TEXTURED %2\n"
                              "const int headings = %3, elevations = %4, cell = %5;\nconst float "
                              "elevationStep = %6;\n")
                          .arg(pass == Pass::Shadow ? 1 : 0)
                          .arg(textured ? 1 : 0)
                          .arg(impostorHeadings)
                          .arg(impostorElevations)
                          .arg(impostorCell)
                          .arg(impostorElevationStep)
                          .toUtf8();
    for (const QString& part : {QString("common.glsl"), name}) {
        QFile file(":/scene/shaders/" + part);
        file.open(QIODevice::ReadOnly);
        code += file.readAll();
    }
    return code;
}

void addStates(QRenderPass& pass, Pass kind, bool twoSided) {
    auto* depth = new QDepthTest;
    depth->setDepthFunction(QDepthTest::LessOrEqual);
    pass.addRenderState(depth);
    auto* cull = new QCullFace;
    cull->setMode(twoSided ? QCullFace::NoCulling : QCullFace::Back);
    pass.addRenderState(cull);
    if (kind == Pass::Shadow) { // A lit face must not shade itself.
        auto* offset = new QPolygonOffset;
        offset->setScaleFactor(3.5F);
        pass.addRenderState(offset);
    } else if (kind == Pass::Water) {
        auto* blend = new QBlendEquationArguments;
        blend->setSourceRgba(QBlendEquationArguments::SourceAlpha);
        blend->setDestinationRgba(QBlendEquationArguments::OneMinusSourceAlpha);
        pass.addRenderState(blend);
        pass.addRenderState(new QBlendEquation);
        pass.addRenderState(new QNoDepthMask);
    }
}

QString vertexShaderOf(Surface surface) {
    return surface == Surface::Figure     ? "figure.vert"
           : surface == Surface::Impostor ? "impostor.vert"
                                          : "still.vert";
}

} // namespace

QEffect* Effects::seen(const DrawnMesh& mesh) {
    constexpr std::array fragments{"ground.frag", "paving.frag", "solid.frag",   "cloud.frag",
                                   "water.frag",  "figure.frag", "impostor.frag"};
    return effectOf({mesh.surface == Surface::Water ? Pass::Water : Pass::Opaque,
                     vertexShaderOf(mesh.surface),
                     fragments.at(static_cast<std::size_t>(mesh.surface)),
                     !mesh.image.bytes.empty(), mesh.twoSided});
}

QEffect* Effects::shadow(const DrawnMesh& mesh) {
    return effectOf({Pass::Shadow, vertexShaderOf(mesh.surface),
                     mesh.surface == Surface::Impostor ? "impostor.frag" : "shadow.frag",
                     !mesh.image.bytes.empty(), mesh.twoSided});
}

QEffect* Effects::screen(Pass pass) {
    return effectOf({pass, "screen.vert", pass == Pass::Sky ? "sky.frag" : "ink.frag"});
}

QEffect* Effects::effectOf(const Recipe& recipe) {
    QEffect*& effect = made_[recipe];
    if (effect != nullptr) {
        return effect;
    }
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(shaderCode(recipe.vertex, recipe.pass, recipe.textured));
    program->setFragmentShaderCode(shaderCode(recipe.fragment, recipe.pass, recipe.textured));
    auto* pass = new QRenderPass;
    pass->addFilterKey(keyFor(recipe.pass));
    pass->setShaderProgram(program);
    addStates(*pass, recipe.pass, recipe.twoSided);

    auto* technique = new QTechnique;
    technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    technique->addRenderPass(pass);
    effect = new QEffect;
    effect->addTechnique(technique);
    effect->setParent(owner_);
    return effect;
}

} // namespace populace
