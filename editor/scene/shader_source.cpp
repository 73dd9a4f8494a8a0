#include "scene/shader_source.h"

#include "scene/lamp_shadows.h"
#include "scene/light_clusters.h"

#include <QFile>

#include <fmt/format.h>

namespace populace {
namespace {

QByteArray withImports(const QString& name) {
    QFile file(":/scene/shaders/" + name);
    file.open(QIODevice::ReadOnly);
    QByteArray code;
    while (!file.atEnd()) {
        const QByteArray line = file.readLine();
        code += line.startsWith("#import") ? withImports(line.split('"').at(1)) : line;
    }
    return code;
}

} // namespace

QByteArray shaderSource(const QString& file, const QByteArray& defines) {
    static const std::string constants =
        fmt::format("const int headings = {}, elevations = {}, cell = {};\n"
                    "const float elevationStep = {:g};\n"
                    "const ivec2 tiles = ivec2({}, {});\n"
                    "const int slices = {}, clusterSize = {}, cubesInRow = {};\n"
                    "const float slicesPerDoubling = {:.1f}, cubeSide = {}.0;\n",
                    impostorHeadings, impostorElevations, impostorCell, impostorElevationStep,
                    clusterColumns, clusterRows, clusterSlices, clusterSize,
                    LampShadows::cubesInRow, slicesPerDoubling, ShadowCube::side);
    return "#version 330 core\n#ifdef GL_ARB_derivative_control\n"
           "#extension GL_ARB_derivative_control : enable\n#endif\n" +
           defines + constants.c_str() + withImports("common.glsl") + withImports(file);
}

} // namespace populace
