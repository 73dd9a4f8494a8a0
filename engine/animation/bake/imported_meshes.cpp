#include "bake/imported_meshes.h"

#include "bake/blend_shapes.h"
#include "display/costume.h"
#include "meshing/normals.h"

#include <unordered_map>

namespace populace {
namespace {

const PatchTrack* trackOf(const Clip& clip, std::uint32_t patch) {
    const auto found = std::ranges::find(clip.tracks, patch, &PatchTrack::patch);
    return found == clip.tracks.end() ? nullptr : &*found;
}

/// The name of a triangle's part, and its patch.
using PieceKey = std::pair<std::string_view, std::optional<std::uint32_t>>;

/// For each of `allTriangles`. Only the patches that a clip hides or reshapes count.
std::vector<PieceKey> pieceKeysOf(const Asset& asset) {
    std::vector<std::optional<std::uint32_t>> patchOf(asset.mesh.vertices.size());
    for (std::uint32_t index = 0; index < asset.patches.size(); ++index) {
        const Patch& patch = asset.patches[index];
        const auto changes = [&](const Clip& clip) {
            const PatchTrack* track = trackOf(clip, index);
            return track != nullptr && !(track->shown.empty() && track->positions.empty());
        };
        if (!patch.hidden.empty() || std::ranges::any_of(asset.clips, changes)) {
            std::fill_n(patchOf.begin() + patch.first, patch.count, index);
        }
    }
    std::vector<PieceKey> keys;
    for (const Triangle& corners : allTriangles(asset)) {
        keys.emplace_back("body", patchOf[corners[0]]);
    }
    for (const MeshPart& part : asset.parts) {
        for (PieceKey& key :
             std::span(keys).subspan(part.first, part.name.empty() ? 0 : part.count)) {
            key.first = part.name;
        }
    }
    return keys;
}

} // namespace

ImportedMeshes::ImportedMeshes(const MeshLayout& layout, const std::vector<Influences>& skin)
    : asset_(layout.asset()) {
    const ShadedMesh lit = computeNormals({asset_->mesh.vertices, allTriangles(*asset_)});
    std::map<std::pair<PieceKey, std::size_t>, std::size_t> indices;
    std::vector<std::unordered_map<std::uint32_t, std::uint32_t>> newIndices;
    for (std::size_t triangle = 0; const PieceKey& key : pieceKeysOf(*asset_)) {
        const MeshLayout::Section& section = layout.sections()[layout.sectionOf(triangle)];
        const auto [index, isNewPiece] =
            indices.try_emplace({key, layout.sectionOf(triangle)}, pieces_.size());
        if (isNewPiece) {
            pieces_.push_back({.mesh = std::make_shared<BakedMesh>(
                                   BakedMesh{std::string(key.first), {}, layout.modelOf(section)}),
                               .section = section,
                               .patch = key.second});
            newIndices.emplace_back();
        }
        Piece& piece = pieces_[index->second];
        Mesh& mesh = piece.mesh->mesh;
        for (std::uint32_t& corner : mesh.triangles.emplace_back(lit.mesh.triangles[triangle++])) {
            const auto [known, isNew] = newIndices[index->second].try_emplace(
                corner, static_cast<std::uint32_t>(mesh.vertices.size()));
            if (isNew) {
                mesh.vertices.push_back(layout.prepared(lit.mesh.vertices[corner], section));
                piece.vertices.push_back(static_cast<std::uint32_t>(lit.sourceOf(corner)));
            }
            corner = known->second;
        }
    }
    for (Piece& piece : pieces_) {
        for (std::size_t i = 0; i < piece.vertices.size() && !skin.empty(); ++i) {
            piece.mesh->skin.push_back(skin[piece.vertices[i]]);
        }
    }
    addMorphs();
    for (Piece& piece : pieces_) {
        if (piece.patch) {
            addPatchMorphs(piece);
        }
    }
}

void ImportedMeshes::addMorphs() {
    std::unordered_multimap<std::uint32_t, std::pair<Piece*, std::uint32_t>> copies;
    for (Piece& piece : pieces_) {
        for (std::uint32_t i = 0; i < piece.vertices.size() && !asset_->morphs.empty(); ++i) {
            copies.insert({piece.vertices[i], {&piece, i}});
        }
    }
    for (std::size_t index = 0; index < asset_->morphs.size(); ++index) {
        const MorphTarget& morph = asset_->morphs[index];
        for (const MorphOffset& offset : morph.offsets) {
            for (auto [copy, end] = copies.equal_range(offset.vertex); copy != end; ++copy) {
                const auto [piece, own] = copy->second;
                if (piece->morphs.empty() || piece->morphs.back() != index) {
                    piece->morphs.push_back(index);
                    piece->mesh->morphs.push_back({morph.name, morph.restWeight});
                }
                piece->mesh->morphs.back().offsets.emplace_back(offset).vertex = own;
                Vertex& vertex = piece->mesh->mesh.vertices[own];
                vertex.position -= morph.restWeight * offset.position;
                vertex.normal =
                    unitOr(vertex.normal - morph.restWeight * offset.normal, vertex.normal);
            }
        }
    }
}

void ImportedMeshes::addPatchMorphs(Piece& piece) const {
    const Patch& patch = asset_->patches[*piece.patch];
    std::vector<Vec3> frames; // At rest, and then in every frame of every clip.
    for (const Vertex& vertex :
         std::span(asset_->mesh.vertices).subspan(patch.first, patch.count)) {
        frames.push_back(vertex.position);
    }
    std::map<int, std::size_t> firstFrames;
    for (int clip = 0; const Clip& source : asset_->clips) {
        if (const PatchTrack* track = trackOf(source, *piece.patch);
            track != nullptr && !track->positions.empty()) {
            firstFrames[clip] = frames.size() / patch.count;
            frames.insert(frames.end(), track->positions.begin(), track->positions.end());
        }
        ++clip;
    }
    const BlendShapes blend = blendShapesOf(frames, patch.count);
    piece.shapes = blend.shapes.size();
    for (const auto& [clip, first] : firstFrames) {
        const std::span weights =
            std::span(blend.weights)
                .subspan(first * piece.shapes,
                         asset_->clips[static_cast<std::size_t>(clip)].frames() * piece.shapes);
        piece.shapeWeights[clip].assign(weights.begin(), weights.end());
    }
    const auto addMorph = [&](MorphTarget morph, const auto& offsetOf) {
        for (std::uint32_t own = 0; own < piece.vertices.size(); ++own) {
            if (patch.holds(piece.vertices[own])) {
                morph.offsets.push_back({own, offsetOf(piece.vertices[own] - patch.first)});
            }
        }
        piece.mesh->morphs.push_back(std::move(morph));
    };
    for (const std::vector<Vec3>& shape : blend.shapes) {
        addMorph({}, [&](std::size_t vertex) { return shape[vertex]; });
    }
    // glTF cannot hide a mesh, so it shrinks to a point.
    addMorph({"hidden", patch.hidden.empty() ? 0.F : 1.F},
             [&](std::size_t vertex) { return frames[0] - frames[vertex]; });
}

void ImportedMeshes::appendWeights(const Piece& piece, const PlaybackState& playback,
                                   std::vector<float>& weights) const {
    const std::size_t first = weights.size();
    for (const MorphTarget& morph : piece.mesh->morphs) {
        weights.push_back(morph.restWeight);
    }
    if (playback.clip == noClip) {
        return;
    }
    const Clip& clip = asset_->clips[static_cast<std::size_t>(playback.clip)];
    const FrameBlend at = clip.blendAt(playback.frame);
    const auto sampled = [&](const std::vector<float>& frames, std::size_t index) {
        const std::size_t width = frames.size() / clip.frames();
        return glm::mix(frames[at.from * width + index], frames[at.to * width + index],
                        at.fraction);
    };
    for (std::size_t i = 0; i < piece.morphs.size() && !clip.morphWeights.empty(); ++i) {
        weights[first + i] = sampled(clip.morphWeights, piece.morphs[i]);
    }
    if (const PatchTrack* track = piece.patch ? trackOf(clip, *piece.patch) : nullptr) {
        if (!track->shown.empty()) {
            weights.back() = track->shown[at.from] != 0 ? 0 : 1;
        }
        for (std::size_t i = 0;
             i < piece.shapes && !track->positions.empty() && weights.back() == 0; ++i) {
            weights[first + piece.morphs.size() + i] =
                sampled(piece.shapeWeights.at(playback.clip), i);
        }
    }
}

std::vector<BakedPart> ImportedMeshes::partsFor(const Costume& costume) const {
    std::vector<BakedPart> parts;
    for (const Piece& piece : pieces_) {
        if (costume.shows(piece.section)) {
            BakedPart& part = parts.emplace_back(BakedPart{piece.mesh});
            if (piece.section.colour) {
                part.colour = costume.colours[*piece.section.colour];
            }
        }
    }
    return parts;
}

std::vector<float> ImportedMeshes::weightsFor(const Costume& costume,
                                              const MorphFrame& frame) const {
    std::vector<float> weights;
    for (const Piece& piece : pieces_) {
        if (piece.mesh->morphs.empty() || !costume.shows(piece.section)) {
            continue;
        }
        const std::size_t first = weights.size();
        appendWeights(piece, frame.playback, weights);
        for (const auto& [morph, weight] : frame.added) {
            if (const auto own = std::ranges::find(piece.morphs, morph);
                own != piece.morphs.end()) {
                weights[first + static_cast<std::size_t>(own - piece.morphs.begin())] += weight;
            }
        }
    }
    return weights;
}

} // namespace populace
