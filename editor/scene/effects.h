#pragma once

#include "scene/frame_graph.h"

#include <QString>

#include <map>

namespace Qt3DRender {
class QEffect;
class QRenderPass;
} // namespace Qt3DRender

namespace populace {

/// Shaders and render states, each made when first needed. `owner` owns every node.
class Effects {
public:
    explicit Effects(Qt3DCore::QEntity* owner) : owner_(owner) {}

    Qt3DRender::QEffect* seen(const DrawnMesh& mesh);
    Qt3DRender::QEffect* shadow(const DrawnMesh& mesh);
    /// For a triangle that covers the picture, in the `Sky` or the `Ink` pass.
    Qt3DRender::QEffect* screen(Pass pass);

private:
    struct Recipe {
        Pass pass = Pass::Opaque;
        QString vertex;
        QString fragment;
        bool textured = false;
        bool twoSided = true;
        bool curved = false;
        bool faint = false;

        auto key() const {
            return std::tie(pass, vertex, fragment, textured, twoSided, curved, faint);
        }
        bool operator<(const Recipe& other) const { return key() < other.key(); }
        QByteArray codeOf(const QString& shader) const;
        void addStates(Qt3DRender::QRenderPass& to) const;
    };

    Qt3DRender::QEffect* effectOf(const Recipe& recipe);

    Qt3DCore::QEntity* owner_;
    std::map<Recipe, Qt3DRender::QEffect*> made_;
};

} // namespace populace
