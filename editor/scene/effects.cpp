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
#include <Qt3DRender/QClipPlane>

namespace populace {
namespace {

using namespace Qt3DRender;

QString vertexShaderOf(Surface surface) {
    return surface == Surface::Figure     ? "figure.vert"
           : surface == Surface::Impostor ? "impostor.vert"
                                          : "still.vert";
}

} // namespace

QByteArray EffectCache::EffectKey::shaderSource(const QString& shader) const {
    QByteArray code = "#version 330 core\n";
    for (const auto& [name, holds] :
         {std::pair("SHADOW", pass == Pass::Shadow), std::pair("TEXTURED", textured),
          std::pair("CURVED", smooth), std::pair("CUT_OUT", cutOut), std::pair("DEFORMS", deforms),
          std::pair("TRANSLUCENT", pass == Pass::Translucent)}) {
        code += QByteArray("#define ") + name + (holds ? " 1\n" : " 0\n");
    }
    code += "#define INFLUENCES " + QByteArray::number(influences) + '\n';
    code += QString("const int headings = %1, elevations = %2, cell = %3;\n"
                    "const float elevationStep = %4;\n")
                .arg(impostorHeadings)
                .arg(impostorElevations)
                .arg(impostorCell)
                .arg(impostorElevationStep)
                .toUtf8();
    for (const QString& part : {QString("common.glsl"), shader}) {
        QFile file(":/scene/shaders/" + part);
        file.open(QIODevice::ReadOnly);
        code += file.readAll();
    }
    return code;
}

void EffectCache::EffectKey::addStates(QRenderPass& to) const {
    auto* depth = new QDepthTest;
    depth->setDepthFunction(QDepthTest::LessOrEqual);
    to.addRenderState(depth);
    auto* cull = new QCullFace;
    cull->setMode(twoSided ? QCullFace::NoCulling : QCullFace::Back);
    to.addRenderState(cull);
    if (pass == Pass::Shadow) { // Depth bias, against shadow acne.
        auto* offset = new QPolygonOffset;
        offset->setScaleFactor(3.5F);
        to.addRenderState(offset);
    } else if (pass == Pass::Translucent) {
        auto* blend = new QBlendEquationArguments;
        blend->setSourceRgba(QBlendEquationArguments::SourceAlpha);
        blend->setDestinationRgba(QBlendEquationArguments::OneMinusSourceAlpha);
        to.addRenderState(blend);
        to.addRenderState(new QBlendEquation);
    }
    if (vertex == "still.vert" && fragment != "cloud.frag") { // For the cutaway.
        to.addRenderState(new QClipPlane);
    }
    if (faint) {
        to.addRenderState(new QNoDepthMask);
    }
}

QEffect* EffectCache::colourEffect(const RenderMesh& mesh) {
    constexpr std::array fragments{"ground.frag", "paving.frag", "solid.frag",   "cloud.frag",
                                   "water.frag",  "figure.frag", "impostor.frag"};
    return effectOf(
        {mesh.surface == Surface::Water || mesh.blended ? Pass::Translucent : Pass::Opaque,
         vertexShaderOf(mesh.surface), fragments.at(static_cast<std::size_t>(mesh.surface)),
         mesh.image != nullptr, mesh.twoSided, mesh.smooth, mesh.isFaint(), mesh.alphaCutoff > 0,
         mesh.deforms, mesh.influences});
}

QEffect* EffectCache::shadowEffect(const RenderMesh& mesh) {
    return effectOf({Pass::Shadow, vertexShaderOf(mesh.surface),
                     mesh.surface == Surface::Impostor ? "impostor.frag" : "shadow.frag",
                     mesh.image != nullptr, mesh.twoSided, false, false, mesh.alphaCutoff > 0,
                     mesh.deforms, mesh.influences});
}

QEffect* EffectCache::screenEffect(Pass pass) {
    return effectOf({pass, "screen.vert", pass == Pass::Sky ? "sky.frag" : "ink.frag"});
}

QEffect* EffectCache::effectOf(const EffectKey& recipe) {
    QEffect*& effect = cache_[recipe];
    if (effect != nullptr) {
        return effect;
    }
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(recipe.shaderSource(recipe.vertex));
    program->setFragmentShaderCode(recipe.shaderSource(recipe.fragment));
    auto* pass = new QRenderPass;
    pass->addFilterKey(filterKeyFor(recipe.pass));
    pass->setShaderProgram(program);
    recipe.addStates(*pass);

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
