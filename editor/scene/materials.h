#pragma once

#include "scene/picture.h"

#include <QHash>
#include <QVariant>

namespace Qt3DCore {
class QNode;
}

namespace Qt3DRender {
class QAbstractTexture;
class QMaterial;
class QParameter;
} // namespace Qt3DRender

namespace populace {

/// The four ways of drawing, and the uniforms that their shaders share. `owner` owns every node.
class Materials {
public:
    Materials(Qt3DCore::QNode* owner, Qt3DRender::QAbstractTexture* shadowMap,
              Qt3DRender::QAbstractTexture* poses);

    Qt3DRender::QMaterial* floor() const { return floor_; }
    Qt3DRender::QMaterial* solid() const { return solid_; }
    Qt3DRender::QMaterial* figure() const { return figure_; }
    Qt3DRender::QMaterial* sky() const { return sky_; }

    void show(const Picture& picture);

private:
    void set(const QString& uniform, const QVariant& value);

    Qt3DCore::QNode* owner_;
    Qt3DRender::QMaterial* floor_;
    Qt3DRender::QMaterial* solid_;
    Qt3DRender::QMaterial* figure_;
    Qt3DRender::QMaterial* sky_;
    QHash<QString, Qt3DRender::QParameter*> uniforms_;
};

} // namespace populace
