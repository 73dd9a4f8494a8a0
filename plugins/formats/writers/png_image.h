#pragma once

#include "asset/material.h"

namespace populace::writers {

std::vector<std::byte> pngOf(const Image& image);

} // namespace populace::writers
