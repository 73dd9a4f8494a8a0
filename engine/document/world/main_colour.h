#pragma once

#include "world/traits.h"

namespace populace {

/// The colour that genes give to most of a stock body: its top, coat, feathers or scales.
Colour topColourOf(Form form, const Genes& genes);

/// The colour that an inhabitant draws from an entry. None if its palette is empty.
std::optional<Colour> drawMaterialColour(const MaterialColour& entry, Random variety);

/// The same as `topColourOf`, after its looks have recoloured it.
Colour mainColourOf(Form form, const Genes& genes, const Looks& looks, Random variety);

} // namespace populace
