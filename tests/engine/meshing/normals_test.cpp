#include "asset/shapes.h"
#include "meshing/normals.h"
#include "support/runner.h"

#include <QTest>

namespace normals_test {

using namespace populace;

namespace {

Mesh creased(Mesh mesh, std::uint8_t crease) {
    for (Vertex& vertex : mesh.vertices) {
        vertex.crease = crease;
    }
    return mesh;
}

Mesh withBacks(Mesh mesh) {
    Mesh backs = mesh;
    std::ranges::for_each(backs.triangles, std::ranges::reverse);
    append(mesh, backs);
    return mesh;
}

/// With no vertex that two triangles share, as where a texture has seams.
Mesh inPieces(const Mesh& mesh) {
    Mesh pieces;
    for (const auto& [a, b, c] : mesh.triangles) {
        append(pieces, {{mesh.vertices[a], mesh.vertices[b], mesh.vertices[c]}, {{0, 1, 2}}});
    }
    return pieces;
}

/// How far any corner's normal is from the expected one, given its position and its face's normal.
float worstError(const ShadedMesh& lit, const auto& expected) {
    float worst = 0;
    for (const Triangle& corners : lit.mesh.triangles) {
        const auto at = [&](std::size_t i) { return lit.mesh.vertices[corners.at(i)].position; };
        const Vec3 face = glm::normalize(glm::cross(at(1) - at(0), at(2) - at(0)));
        for (std::size_t i = 0; i < corners.size(); ++i) {
            worst = std::max(worst, glm::distance(lit.mesh.vertices[corners.at(i)].normal,
                                                  expected(at(i), face)));
        }
    }
    return worst;
}

Mesh cube() {
    return box({0, -1, 0}, Vec3(2), {});
}

Mesh drum() {
    return cylinder(Vec3(0), Vec3(2), {});
}

/// Round at the side, and flat at the ends.
Vec3 drumNormal(const Vec3& point, const Vec3& face) {
    const Vec3 outward = glm::normalize(atHeight(onGround(point), 0));
    return std::abs(face.y) > 0.5F ? face : glm::dot(face, outward) > 0 ? outward : -outward;
}

} // namespace

class NormalsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anEdgeIsSharpUpToItsOwnAngle() {
        const auto flat = [](const Vec3& /*point*/, const Vec3& face) { return face; };
        const auto round = [](const Vec3& point, const Vec3& /*face*/) {
            return glm::normalize(point);
        };
        QVERIFY(worstError(computeNormals(creased(cube(), 0)), flat) < 1e-3F);
        QVERIFY(worstError(computeNormals(creased(cube(), 89)), flat) < 1e-3F);
        QVERIFY(worstError(computeNormals(creased(cube(), 91)), round) < 1e-3F);
    }

    void oneShapeHasBothCurvesAndEdges() {
        QVERIFY(worstError(computeNormals(creased(drum(), 30)), drumNormal) < 1e-3F);
        QVERIFY(worstError(computeNormals(creased(inPieces(drum()), 30)), drumNormal) < 1e-3F);
        QVERIFY(worstError(computeNormals(creased(drum(), 20)), drumNormal) > 0.1F);
    }

    void theBacksOfFacesDoNotCancelTheirFronts() {
        const auto round = [](const Vec3& point, const Vec3& face) {
            return glm::normalize(point) * (glm::dot(point, face) > 0 ? 1.F : -1.F);
        };
        QVERIFY(worstError(computeNormals(creased(withBacks(cube()), 180)), round) < 1e-3F);
    }

    void whatEachVertexHasFollowsItsCopies() {
        const Mesh mesh = creased(cube(), 30);
        const ShadedMesh lit = computeNormals(mesh);
        QCOMPARE(lit.mesh.vertices.size(), 24U);
        QVERIFY(std::ranges::equal(lit.extended(mesh.vertices), lit.mesh.vertices, {},
                                   &Vertex::position, &Vertex::position));
    }

    void aMeshWithNoCreasesKeepsItsVertices() {
        const ShadedMesh lit = computeNormals(cube());
        QVERIFY(lit.copied.empty() && lit.mesh.triangles == cube().triangles);
        for (const Vertex& vertex : lit.mesh.vertices) {
            QVERIFY(glm::dot(vertex.normal, glm::normalize(vertex.position)) > 0.9F);
        }
    }
};

POPULACE_TEST(NormalsTest)

} // namespace normals_test

#include "normals_test.moc"
