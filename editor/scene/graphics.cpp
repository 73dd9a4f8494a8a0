#include "scene/graphics.h"

#include "core/language.h"

#include <QCoreApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

#include <malloc.h>

namespace populace {

void prepareGraphics() {
    // Qt 3D's default back end draws nothing from GLSL 330, and crashes off screen.
    qputenv("QT3D_RENDERER", "opengl");
    // Mesa's software renderer allocates and frees tens of megabytes in each frame. Returning them
    // to the system each time would add a fifth to the frame, in page faults.
    constexpr int megabyte = 1 << 20;
    mallopt(M_MMAP_THRESHOLD, 32 * megabyte);
    mallopt(M_TRIM_THRESHOLD, 128 * megabyte);
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    QSurfaceFormat::setDefaultFormat(format);
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
}

Result<GraphicsInfo> probeGraphics() {
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(&surface) ||
        context.format().version() < std::pair(3, 3)) {
        return error(say("this display has no OpenGL 3.3; install a graphics driver, or Mesa's "
                         "software one (libgl1-mesa-dri)"));
    }
    const QString name =
        reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER));
    return GraphicsInfo{name.contains("llvmpipe") || name.contains("softpipe")};
}

} // namespace populace
