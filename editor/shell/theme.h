#pragma once

namespace populace {

/// Gives every window the editor's style and typeface, in light or dark colours.
void applyTheme(bool dark);

} // namespace populace
