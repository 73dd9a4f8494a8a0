#pragma once

#include <QString>
#include <string_view>

namespace populace {

/// A text with each id that the editor made up shown as its name: "Bench 3" for `bench-3-k3f9xd`.
QString withNames(const QString& text);
QString withNames(std::string_view text);

} // namespace populace
