#pragma once

#include "sdk/fields.h"

namespace populace::forces {

/// The settings that every world starts with, and the ready-made fields, all in the notation.
std::string_view readyMadeText();

std::vector<FieldPreset> readyMadeFields();

std::string physicalText(const FieldEntity& thing);

} // namespace populace::forces
