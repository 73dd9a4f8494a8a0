#pragma once

#include "sim/forces/force_reports.h"
#include "support/files.h"
#include "support/worlds.h"

#include <fmt/core.h>

#include <QTest>

namespace populace::test {

/// A `forces` key for a flow mapping. Its lines are parted by ';'.
inline std::string forces(std::string text) {
    for (std::size_t at = 0; (at = text.find(';', at)) != std::string::npos;) {
        text.replace(at, 1, "\\n");
    }
    return "forces: \"" + text + '"';
}

/// One item of `props`.
inline std::string prop(const std::string& id, const std::string& shape, Vec3 base, Vec3 size,
                        const std::string& text) {
    return fmt::format("- {{id: {}, shape: {}, position: [{}, {}, {}], size: [{}, {}, {}], {}}}\n",
                       id, shape, base.x, base.y, base.z, size.x, size.y, size.z, forces(text));
}

/// 20 cm across.
inline std::string ball(const std::string& id, Vec3 base, const std::string& text) {
    return prop(id, "ball", base, Vec3(0.2F), text);
}

inline const PhysicsState& bodyOf(const Scene& scene, const std::string& id) {
    const PhysicsState* body = scene.state().forces.body(id);
    if (body == nullptr) {
        throw std::runtime_error(id + " is no body: " + toText(scene.state().forces.diagnostics));
    }
    return *body;
}

} // namespace populace::test

#define VERIFY_NEAR(found, wanted, tolerance)                                                      \
    QVERIFY2(std::abs((found) - (wanted)) <= (tolerance),                                          \
             fmt::format("{} is {}, not {}", #found, found, wanted).c_str())
