#pragma once

#include "asset/consistency.h"
#include "asset/gestures.h"
#include "asset/playback.h"
#include "sdk/plugins.h"
#include "support/files.h"

#include <QTest>

#include <stdexcept>

namespace populace::test {

inline const std::string vrmlHeader = "#VRML V2.0 utf8\n";
/// From -1 to 1 on every axis.
inline const std::string vrmlCube = " Shape { geometry Box {} } ";

/// Reads a file. Whatever comes back must be safe to pose and draw.
inline Result<Asset> readChecked(const std::filesystem::path& file) {
    static const Plugins formats = [] {
        Plugins loaded;
        loaded.loadShipped("formats");
        return loaded;
    }();
    Result<Asset> asset = formats.read(file);
    if (asset && !isConsistent(*asset)) {
        throw std::logic_error("the asset is inconsistent");
    }
    return asset;
}

inline Result<Asset> readVrml(const std::string& body, const Scratch& scratch = {}) {
    return readChecked(scratch.write("scene.wrl", vrmlHeader + body));
}

inline std::string wordsOf(const Result<Asset>& asset) {
    return toText(asset.diagnostics());
}

/// The bounding box of what is drawn.
struct Bounds {
    Vec3 low{1e9};
    Vec3 high{-1e9};

    explicit Bounds(const Mesh& mesh) {
        for (const Triangle& corners : mesh.triangles) {
            for (const std::uint32_t corner : corners) {
                low = glm::min(low, mesh.vertices[corner].position);
                high = glm::max(high, mesh.vertices[corner].position);
            }
        }
    }

    Vec3 middle() const { return (low + high) / 2.F; }
};

inline const NamedGesture& gestureOf(const Asset& asset, std::string_view name) {
    const NamedGesture* gesture = findGesture(asset.gestureTable, name);
    return gesture != nullptr ? *gesture
                              : throw std::logic_error("no gesture " + std::string(name));
}

inline Mesh meshAt(const Asset& asset, std::string_view gesture, double seconds) {
    return posedMesh(asset, gestureAt(asset, gestureOf(asset, gesture), seconds));
}

} // namespace populace::test

#define VERIFY_AT(point, x, y, z)                                                                  \
    QVERIFY2(glm::distance(Vec3(point), Vec3(x, y, z)) < 2e-3F,                                    \
             qPrintable(QString("%1 %2 %3").arg((point)[0]).arg((point)[1]).arg((point)[2])))
#define VERIFY_QUIET(result) QVERIFY2((result).diagnostics().empty(), wordsOf(result).c_str())
