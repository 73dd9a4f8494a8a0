#include "formats/models/assimp/loader.h"

#include "asset/asset.h"
#include "formats/models/assimp/companion_files.h"

#include "core/language.h"
#include "core/text.h"

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <algorithm>
#include <fstream>

namespace populace::models {
namespace {

/// Assimp's only access to the disk.
struct GuardedFiles final : Assimp::DefaultIOSystem {
    explicit GuardedFiles(CompanionFiles allowed) : companions(std::move(allowed)) {}

    Assimp::IOStream* Open(const char* file, const char* mode) override {
        return companions.admit(file) ? DefaultIOSystem::Open(file, mode) : nullptr;
    }

    CompanionFiles companions;
};

/// Assimp takes most of a minute over an OBJ file that is past the limit, so its faces are counted
/// first.
Status checkObjSize(const std::filesystem::path& file) {
    std::ifstream stream(file);
    std::size_t triangles = 0;
    for (std::string line; triangles <= maxTriangles && std::getline(stream, line);) {
        if (line.starts_with("f ")) {
            std::size_t corners = 0;
            for (std::size_t i = 2; i < line.size() && line[i] != '#'; ++i) {
                corners += line[i - 1] <= ' ' && line[i] > ' ' ? 1U : 0U;
            }
            triangles += std::max<std::size_t>(corners, 2) - 2;
        }
    }
    if (triangles > maxTriangles) {
        return error(say("the model is over the limit of {} triangles; simplify it, or split it "
                         "into several files",
                         maxTriangles));
    }
    return Done{};
}

Diagnostic unreadable(const Assimp::Importer& importer) {
    return error(
        say("the model cannot be read ({}); export it again", trimmed(importer.GetErrorString())));
}

/// Used instead of Assimp's own validation, which refuses a whole file for an empty mesh or a
/// faulty animation.
Status checkMesh(const aiMesh& mesh) {
    const auto isFinite = [](const aiVector3D& it) {
        return std::isfinite(it.x) && std::isfinite(it.y) && std::isfinite(it.z);
    };
    const std::span vertices(mesh.mVertices, mesh.HasPositions() ? mesh.mNumVertices : 0);
    const auto namesVertices = [&](const aiFace& face) {
        return std::ranges::all_of(std::span(face.mIndices, face.mNumIndices),
                                   [&](unsigned index) { return index < vertices.size(); });
    };
    if (!std::ranges::all_of(vertices, isFinite)) {
        return error(say("the mesh {} has a coordinate that is not a finite number; "
                         "delete that vertex and export the model again",
                         inQuotes(mesh.mName.C_Str())));
    }
    if (mesh.HasFaces() &&
        !std::ranges::all_of(std::span(mesh.mFaces, mesh.mNumFaces), namesVertices)) {
        return error(say("a face of the mesh {} names a vertex that it does not have; "
                         "export the model again",
                         inQuotes(mesh.mName.C_Str())));
    }
    return Done{};
}

/// Assimp 5.2 leaves an FBX scene in its own units and axes, and later versions turn the root.
/// Setting the root outright is right for both.
void applyFbxAxesAndUnits(const aiScene& scene) {
    float centimetres = 1;
    if (scene.mMetaData == nullptr || !scene.mMetaData->Get("UnitScaleFactor", centimetres)) {
        return;
    }
    aiMatrix3x3 axes(0, 0, 0, 0, 0, 0, 0, 0, 0);
    unsigned row = 0;
    for (const std::string key : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        auto axis = static_cast<std::int32_t>(row);
        std::int32_t sign = 1;
        scene.mMetaData->Get(key, axis);
        scene.mMetaData->Get(key + "Sign", sign);
        axes[row++][std::clamp(axis, 0, 2)] = sign < 0 ? -1 : 1;
    }
    aiMatrix4x4 toMetres;
    aiMatrix4x4::Scaling(aiVector3D(centimetres > 0 ? centimetres / 100 : 0.01F), toMetres);
    scene.mRootNode->mTransformation =
        toMetres * aiMatrix4x4(axes.Determinant() == 0 ? aiMatrix3x3() : axes);
}

} // namespace

Result<Scene> loadScene(const std::filesystem::path& file, const SearchPath& searchPath) {
    if (equalsIgnoringCase(file.extension().string(), ".obj")) {
        if (const Status fits = checkObjSize(file); !fits) {
            return fits.diagnostics();
        }
    }
    const auto importer = std::make_shared<Assimp::Importer>();
    auto* files = new GuardedFiles({file, searchPath}); // The importer owns it.
    importer->SetIOHandler(files);
    // Otherwise a file with only a skeleton is given a made-up mesh.
    importer->SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);

    // STL's normals only repeat its faces', and would keep their vertices from being joined.
    const bool isStl = equalsIgnoringCase(file.extension().string(), ".stl");
    importer->SetPropertyInteger(AI_CONFIG_PP_RVC_FLAGS, aiComponent_NORMALS);
    const aiScene* scene = importer->ReadFile(file.string(), 0);
    Diagnostics warnings = files->companions.refusals();
    if (scene == nullptr || scene->mRootNode == nullptr) {
        warnings.push_back(unreadable(*importer));
        return warnings;
    }
    for (const aiMesh* mesh : std::span(scene->mMeshes, scene->mNumMeshes)) {
        if (const Status sound = checkMesh(*mesh); !sound) {
            return sound.diagnostics();
        }
    }
    scene = importer->ApplyPostProcessing(aiProcess_Triangulate | aiProcess_TransformUVCoords |
                                          (isStl ? unsigned{aiProcess_RemoveComponent} : 0U));
    if (scene == nullptr) {
        return unreadable(*importer);
    }
    if (equalsIgnoringCase(file.extension().string(), ".fbx")) {
        applyFbxAxesAndUnits(*scene);
    }
    if (const auto missing = files->companions.firstMissing()) {
        warnings.push_back(
            warning(say("{} was not found, so colours may be lost; put it beside the model",
                        inQuotes(*missing))));
    }
    return {Scene(importer, scene), warnings};
}

} // namespace populace::models
