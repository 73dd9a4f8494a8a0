#include "apps/cli/dxf_reader.h"

#include "apps/cli/dxf_blocks.h"
#include "core/encoding.h"
#include "core/file.h"
#include "core/text.h"

#include <glm/mat3x3.hpp>

namespace populace::cli {
namespace {

/// Lines and inserts, counting every copy of a block.
constexpr std::size_t maxDxfEntities = 2'000'000;

/// Copies each block's lines to wherever it is inserted.
struct BlockExpansion {
    const std::map<std::string, DxfBlock>& blocks;
    PlanDrawing plan;
    std::size_t entities = 0;
    std::map<std::string, std::set<std::string>> unread; ///< The layers, for each type.

    /// Returns false if the drawing is over the limit, or a block contains itself.
    bool expand(const DxfBlock& block, const glm::dmat3& place, const std::string& host,
                int depth) {
        // What is on layer 0 in a block takes the layer of its insert.
        const auto layerOf = [&](const std::string& own) { return own == "0" ? host : own; };
        for (const auto& [layer, lines] : block.layers) {
            for (const auto& [from, to] : lines) {
                const PlanLine line{place * glm::dvec3(from, 1), place * glm::dvec3(to, 1)};
                if (glm::length(line[0]) + glm::length(line[1]) < 1e12 && from != to) {
                    plan.layers[printable(layerOf(layer))].push_back(line);
                }
            }
            entities += lines.size();
        }
        for (const auto& [layer, type] : block.unread) {
            unread[printable(type)].insert(inQuotes(printable(layerOf(layer))));
        }
        for (const DxfInsert& insert : block.inserts) {
            const auto inner = blocks.find(insert.block);
            const std::int64_t columns = insert.copies.x;
            const std::int64_t copies = inner == blocks.end() ? 0 : columns * insert.copies.y;
            for (std::int64_t copy = 0; copy < copies; ++copy) {
                const glm::dmat3 inside =
                    placeOf(insert, inner->second.base, PlanPoint(copy % columns, copy / columns));
                if (++entities > maxDxfEntities || depth > 32 ||
                    !expand(inner->second, place * inside, layerOf(insert.layer), depth + 1)) {
                    return false;
                }
            }
        }
        return entities <= maxDxfEntities;
    }

    static glm::dmat3 placeOf(const DxfInsert& insert, PlanPoint base, PlanPoint cell) {
        const double sin = std::sin(insert.angle);
        const double cos = std::cos(insert.angle);
        const PlanPoint shift = cell * insert.spacing - base * insert.scale;
        return glm::dmat3(insert.mirror, 0, 0, 0, 1, 0, 0, 0, 1) *
               glm::dmat3(cos, sin, 0, -sin, cos, 0, insert.position.x, insert.position.y, 1) *
               glm::dmat3(insert.scale.x, 0, 0, 0, insert.scale.y, 0, shift.x, shift.y, 1);
    }
};

std::optional<std::size_t> unitOfInsunits(int code) {
    constexpr std::array codes{6, 4, 5, 1, 2}; // In the order of `lengthUnits`.
    const auto* found = std::ranges::find(codes, code);
    return found == codes.end() ? std::nullopt : std::optional<std::size_t>(found - codes.begin());
}

Diagnostics unreadWarnings(const BlockExpansion& expansion) {
    Diagnostics warnings;
    for (const auto& [type, layers] : expansion.unread) {
        const std::string where = allOf(std::vector(layers.begin(), layers.end()));
        warnings.push_back(warning(
            type == "XREF"
                ? say("its external references on {} were left out; if they hold walls, bind them",
                      where)
                : say("its {} entities on {} were left out; if they are walls, explode, flatten or "
                      "trace them into lines",
                      type, where)));
    }
    return warnings;
}

} // namespace

Result<PlanDrawing> readDxf(const std::filesystem::path& file) {
    const auto bytes = readFile(file);
    if (!bytes) {
        return bytes.diagnostics();
    }
    const auto text = decodeText(*bytes, OtherEncodings::ReadAsLatin1);
    if (!text) {
        return error(say("it is a binary DXF or a DWG file; save it as ASCII DXF"));
    }
    const DxfDrawing drawing = parseDxf(*text);
    BlockExpansion expansion{drawing.blocks, {.unit = unitOfInsunits(drawing.units)}};
    if (!expansion.expand(drawing.blocks.at(""), glm::dmat3(1), "0", 0)) {
        return error(say("it has over {} lines, or a block that contains itself; export only the "
                         "walls of one floor",
                         maxDxfEntities));
    }
    Diagnostics warnings = unreadWarnings(expansion);
    if (expansion.plan.layers.empty()) {
        warnings.push_back(
            error(say("it has no lines, polylines, arcs or circles in model space; export the "
                      "floor plan as a 2D drawing in ASCII DXF")));
        return warnings;
    }
    if (!trimmed(*text).ends_with("EOF")) {
        warnings.push_back(
            warning(say("the file is cut short, so walls may be missing; export it again")));
    }
    return {std::move(expansion.plan), std::move(warnings)};
}

} // namespace populace::cli
