#include "world/main_colour.h"

namespace populace {

Colour topColourOf(Form form, const Genes& genes) {
    constexpr std::array tops{rgb(0xcf4f3c), rgb(0xe8864a), rgb(0xefb93f),
                              rgb(0xf6ecd6), rgb(0x8fae55), rgb(0x3f9590),
                              rgb(0x5f8fc4), rgb(0x9466a0), rgb(0xe58c8c)};
    constexpr std::array coats{rgb(0xf3e6cf), rgb(0xe6b96e), rgb(0xdc8c42), rgb(0xb06a3a),
                               rgb(0x85604a), rgb(0xa3a4ac), rgb(0x5c5860)};
    constexpr std::array feathers{rgb(0xfaf4e6), rgb(0xb4bac8), rgb(0x8490a8), rgb(0x5f8fc4),
                                  rgb(0x8fae55), rgb(0xefb93f), rgb(0xcf4f3c), rgb(0xa0714c)};
    constexpr std::array scales{rgb(0xf58634), rgb(0xe2503c), rgb(0xf2bd3c),
                                rgb(0x8fb86a), rgb(0x4aa6b0), rgb(0x6f86c8)};
    const std::array<std::span<const Colour>, 4> palettes{tops, coats, feathers, scales};
    return pickByGene(genes.topColour, palettes.at(static_cast<std::size_t>(form)));
}

std::optional<Colour> drawMaterialColour(const MaterialColour& entry, Random variety) {
    if (entry.palette.empty()) {
        return std::nullopt;
    }
    const Random random = variety["colours"];
    return drawColour(entry.palette, entry.blend,
                      entry.group.empty() ? random[entry.material][entry.part]
                                          : random[entry.group]);
}

Colour mainColourOf(Form form, const Genes& genes, const Looks& looks, Random variety) {
    Colour top = topColourOf(form, genes);
    for (const MaterialColour& entry : looks.colours) {
        const std::optional<Colour> colour = drawMaterialColour(entry, variety);
        if (colour && entry.part.empty() && (entry.material.empty() || entry.material == "top")) {
            top = entry.tint ? multiplied(top, *colour) : *colour;
        }
    }
    return top;
}

} // namespace populace
