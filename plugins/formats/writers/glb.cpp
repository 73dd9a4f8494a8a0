#include "glb.h"

#include "core/language.h"
#include "core/spool_file.h"
#include "core/staged_file.h"
#include "glb_builder.h"

#include <fmt/core.h>

#include <bit>
#include <sstream>

namespace populace::writers {
namespace {

constexpr std::size_t glbHeaderBytes = 28; ///< With those of its two chunks.

Diagnostic tooLargeForGlb() {
    return error(say("it is over the 4 GB that a GLB file can hold; export it as .usda, which has "
                     "no limit, or export less"));
}

/// Moves what has been added to the model's buffer out of memory.
Status spoolBuffer(tinygltf::Model& model, SpoolFile& spool) {
    for (tinygltf::Buffer& buffer : model.buffers) {
        spool.append(std::as_bytes(std::span(buffer.data)));
        buffer.data.clear();
    }
    return spool.size() > UINT32_MAX ? tooLargeForGlb() : spool.status();
}

/// The library would state the length of the data that it holds, so the buffer is put in here.
Result<std::string> jsonChunkOf(tinygltf::Model& model) {
    model.buffers.clear();
    std::ostringstream stream;
    if (!tinygltf::TinyGLTF().WriteGltfSceneToStream(&model, stream, false, false) || !stream) {
        return error(say("there is not enough memory to write it; export less"));
    }
    std::string json = std::move(stream).str();
    if (const std::size_t length = bufferLength(model); length > 0) {
        json.insert(1, fmt::format(R"("buffers":[{{"byteLength":{}}}],)", length));
    }
    json.resize((json.size() + 3) / 4 * 4, ' ');
    return json;
}

std::string glbWord(std::size_t number) {
    const auto bytes = std::bit_cast<std::array<char, 4>>(static_cast<std::uint32_t>(number));
    return {bytes.begin(), bytes.end()};
}

Status saveGlb(const std::string& json, SpoolFile& spool, const std::filesystem::path& file) {
    const std::size_t length = glbHeaderBytes + json.size() + spool.size();
    if (length > UINT32_MAX) {
        return tooLargeForGlb();
    }
    StagedFile staged(file);
    staged.write("glTF" + glbWord(2) + glbWord(spool.size() > 0 ? length : length - 8) +
                 glbWord(json.size()) + "JSON");
    staged.write(json);
    if (spool.size() > 0) {
        staged.write(glbWord(spool.size()) + std::string("BIN\0", 4));
    }
    std::string piece;
    for (std::size_t offset = 0; offset < spool.size(); offset += piece.size()) {
        piece.resize(std::min<std::size_t>(spool.size() - offset, 1U << 22U));
        spool.read(offset, std::as_writable_bytes(std::span(piece)));
        staged.write(piece);
    }
    const Status read = spool.status();
    return read ? staged.commit() : read;
}

} // namespace

Status writeGlb(const BakedScene& scene, const FigureStream& figures,
                const std::filesystem::path& file) {
    GlbBuilder builder(scene, figures.count);
    tinygltf::Model& model = builder.model;
    SpoolFile spool(std::filesystem::absolute(file).parent_path());
    for (std::size_t index = 0; index < figures.count; ++index) {
        const Result<BakedFigure> figure = figures.bake(index);
        if (Status sound = figure ? checkClip(*figure) : figure.diagnostics(); !sound) {
            return sound;
        }
        builder.addFigure(*figure);
        if (Status spooled = spoolBuffer(model, spool); !spooled) {
            return spooled;
        }
    }
    std::ranges::for_each(scene.scenery, [&](const auto& it) { builder.addScenery(it); });
    std::ranges::for_each(scene.props, [&](const auto& it) { builder.addProp(it); });
    std::ranges::for_each(scene.cameras, [&](const auto& it) { builder.addCamera(it); });
    std::ranges::for_each(scene.lights, [&](const auto& it) { builder.addLight(it); });
    if (scene.sun) {
        builder.addSun(*scene.sun);
    }
    if (model.nodes.empty()) {
        return error(say("there is nothing to write"));
    }
    const Status spooled = spoolBuffer(model, spool);
    const Result<std::string> json = spooled ? jsonChunkOf(model) : spooled.diagnostics();
    return json ? saveGlb(*json, spool, file) : json.diagnostics();
}

} // namespace populace::writers
